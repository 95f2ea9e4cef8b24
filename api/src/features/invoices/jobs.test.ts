import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { issueAs, jobSheetRecord } from '../../../test/documents.ts';
import { HOME, invoiced, issue, line, reread, tradingFirm } from '../../../test/money.ts';
import { jobOnSite, usageOf } from '../../../test/on-site.ts';

async function withJob(fields: object = {}, home: object = {}) {
  const { firm, admin } = await tradingFirm();
  const site = await jobOnSite(
    firm,
    { costOfWork: 85, workCarriedOut: 'No hot water', ...fields },
    { ...HOME, ...home },
  );
  const { job, customer } = site;
  const forJob = (unitPrice: number, more: object = {}) => ({
    customer_id: customer.id,
    lines: [line(unitPrice, { item_id: job.id })],
    ...more,
  });
  const draft = () => admin.create('/api/invoices/fromJobs', { item_ids: [job.id] });
  const credit = (invoice: { id: number }, lines?: object[]) =>
    admin.post(`/api/invoices/${invoice.id}/creditNotes`, { lines });
  return { firm, admin, ...site, forJob, draft, credit };
}

test("a job's draft has its cost, its parts at the price of the day, and the engineer's words", async () => {
  const { firm, admin, job, customer, send, draft } = await withJob();
  const part = await admin.create('/api/inventory', { part: 'Copper pipe', price: 3.99 });
  await send('use-part', usageOf(part, 3));
  await admin.put(`/api/inventory/${part.id}`, { price: 9 });
  const words = async () => {
    const made = await draft();
    await admin.delete(`/api/invoices/${made.id}`);
    return made.lines[0].description;
  };
  expect(await words()).toBe('No hot water');
  await send('add-comment', { uid: randomUUID(), text: 'Diverter was stuck' });
  expect(await words()).toBe('Diverter was stuck');
  await issueAs(firm.erin, {
    job,
    customer,
    record: jobSheetRecord({ workDone: 'Freed the diverter valve' }),
  });
  expect((await draft()).lines).toMatchObject([
    { description: 'Freed the diverter valve', net: 85, vatRate: 20, item_id: job.id },
    { description: 'Copper pipe', quantity: 3, unitPrice: 3.99, net: 11.97 },
  ]);
});

test("an agent's jobs make one invoice to the account, and other people's do not", async () => {
  const { firm, admin } = await tradingFirm();
  const account = await admin.create('/api/accounts', { name: 'Aire Lettings', address: '9 Park Row' });
  const jobAt = async (home: object, orderNumber = '') =>
    firm.addJob({ customer_id: (await firm.addCustomer(home)).id, costOfWork: 70, orderNumber });
  const [one, two, other] = [
    await jobAt({ address: '1 High St', account_id: account.id }, 'PO-1'),
    await jobAt({ address: '2 High St', account_id: account.id }),
    await jobAt(HOME),
  ];
  const mixed = await admin.post('/api/invoices/fromJobs', { item_ids: [one.id, other.id] });
  expect(mixed.body.errors).toEqual({ item_ids: `Jobs ${one.id} and ${other.id} have different payers` });
  const stray = await admin.post('/api/invoices', {
    account_id: account.id,
    lines: [line(1, { item_id: other.id })],
  });
  expect(stray.body.detail).toContain("is another customer's");

  const invoice = await issue(
    admin,
    await admin.create('/api/invoices/fromJobs', { item_ids: [one.id, two.id] }),
  );
  expect(invoice).toMatchObject({
    account_id: account.id,
    customer_id: null,
    payerName: 'Aire Lettings',
    total: 168,
  });
  expect(invoice.jobs).toMatchObject([
    { address: '1 High St', orderNumber: 'PO-1' },
    { address: '2 High St' },
  ]);
  expect((await admin.get(`/api/accounts/${account.id}/balance`)).body.balance).toBe(168);
  expect((await admin.get(`/api/customer/${one.customer_id}/balance`)).body.balance).toBe(0);

  await admin.create(`/api/invoices/${invoice.id}/creditNotes`, { lines: [{ id: invoice.lines[1].id }] });
  const numberOn = async ({ id }: { id: number }) =>
    (await admin.get(`/api/items/${id}`)).body[0].invoiceNumber;
  expect([await numberOn(one), await numberOn(two)]).toEqual(['INV-0001', '']);
});

