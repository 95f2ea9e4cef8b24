import { expect, test } from 'vitest';
import { HOME, invoiced, issue, line, reread, SELLER, tradingFirm } from '../../../test/money.ts';

test('a draft has no number, and one that is discarded leaves no gap', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const lines = [line(42.33, { quantity: '1.5', vatRate: '20' }), line(-10, { description: 'Discount' })];
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines });
  expect(draft).toMatchObject({
    number: null,
    status: 'draft',
    net: 53.5,
    vat: 10.7,
    total: 64.2,
    balance: 0,
  });
  const discarded = await admin.create('/api/invoices', { customer_id: customer.id, lines });
  expect((await admin.delete(`/api/invoices/${discarded.id}`)).status).toBe(204);

  const issued = await issue(admin, draft);
  expect(issued).toMatchObject({ number: 'INV-0001', total: 64.2, balance: 64.2, lines: draft.lines });
  expect([issued.date, issued.dueDate]).toEqual(['2026-07-01T00:00:00.000Z', '2026-07-15T00:00:00.000Z']);
  expect(await issue(admin, draft)).toEqual(issued);
  expect((await invoiced(firm)).number).toBe('INV-0002');
});

test('a draft that was read can be sent back, and changes only where it differs', async () => {
  const { admin, customer } = await tradingFirm();
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(85)] });
  expect((await admin.put(`/api/invoices/${draft.id}`, draft)).body).toEqual(draft);
  const { body } = await admin.put(`/api/invoices/${draft.id}`, { pricesIncludeVat: true });
  expect(body).toMatchObject({ net: 70.83, vat: 14.17, total: 85 });
});

test("two people's edits to a draft's lines clash, and nobody issues what they did not see", async () => {
  const { admin, customer } = await tradingFirm();
  const { id, version } = await admin.create('/api/invoices', {
    customer_id: customer.id,
    lines: [line(85)],
  });
  await admin.put(`/api/invoices/${id}`, { version, lines: [line(95)] });
  const late = await admin.put(`/api/invoices/${id}`, { version, lines: [line(75)] });
  expect([late.status, late.body.current.net]).toEqual([409, 95]);
  expect((await admin.post(`/api/invoices/${id}/issue`, { version })).body.code).toBe('stale');

  await admin.put('/api/settings', { vatNumber: '' });
  expect((await admin.post(`/api/invoices/${id}/issue`, { total: 114 })).body.code).toBe('stale');
  expect((await admin.post(`/api/invoices/${id}/issue`, { total: 95 })).body.vat).toBe(0);
});

test.each([
  [{ description: ' ' }, 'description', 'Is required'],
  [{ quantity: 0 }, 'quantity', 'Must be a number from 0.001'],
  [{ quantity: 'two' }, 'quantity', 'Must be a number from 0.001'],
  [{ unitPrice: 1.005 }, 'unitPrice', 'Must be an amount in pounds'],
  [{ unitPrice: undefined }, 'unitPrice', 'Must be an amount in pounds'],
  [{ unitPrice: 1e7 }, 'unitPrice', 'Must be at most £1,000,000'],
  [{ vatRate: 0.2 }, 'vatRate', 'Must be 20, 5 or 0'],
  [{ vatRate: undefined }, 'vatRate', 'Needs a VAT rate'],
  [{ item_id: 'x' }, 'item_id', 'Must be an id number'],
])(
  'a line with %o is refused by its number, and the draft stays as it was',
  async (fault, field, message) => {
    const { admin, customer } = await tradingFirm();
    const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(85)] });
    const { status, body } = await admin.put(`/api/invoices/${draft.id}`, {
      lines: [line(1), line(2, fault)],
    });
    expect([status, Object.keys(body.errors)]).toEqual([400, [`lines.1.${field}`]]);
    expect(body.detail).toContain(`Line 2, ${field}: ${message}`);
    expect(await reread(admin, draft)).toEqual(draft);
  },
);

test('a draft needs a payer who exists, and at most 500 lines', async () => {
  const { admin, customer } = await tradingFirm();
  const post = async (body: object) => (await admin.post('/api/invoices', body)).status;
  const many = (length: number) => ({
    customer_id: customer.id,
    lines: Array.from({ length }, () => line(1)),
  });
  expect(await post({ lines: [] })).toBe(400);
  expect(await post({ customer_id: 999 })).toBe(404);
  expect(await post({ customer_id: customer.id, account_id: 999 })).toBe(404);
  expect(await post({ customer_id: customer.id, lines: [line(1, { item_id: 999 })] })).toBe(404);
  expect(await post({ customer_id: customer.id, lines: [null] })).toBe(400);
  expect([await post(many(501)), await post(many(500))]).toEqual([400, 201]);
});

