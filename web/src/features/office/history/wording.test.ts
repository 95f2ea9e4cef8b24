import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { expect, test } from 'vitest';
import { arrival, headline, wordChanges } from './wording.ts';

function entry(fields: Partial<HistoryEntry>): HistoryEntry {
  return {
    id: 1,
    at: '2026-07-01T09:00:00.000Z',
    arrivedAt: null,
    appuser_id: 1,
    userName: 'Olive Office',
    attachedByName: null,
    subject: null,
    source: 'rest',
    action: 'changed',
    kind: 'work report',
    recordId: 7,
    customer_id: 3,
    item_id: 7,
    engineerName: null,
    handedFromName: null,
    changes: [],
    ...fields,
  };
}

test.each([
  ['draft', 'sent', 'marked quote Q-0001 as sent'],
  ['sent', 'accepted', 'marked quote Q-0001 as accepted'],
  ['accepted', 'sent', 'undid the acceptance of quote Q-0001'],
  ['declined', 'sent', 'undid the refusal of quote Q-0001'],
])('a quote that goes from %s to %s says so in its headline alone', (from, to, deed) => {
  const changed = entry({
    kind: 'quote',
    action: 'changed',
    subject: 'Q-0001',
    changes: [{ field: 'state', from, to }],
  });
  expect(headline(changed, false)).toContain(deed);
  expect(wordChanges(changed)).toEqual([]);
});

test("an install's ticks and a call-out's are told in the dashboard's words", () => {
  const ticked = entry({
    kind: 'registration',
    changes: [{ field: 'notification', from: 'to-do', to: 'not-needed' }],
  });
  expect(headline(ticked, true)).toBe("Olive Office updated the install's registration");
  expect(wordChanges(ticked)).toEqual([
    { label: 'Building Regulations notified', from: 'To do', to: 'Not needed' },
  ]);
  const seen = entry({ kind: 'call-out', changes: [{ field: 'seen', from: false, to: true }] });
  expect(headline(seen, false)).toBe('Olive Office marked the call-out as seen on work report 7');
  expect(wordChanges(seen)).toEqual([]);
});

test('a change is shown with its label, in pounds, day/month/year and Yes or No', () => {
  const changes = [
    { field: 'costOfWork', from: 0, to: 1250.5 },
    { field: 'boilerInstallDate', from: null, to: '2026-07-01T00:00:00.000Z' },
    { field: 'urgent', from: 0, to: 1 },
    { field: 'status', from: 'booked', to: 'no-access' },
    { field: 'customer_id', from: 2, to: 3 },
  ];
  expect(wordChanges(entry({ changes }))).toEqual([
    { label: 'Cost of Work', from: '£0.00', to: '£1,250.50' },
    { label: 'Boiler Install Date', from: '', to: '01/07/2026' },
    { label: 'Urgent', from: 'No', to: 'Yes' },
    { label: 'Status', from: 'Booked', to: 'No access' },
    { label: 'Customer ID', from: '2', to: '3' },
  ]);
});

test("a visit's length is in hours and minutes, and its engineers' ids are left out", () => {
  const changes = [
    { field: 'appuser_id', from: 2, to: 3 },
    { field: 'durationMinutes', from: 60, to: 90 },
  ];
  expect(wordChanges(entry({ kind: 'visit', changes }))).toEqual([
    { label: 'Length', from: '1h', to: '1h 30m' },
  ]);
});

test("a return's note is shown in the engineer's words", () => {
  const changes = [
    { field: 'returnReason', from: '', to: 'The fan has seized' },
    { field: 'returnMinutes', from: null, to: 90 },
  ];
  expect(wordChanges(entry({ kind: 'visit', changes }))).toEqual([
    { label: 'Reason for the return', from: '', to: 'The fan has seized' },
    { label: 'Time for the return', from: '', to: '1h 30m' },
  ]);
});

test.each([
  [
    { kind: 'user', subject: 'Erin', changes: [{ field: 'workingDays', from: [1, 2, 3, 4, 5], to: [1, 3] }] },
    "changed Erin's working pattern",
    [{ label: 'Working days', from: 'Mon to Fri', to: 'Mon, Wed' }],
  ],
  [
    { kind: 'user', subject: 'Erin', changes: [{ field: 'roles', from: [], to: ['admin', 'engineer'] }] },
    "changed Erin's details",
    [{ label: 'Roles', from: '', to: 'Admin, Engineer' }],
  ],
  [
    { kind: 'firm', changes: [{ field: 'repairMinutes', from: 90, to: 120 }] },
    'changed the usual length of a visit',
    [{ label: 'Repair', from: '1h 30m', to: '2h' }],
  ],
  [
    { kind: 'firm', changes: [{ field: 'holidayYearStartMonth', from: 1, to: 4 }] },
    "changed the firm's settings",
    [{ label: 'Holiday year starts', from: '1 January', to: '1 April' }],
  ],
  [
    { kind: 'firm', changes: [{ field: 'logoPath', from: null, to: 'a.png' }] },
    "changed the firm's logo",
    [],
  ],
])('the change of settings %j is put in plain words', (fields, deed, lines) => {
  expect(headline(entry(fields), false)).toBe(`Olive Office ${deed}`);
  expect(wordChanges(entry(fields))).toEqual(lines);
});

