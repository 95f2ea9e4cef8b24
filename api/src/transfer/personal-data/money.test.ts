import { expect, test } from 'vitest';
import { firmToBackUp } from '../../../test/backups.ts';
import { downloadOf, forget, marked, previewOf, tracesIn } from '../../../test/forgetting.ts';
import { HOME, invoiced, line, pay, reread, SELLER, tradingFirm } from '../../../test/money.ts';
import { TODAY } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';
import { waitingPayments } from '../../features/doorstep/queries.ts';

const CAN_GO_ON = '2032-07-02';
const AGENT = { name: 'Kirkby Lettings', address: '1 High Street' };

/** Each leaves a receipt with its answer in it. */
async function keyed({ admin }: TestFirm, url: string, body: object = {}) {
  const answer = await admin.post(url, body, { 'idempotency-key': crypto.randomUUID() });
  expect(answer.status).toBeLessThan(300);
  return answer.body;
}

async function numbersKept(firm: TestFirm, customer: { id: number }, day: string) {
  firm.setTime(`${day}T09:00:00Z`);
  return (await forget(firm, customer)).body.kept.map(({ number }: { number: string }) => number);
}

test('issued papers stay as they were, while drafts and the words on payments leave no trace', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const theirs = { customer_id: customer.id };
  const words = { lines: [line(1, { description: marked('line') })], notes: marked('notes') };
  const startDraft = () => keyed(firm, '/api/invoices', { ...theirs, ...words });
  const [invoice, draft, discarded, handedOn] = [
    await startDraft(),
    await startDraft(),
    await startDraft(),
    await startDraft(),
  ];
  const reworded = { lines: [line(100)], notes: '' };
  await admin.put(`/api/invoices/${invoice.id}`, reworded);
  await admin.put(`/api/invoices/${handedOn.id}`, {
    ...reworded,
    customer_id: (await firm.addCustomer()).id,
  });
  await admin.delete(`/api/invoices/${discarded.id}`);
  const { lines } = await keyed(firm, `/api/invoices/${invoice.id}/issue`);
  await keyed(firm, `/api/invoices/${invoice.id}/creditNotes`, { lines: [{ id: lines[0].id, amount: 20 }] });
  const payment = await keyed(firm, `/api/invoices/${invoice.id}/payments`, {
    amount: 30,
    method: 'cash',
    note: marked('note'),
  });
  await keyed(firm, `/api/payments/${payment.id}/reverse`, { reason: marked('reason') });
  const pdf = (await admin.get(`/api/invoices/${invoice.id}/pdf`)).bytes;

  const kept = [
    { kind: 'invoice', number: 'INV-0001', canGoOn: CAN_GO_ON, total: 120, balance: 100 },
    { kind: 'credit-note', number: 'CN-0001', canGoOn: CAN_GO_ON, invoice_id: invoice.id },
  ];
  expect(await previewOf(firm, customer)).toMatchObject({
    kept,
    owed: 100,
    inCredit: 0,
    erased: { drafts: 1 },
  });
  expect((await forget(firm, customer)).body.kept).toMatchObject(kept);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect((await admin.get(`/api/invoices/${draft.id}`)).status).toBe(404);
  expect(await reread(admin, invoice)).toMatchObject({ payerName: 'Ann Ashworth', balance: 100 });
  expect((await admin.get(`/api/invoices/${invoice.id}/pdf`)).bytes).toEqual(pdf);
  expect((await admin.get(`/api/history?customer_id=${customer.id}`)).status).toBe(200);
});