test('issuing says all that it lacks, and takes no number until it has it', async () => {
  const { firm, admin } = await tradingFirm({ address: '' });
  const customer = await firm.addCustomer();
  const draft = await admin.create('/api/invoices', {
    customer_id: customer.id,
    lines: [line(-5)],
    dueDate: '2026-07-01',
  });
  firm.setTime('2026-07-02T09:00:00Z');
  const { status, body } = await admin.post(`/api/invoices/${draft.id}/issue`);
  expect([status, body.detail]).toEqual([
    409,
    "This invoice cannot be issued yet. Add the firm's address in Settings. Ashworth needs an address. " +
      'It comes to -£6.00. To give money back, raise a credit note on the invoice that charged it. Its due date, 01/07/2026, has passed.',
  ]);
  await admin.put('/api/settings', SELLER);
  await admin.put(`/api/customer/${customer.id}`, HOME);
  await admin.put(`/api/invoices/${draft.id}`, { lines: [line(5)], dueDate: null });
  expect((await issue(admin, draft)).number).toBe('INV-0001');
});

test('a tax point or due date with a mistyped year is refused', async () => {
  const { admin, customer } = await tradingFirm();
  for (const dates of [
    { taxPoint: '2062-06-01' },
    { taxPoint: '1926-06-01' },
    { dueDate: '2025-07-15' },
    { dueDate: '2207-07-15' },
  ]) {
    const { body } = await admin.post('/api/invoices', { customer_id: customer.id, ...dates });
    expect(Object.keys(body.errors)).toEqual(Object.keys(dates));
  }
});

test('a draft from before the firm registered is not issued until its rates are picked', async () => {
  const { admin, customer } = await tradingFirm({ vatNumber: '' });
  const draft = await admin.create('/api/invoices', {
    customer_id: customer.id,
    lines: [line(85, { vatRate: null })],
  });
  await admin.put('/api/settings', SELLER);
  expect((await admin.post(`/api/invoices/${draft.id}/issue`)).body.detail).toBe(
    'Line 1, vatRate: Needs a VAT rate.',
  );
});

test('an issued invoice and its PDF stay as they were, whatever changes around them', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  await admin.put('/api/settings', { name: 'Another Firm', vatNumber: '', paymentTermsDays: 30 });
  await admin.put(`/api/customer/${customer.id}`, { lastName: 'Newcomer', address: 'Elsewhere' });
  expect((await admin.put(`/api/invoices/${invoice.id}`, { notes: 'Later' })).body.code).toBe('issued');
  expect((await admin.delete(`/api/invoices/${invoice.id}`)).status).toBe(409);
  expect((await admin.delete(`/api/customer/${customer.id}`)).body.detail).toContain('INV-0001');
  expect(await reread(admin, invoice)).toEqual(invoice);
});

test('the database itself refuses a change to an issued invoice, its lines or its credit note', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const { id } = await invoiced(firm);
  await admin.create(`/api/invoices/${id}/creditNotes`);
  const client = firm.store.db.$client;
  const columnsOf = (table: string) =>
    client.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[];
  const statements = [
    ...['invoices', 'invoice_lines', 'credit_notes', 'credit_note_lines'].flatMap((table) => [
      ...columnsOf(table).map((name) => `update ${table} set ${name} = ${customer.id + 100}`),
      `delete from ${table}`,
    ]),
    `insert into invoice_lines (invoice_id, quantity) values (${id}, 1)`,
    `insert or replace into invoices (id, uid) values (${id}, 'another')`,
    "update uploads set sha256 = ''",
  ];
  for (const statement of statements)
    expect(() => client.exec(statement), `Running ${statement}`).toThrow('cannot be changed');
});

test('an invoice is overdue from the day after it is due', async () => {
  const { firm, admin } = await tradingFirm();
  const invoice = await invoiced(firm);
  const on = async (day: string) => {
    firm.setTime(`${day}T12:00:00Z`);
    const { body } = await admin.get(`/api/customer/${invoice.customer_id}/balance`);
    return [(await reread(admin, invoice)).status, body];
  };
  expect(await on('2026-07-15')).toEqual(['unpaid', { balance: 120, overdue: 0 }]);
  expect(await on('2026-07-16')).toEqual(['overdue', { balance: 120, overdue: 120 }]);
});