test('a kind of record and fields that it has never met are worded from their names', () => {
  const unknown = entry({
    kind: 'oil tank',
    changes: [
      { field: 'lastFilledOn', from: null, to: '2026-07-01' },
      { field: 'bunded', from: false, to: true },
      { field: 'readings', from: [], to: [{ litres: 900 }] },
      { field: 'supplierId', from: 1, to: 2 },
    ],
  });
  expect(headline(unknown, false)).toBe('Olive Office changed an oil tank on work report 7');
  expect(wordChanges(unknown)).toEqual([
    { label: 'Last filled on', from: '', to: '01/07/2026' },
    { label: 'Bunded', from: 'No', to: 'Yes' },
    { label: 'Readings' },
  ]);
});

test('a deletion says what was lost, without its bookkeeping or empty fields', () => {
  const lost = {
    description: '',
    covers: [],
    fileName: 'quote.pdf',
    path: 'abc',
    addedAt: 1,
    customer_id: 3,
  };
  const changes = Object.entries(lost).map(([field, from]) => ({ field, from, to: null }));
  expect(wordChanges(entry({ kind: 'file', action: 'deleted', changes }))).toEqual([
    { label: 'File name', from: 'quote.pdf', to: '' },
  ]);
});

test('work that no user did is put down to the import or the server', () => {
  expect(headline(entry({ userName: null, source: 'import', action: 'created' }), true)).toBe(
    'An import added the work report',
  );
  expect(headline(entry({ userName: null, source: 'system' }), false)).toBe(
    'The server changed work report 7',
  );
});

test.each([
  [{ kind: 'file', action: 'deleted', subject: 'quote.pdf' }, 'deleted the file “quote.pdf”'],
  [{ kind: 'file', action: 'deleted' }, 'deleted a file'],
  [
    { kind: 'reminder', subject: 'Ring back', changes: [{ field: 'complete', from: 0, to: 1 }] },
    'completed the reminder “Ring back”',
  ],
  [
    { kind: 'visit', action: 'created', engineerName: 'Erin', subject: '01/07/2026' },
    'assigned Erin for 01/07/2026',
  ],
  [{ kind: 'visit', engineerName: 'Erin', subject: '01/07/2026' }, "changed Erin's visit of 01/07/2026"],
  [
    { kind: 'visit', engineerName: 'Femi', handedFromName: 'Erin', subject: '01/07/2026' },
    'handed the visit of 01/07/2026 from Erin to Femi',
  ],
  [
    { kind: 'visit', action: 'created', source: 'sync', engineerName: 'Olive Office', subject: '01/07/2026' },
    'recorded a visit of their own for 01/07/2026',
  ],
  [
    { kind: 'doorstep payment', action: 'created', subject: '£85.50 in cash' },
    'recorded a doorstep payment of £85.50 in cash',
  ],
  [{ kind: 'doorstep payment', subject: '£85.50 in cash' }, 'reversed a doorstep payment of £85.50 in cash'],
  [{ kind: 'document', subject: 'Job sheet JS-1' }, 'voided the document “Job sheet JS-1”'],
  [
    { kind: 'covered appliance', action: 'deleted', subject: 'Boiler, Loft' },
    'unticked the appliance “Boiler, Loft”',
  ],
] as [Partial<HistoryEntry>, string][])('an entry says which record it is about: %j', (fields, deed) => {
  expect(headline(entry(fields), true)).toBe(`Olive Office ${deed}`);
});

test('work says who attached it, or when it arrived if that was much later', () => {
  const arrivedAt = '2026-07-01T16:00:00.000Z';
  expect(arrival(entry({ arrivedAt, attachedByName: 'Olive Office' }))).toBe(
    'Attached by Olive Office, 01/07/2026 17:00',
  );
  expect(arrival(entry({ arrivedAt }))).toBe('Reached the office 01/07/2026 17:00');
  expect(arrival(entry({ arrivedAt: '2026-07-01T09:00:02.000Z' }))).toBeNull();
});

test("what a job covers is worded, and an appliance's or a visit's workings are left out", () => {
  const changes = [
    { field: 'covers', from: [], to: ['boiler-service'] },
    { field: 'dueFrom', from: null, to: '2026-07-01' },
    { field: 'round', from: 1, to: 2 },
  ];
  expect(wordChanges(entry({ changes }))).toMatchObject([{ to: expect.stringContaining('Boiler') }]);
});