test('a job is invoiced twice only on purpose, and is not deleted once invoiced', async () => {
  const { firm, admin, job, jobNow, forJob, draft } = await withJob();
  const first = await draft();
  expect((await draft()).id).toBe(first.id);
  expect((await admin.post('/api/invoices', forJob(10))).body.code).toBe('already-invoiced');
  expect((await admin.delete(`/api/items/${job.id}`)).body.detail).toContain('draft invoice');
  await issue(admin, first);
  expect((await jobNow()).invoiceNumber).toBe('INV-0001');
  expect((await admin.delete(`/api/items/${job.id}`)).status).toBe(409);

  await admin.put(`/api/items/${job.id}`, { invoiceNumber: '' });
  expect((await admin.post('/api/invoices/fromJobs', { item_ids: [job.id] })).body.detail).toContain(
    'INV-0001',
  );
  await admin.put(`/api/items/${job.id}`, { invoiceNumber: 'INV-0001' });
  await invoiced(firm, forJob(10, { invoiceAgain: true }));
  expect((await jobNow()).invoiceNumber).toBe('INV-0001, INV-0002');
});

test('a number typed from another program holds up a draft that was waiting', async () => {
  const { admin, job, draft } = await withJob();
  const waiting = await draft();
  await admin.put(`/api/items/${job.id}`, { invoiceNumber: 'SI-77' });
  expect((await admin.post(`/api/invoices/${waiting.id}/issue`)).body.detail).toContain('SI-77');
});

test('a job whose invoice is cancelled can be invoiced afresh, but not one with money off', async () => {
  const { admin, jobNow, draft, credit } = await withJob();
  const invoice = await issue(admin, await draft());
  await credit(invoice, [{ id: invoice.lines[0].id, amount: 12 }]);
  expect((await jobNow()).invoiceNumber).toBe('INV-0001');
  await credit(invoice);
  expect([(await jobNow()).invoiceNumber, (await reread(admin, invoice)).status]).toEqual(['', 'credited']);
  expect((await issue(admin, await draft())).number).toBe('INV-0002');
});

test.each([
  ['2026-06-17', '2026-07-01'],
  ['2026-06-16', '2026-06-16'],
])('work that ended on %s and is invoiced on 1 July has the tax point %s', async (day, taxPoint) => {
  const { admin, draft } = await withJob({ dateWorkCarriedOut: day });
  expect((await issue(admin, await draft())).taxPoint).toBe(`${taxPoint}T00:00:00.000Z`);
});

test('a deposit comes off the final invoice to its own penny, however each was priced', async () => {
  const { firm, admin, jobNow, forJob, draft } = await withJob({ costOfWork: 1000 });
  const final = await draft();
  const deposit = await invoiced(firm, forJob(250.05, { isDeposit: true, pricesIncludeVat: true }));
  expect([deposit.net, deposit.vat, (await jobNow()).invoiceNumber]).toEqual([208.37, 41.68, '']);

  const sentBack = (await admin.put(`/api/invoices/${final.id}`, await reread(admin, final))).body;
  expect(sentBack.lines).toMatchObject([
    { net: 1000 },
    { description: 'Less deposit on INV-0001', net: -208.37, vat: -41.68 },
  ]);
  expect(await issue(admin, final)).toMatchObject({ net: 791.63, vat: 158.32, total: 949.95 });
  expect((await admin.post('/api/invoices', forJob(50, { isDeposit: true }))).body.code).toBe(
    'already-invoiced',
  );
  expect((await invoiced(firm, forJob(10, { invoiceAgain: true }))).total).toBe(12);
});

test('a deposit is given back once: by the final invoice or by a credit note', async () => {
  const { firm, admin, forJob, draft, credit } = await withJob({ costOfWork: 1000 });
  const deposit = await invoiced(firm, forJob(200, { isDeposit: true }));
  await credit(deposit, [{ id: deposit.lines[0].id, quantity: 0.25 }]);
  const final = await issue(admin, await draft());
  expect(final.net).toBe(850);
  expect((await credit(deposit)).body.detail).toContain('taken off INV-0002');
  expect((await credit(final, [{ id: final.lines[0].id }])).body.code).toBe('more-than-left');

  expect((await credit(final)).body.net).toBe(850);
  const again = await draft();
  expect(again.net).toBe(850);
  await credit(deposit);
  expect((await reread(admin, again)).net).toBe(1000);
});

test('a job on an invoice cannot be marked as covered', async () => {
  const { admin, job, draft } = await withJob();
  const mark = (reason: string | null) => admin.put(`/api/items/${job.id}/noCharge`, { reason });
  expect([(await mark('plan')).body, (await mark(null)).body]).toEqual([
    { reason: 'plan' },
    { reason: null },
  ]);
  await draft();
  expect((await mark('plan')).body.code).toBe('already-invoiced');
});

test("invoices and payments change nothing in an engineer's pack but the job's number", async () => {
  const { firm, admin, customer } = await withJob();
  const stamp = () =>
    firm.store.db.$client.prepare('select stamp from stamps where topic = ?').get(`customer:${customer.id}`);
  const before = stamp();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  await admin.create(`/api/invoices/${invoice.id}/payments`, { amount: 5, method: 'cash' });
  expect([stamp(), before]).toEqual([before, { stamp: expect.any(String) }]);
});