test("a forgotten customer's debt can be written off, paid, credited and refunded, in figures alone", async () => {
  const { firm, admin, customer } = await tradingFirm();
  const job = await firm.addJob({ customer_id: customer.id });
  const invoice = await invoiced(firm, { customer_id: customer.id, lines: [line(100, { item_id: job.id })] });
  const at = `/api/invoices/${invoice.id}`;
  await forget(firm, customer);

  const worded = await admin.post(`${at}/payments`, { amount: 1, method: 'cash', note: 'From Ann' });
  expect(worded.body.errors).toEqual({ note: 'Must be left empty, as this customer has been forgotten' });
  await keyed(firm, `${at}/writeOffs`);
  await keyed(firm, `/api/payments/${(await pay(admin, invoice, 5)).id}/reverse`);
  await pay(admin, invoice, 50);
  await keyed(firm, `${at}/creditNotes`);
  expect(await previewOf(firm, customer)).toMatchObject({ owed: 0, inCredit: 50 });
  await keyed(firm, `${at}/refunds`, { amount: 50, method: 'cash' });
  expect((await reread(admin, invoice)).balance).toBe(0);
  expect((await admin.post('/api/invoices', { customer_id: customer.id })).body.code).toBe('forgotten');
});

test('after six years what is settled goes, along with any invoice that shares a payment, and a restore does not bring it back', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { admin, erin } = firm;
  await admin.put('/api/settings', SELLER);
  const customer = await firm.addCustomer({ ...HOME, lastName: marked('name') });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: erin.id });
  const bill = (more = {}) => invoiced(firm, { customer_id: customer.id, lines: [line(100, more)] });
  const taken = { workReportUid: job.uid, amountPence: 12_000, method: 'cash', takenOn: TODAY };
  expect(await pushAs(erin, operationBy(erin, 'take-payment', taken))).toMatchObject([
    { outcome: 'applied' },
  ]);
  const [, credited, paid, partPaid] = [
    await bill({ item_id: job.id }),
    await bill(),
    await bill(),
    await bill(),
  ];
  await admin.create('/api/payments', { invoice_ids: [paid.id, partPaid.id], amount: 130, method: 'cash' });
  firm.setTime('2026-08-01T09:00:00Z');
  await keyed(firm, `/api/invoices/${credited.id}/creditNotes`, { reason: marked('reason') });

  expect(await numbersKept(firm, customer, '2032-07-01')).toHaveLength(5);
  await backUp();
  expect(await numbersKept(firm, customer, CAN_GO_ON)).toEqual([
    'INV-0002',
    'CN-0001',
    'INV-0003',
    'INV-0004',
  ]);
  expect(await numbersKept(firm, customer, '2032-08-02')).toEqual(['INV-0003', 'INV-0004']);
  await keyed(firm, `/api/invoices/${partPaid.id}/writeOffs`);
  expect((await previewOf(firm, customer)).erased.invoices).toBe(2);
  expect(await numbersKept(firm, customer, '2032-08-02')).toEqual([]);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  const rowsIn = (table: string) => firm.store.db.$client.prepare(`select * from ${table}`).all();
  expect(['invoices', 'payments', 'allocations', 'uploads'].flatMap(rowsIn)).toEqual([]);
  expect(waitingPayments(firm.store.db)).toEqual([]);

  await firm.restart(restore);
  expect((await previewOf(firm, customer)).kept).toMatchObject([
    { number: 'INV-0003' },
    { number: 'INV-0004' },
  ]);
});

