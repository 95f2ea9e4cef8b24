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
    changes: [],
    ...fields,
  };
}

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