test('a merge says who it was, and each value that was overruled', () => {
  const merged = entry({
    kind: 'merged customer',
    action: 'deleted',
    subject: 'Bell',
    changes: [
      { field: 'lastName', from: 'Bell', to: 'Ashworth' },
      { field: 'serviceCarePayment', from: 12.5, to: 10 },
    ],
  });
  expect(headline(merged, false)).toBe('Olive Office merged customer 7 (Bell) into this one');
  expect(wordChanges(merged)).toEqual([
    { label: 'Last Name / Company Name', from: 'Bell', to: 'Ashworth' },
    { label: 'Payment', from: '£12.50', to: '£10.00' },
  ]);
  const earlier = entry({ kind: 'customer', action: 'created', subject: 'number 7, since merged' });
  expect(headline(earlier, false)).toBe('Olive Office added customer number 7, since merged');
});

const became = (values: object) => Object.entries(values).map(([field, to]) => ({ field, from: null, to }));

test.each<[Partial<HistoryEntry>, string, string[]]>([
  [{ kind: 'invoice', action: 'created' }, 'started a draft invoice', []],
  [
    { kind: 'invoice', subject: 'INV-7', changes: became({ notes: 'Thanks' }) },
    'changed the draft of invoice INV-7',
    ['Notes'],
  ],
  [
    { kind: 'invoice', changes: became({ number: 'INV-7', dueDate: '2026-07-15', net: 1000, total: 1200 }) },
    'issued invoice INV-7 for £1,200.00',
    ['Due date'],
  ],
  [
    { kind: 'credit note', action: 'created', subject: 'CN-1 for £5.00 on INV-7' },
    'issued credit note CN-1 for £5.00 on INV-7',
    [],
  ],
  [
    {
      kind: 'payment',
      subject: 'refund of £5.00 on INV-7',
      changes: became({ reversedOn: '2026-07-15', reversalReason: 'Bounced' }),
    },
    'reversed a refund of £5.00 on INV-7',
    ['Why it was reversed'],
  ],
  [
    { kind: 'no charge', action: 'created', subject: 'covered by their plan' },
    'marked work report 7 as covered by their plan',
    [],
  ],
  [
    { kind: 'numbers', changes: became({ invoice: 'INV-9', confirmed: 1 }) },
    'confirmed the next numbers',
    ['Next invoice number'],
  ],
])('money is told in words: %#', (fields, deed, labels) => {
  expect(headline(entry(fields), false)).toBe(`Olive Office ${deed}`);
  expect(wordChanges(entry(fields)).map(({ label }) => label)).toEqual(labels);
});

test('only the prices or lines that differ are told, each in pounds', () => {
  const price = (description: string, unitPrice: number) => ({ description, unitPrice, vatRate: 20 });
  const from = [price('Call-out', 60), price('Service', 85), price('Flush', 400)];
  const to = [price('Service', 85), price('Call-out', 65.5), price('Labour', 45)];
  expect(wordChanges(entry({ kind: 'firm', changes: [{ field: 'priceList', from, to }] }))).toEqual([
    { label: 'Call-out', from: '£60.00 at 20% VAT', to: '£65.50 at 20% VAT' },
    { label: 'Labour', from: '', to: '£45.00 at 20% VAT' },
    { label: 'Flush', from: '£400.00 at 20% VAT', to: 'removed' },
  ]);
  const lines = [{ description: 'Valve', quantity: 2, unitPrice: 9, vatRate: null }];
  const discarded = entry({
    kind: 'invoice',
    action: 'deleted',
    changes: [{ field: 'lines', from: lines, to: null }],
  });
  expect(wordChanges(discarded)).toMatchObject([{ label: 'Valve', from: '2 × £9.00' }]);
});

test.each([
  ['created', [], 'queued the email “Time to book”'],
  ['changed', [{ field: 'state', from: 'queued', to: 'withdrawn' }], 'withdrew the email “Time to book”'],
  ['changed', [{ field: 'state', from: 'held', to: 'queued' }], 'released the email “Time to book”'],
  ['changed', [{ field: 'state', from: 'failed', to: 'queued' }], 'queued the email “Time to book” again'],
  [
    'changed',
    [{ field: 'dismissed', from: false, to: true }],
    'dismissed the warning about the email “Time to book”',
  ],
] as const)('an email that is %s with %j needs only its headline', (action, changes, deed) => {
  const email = entry({ kind: 'email', subject: 'Time to book', action, changes: [...changes] });
  expect([headline(email, false), wordChanges(email)]).toEqual([`Olive Office ${deed}`, []]);
});

test('a change to the email settings says what was off, and whose wording changed', () => {
  const [quote, chase] = ['quote', 'chase'].map((kind) => ({ kind, subject: 'Hello', text: 'Hello' }));
  const changes = [
    { field: 'remindWeeksAhead', from: null, to: 4 },
    { field: 'messageWording', from: [quote], to: [quote, chase] },
  ];
  expect(wordChanges(entry({ kind: 'firm', changes }))).toEqual([
    { label: 'Weeks ahead to remind', from: 'Off', to: '4' },
    { label: 'Wording: Chasing overdue invoices' },
  ]);
});