test("an account keeps its invoices and the other homes' part of a draft, and outlives its last home", async () => {
  const { firm, admin } = await tradingFirm();
  const account = await admin.create('/api/accounts', AGENT);
  const letHome = async (workCarriedOut: string) => {
    const home = await firm.addCustomer({ ...HOME, account_id: account.id });
    return { ...home, job: await firm.addJob({ customer_id: home.id, workCarriedOut, costOfWork: 10 }) };
  };
  const [home, other] = [await letHome(marked('work')), await letHome('Next door')];
  const startDraft = () => keyed(firm, '/api/invoices/fromJobs', { item_ids: [home.job.id, other.job.id] });
  await admin.delete(`/api/invoices/${(await startDraft()).id}`);
  const draft = await startDraft();
  await admin.put(`/api/invoices/${draft.id}`, { lines: draft.lines.toReversed() });
  const invoice = await invoiced(firm, { customer_id: home.id, account_id: account.id });

  expect(await previewOf(firm, home)).toMatchObject({
    kept: [],
    owed: 0,
    othersInvoices: 1,
    erased: { drafts: 1 },
  });
  await forget(firm, home);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect((await reread(admin, draft)).lines).toMatchObject([{ description: 'Next door' }]);

  expect((await previewOf(firm, other)).accounts).toEqual([
    { name: AGENT.name, isErased: false, hasInvoices: true },
  ]);
  await forget(firm, other);
  await pay(admin, invoice, 120, { note: 'July statement' });
  await numbersKept(firm, home, '2040-01-01');
  expect((await admin.get(`/api/invoices?account_id=${account.id}`)).body).toMatchObject([
    [{ id: invoice.id, payments: [{ note: 'July statement' }] }],
    1,
  ]);
});

test('an account that has only a draft for its last home goes with it', async () => {
  const { firm, admin } = await tradingFirm();
  const account = await admin.create('/api/accounts', AGENT);
  const home = await firm.addCustomer({ ...HOME, account_id: account.id });
  await admin.create('/api/invoices', { customer_id: home.id, account_id: account.id, lines: [line(1)] });
  expect((await forget(firm, home)).status).toBe(200);
  expect((await admin.get(`/api/accounts/${account.id}`)).status).toBe(404);
});

test("the database refuses to delete or move a payment, unless it is a forgotten customer's own", async () => {
  const { firm, admin, customer } = await tradingFirm();
  const account = await admin.create('/api/accounts', AGENT);
  const invoice = await invoiced(firm, { customer_id: customer.id, account_id: account.id });
  await pay(admin, invoice, 10);
  await keyed(firm, `/api/invoices/${invoice.id}/creditNotes`);
  await forget(firm, customer);
  const deletions = ['payments', 'allocations', 'credit_notes', 'invoices'].map(
    (table) => `delete from ${table}`,
  );
  for (const statement of [...deletions, `update payments set customer_id = ${customer.id}`])
    expect(() => firm.store.db.$client.exec(statement), `for ${statement}`).toThrow(
      /cannot be changed|only be reversed/,
    );
});

test("the download has their own invoices, payments and PDFs, and not their landlord's", async () => {
  const { firm, admin, customer } = await tradingFirm();
  const account = await admin.create('/api/accounts', AGENT);
  const landlords = {
    customer_id: customer.id,
    account_id: account.id,
    lines: [line(777.77, { description: 'Nextdoor' })],
  };
  await pay(admin, await invoiced(firm, landlords), 1, { note: 'Nextdoor' });
  await admin.delete(`/api/invoices/${(await admin.create('/api/invoices', landlords)).id}`);
  await admin.create('/api/invoices', landlords);
  const invoice = await invoiced(firm, { customer_id: customer.id });
  await pay(admin, invoice, 20, { note: 'First half' });
  await keyed(firm, `/api/invoices/${invoice.id}/creditNotes`);
  // As a crash just after its issue would leave it.
  firm.store.db.$client.exec(`delete from printouts where series = 'credit-note'`);

  const { data, files, page, all } = await downloadOf(firm, customer);
  expect(data.invoices).toMatchObject([
    { number: 'INV-0002', totalPounds: 120, lines: [{ unitPricePounds: 100 }] },
  ]);
  expect(data.payments).toMatchObject([
    { amountPounds: 20, note: 'First half', allocations: [{ number: 'INV-0002' }] },
  ]);
  expect(Object.keys(files).slice(2)).toEqual([data.invoices[0].file, data.invoices[0].creditNotes[0].file]);
  expect(files[data.invoices[0].file]).toMatch(/^%PDF/);
  expect(page).toContain('-£20.00');
  expect(all).not.toMatch(/Nextdoor|INV-0001|777\.77|Pence|bankAccount/);
});
