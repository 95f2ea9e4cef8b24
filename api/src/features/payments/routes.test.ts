import { expect, test } from 'vitest';
import { invoiced, line, pay, reread, tradingFirm } from '../../../test/money.ts';

async function owing() {
  const { firm, admin, customer } = await tradingFirm();
  const another = (more: object = {}) => invoiced(firm, { customer_id: customer.id, ...more });
  const stateOf = async (invoice: { id: number }) => {
    const { balance, status } = await reread(admin, invoice);
    return [balance, status];
  };
  const owed = async () => (await admin.get(`/api/customer/${customer.id}/balance`)).body.balance;
  return { firm, admin, customer, invoice: await another(), another, stateOf, owed };
}

test('part payments, an overpayment and its refund', async () => {
  const { admin, invoice, stateOf, owed } = await owing();
  const refund = (amount: number) =>
    admin.post(`/api/invoices/${invoice.id}/refunds`, { amount, method: 'card' });
  await pay(admin, invoice, 19.99, { date: '2026-06-30', method: 'Direct-Debit' });
  expect([await stateOf(invoice), (await refund(1)).status]).toEqual([[100.01, 'unpaid'], 409]);
  await pay(admin, invoice, 110);
  expect([await stateOf(invoice), await owed()]).toEqual([[-9.99, 'overpaid'], -9.99]);
  expect((await refund(10)).body.detail).toBe('Only £9.99 is in credit on INV-0001.');
  await refund(9.99);
  expect([await stateOf(invoice), await owed()]).toEqual([[0, 'paid'], 0]);
});

test('one payment clears the longest due first, and its reversal puts them all back', async () => {
  const { firm, admin, invoice, another, stateOf, owed } = await owing();
  const sooner = await another({ dueDate: '2026-07-02' });
  const send = (ids: number[]) =>
    admin.post('/api/payments', { amount: 200, method: 'cheque', invoice_ids: ids });
  expect((await send([invoice.id, (await invoiced(firm)).id])).body.detail).toContain('different payers');
  const { body: payment } = await send([invoice.id, sooner.id, invoice.id]);
  expect([await stateOf(sooner), await stateOf(invoice)]).toEqual([
    [0, 'paid'],
    [40, 'unpaid'],
  ]);

  await admin.post(`/api/payments/${payment.id}/reverse`, { reason: 'Bounced' });
  await admin.post(`/api/payments/${payment.id}/reverse`);
  expect(await owed()).toBe(240);
  expect((await reread(admin, invoice)).payments).toMatchObject([{ amount: 200, reversalReason: 'Bounced' }]);
});

test('what was paid on a cancelled invoice can pay its replacement', async () => {
  const { admin, invoice, another, stateOf } = await owing();
  await pay(admin, invoice, 120);
  await admin.create(`/api/invoices/${invoice.id}/creditNotes`);
  const replacement = await another({ lines: [line(90)] });
  const use = () => admin.post(`/api/invoices/${replacement.id}/useCredit`, { invoice_id: invoice.id });
  expect([(await use()).status, (await use()).status]).toEqual([201, 409]);
  expect([await stateOf(invoice), await stateOf(replacement)]).toEqual([
    [-12, 'overpaid'],
    [0, 'paid'],
  ]);
});

test('a write-off changes no VAT, and gives way to money that comes after all', async () => {
  const { admin, invoice, stateOf } = await owing();
  expect((await admin.post(`/api/invoices/${invoice.id}/writeOffs`, { amount: 120.01 })).status).toBe(409);
  await admin.create(`/api/invoices/${invoice.id}/writeOffs`);
  expect(await reread(admin, invoice)).toMatchObject({
    vat: 20,
    balance: 0,
    status: 'written-off',
    creditNotes: [],
  });
  await pay(admin, invoice, 50);
  expect(await stateOf(invoice)).toEqual([0, 'written-off']);
  expect((await reread(admin, invoice)).payments.at(-1)).toMatchObject({ kind: 'write-off', amount: 70 });
  await pay(admin, invoice, 70);
  expect(await stateOf(invoice)).toEqual([0, 'paid']);
});

test('reversing a payment puts back the write-off that it had shrunk', async () => {
  const { admin, invoice, stateOf } = await owing();
  await admin.create(`/api/invoices/${invoice.id}/writeOffs`, { amount: 100 });
  const mistake = await pay(admin, invoice, 50);
  await admin.post(`/api/payments/${mistake.id}/reverse`);
  expect(await stateOf(invoice)).toEqual([20, 'unpaid']);
});

test('reversing a payment calls back as much moved credit as came from it, down the line', async () => {
  const { admin, invoice, another, stateOf } = await owing();
  const [second, third] = [await another(), await another()];
  const use = (to: { id: number }, from: { id: number }) =>
    admin.create(`/api/invoices/${to.id}/useCredit`, { invoice_id: from.id });
  await pay(admin, invoice, 150);
  const mistake = await pay(admin, invoice, 1000);
  await use(second, invoice);
  await pay(admin, second, 100);
  await use(third, second);

  await admin.post(`/api/payments/${mistake.id}/reverse`);
  expect([await stateOf(invoice), await stateOf(second), await stateOf(third)]).toEqual([
    [0, 'paid'],
    [0, 'paid'],
    [110, 'unpaid'],
  ]);
});

test('a payment that is sent again under its key is recorded once', async () => {
  const { admin, invoice, owed } = await owing();
  const send = () =>
    admin.post(
      `/api/invoices/${invoice.id}/payments`,
      { amount: 20, method: 'cash' },
      { 'idempotency-key': 'once' },
    );
  await Promise.all([send(), send()]);
  expect(await owed()).toBe(100);
});

test('a bad payment is refused by its field, and a draft takes none', async () => {
  const { admin, customer, invoice, owed } = await owing();
  const faults = [
    { amount: 0 },
    { amount: -5 },
    { amount: 1.234 },
    { method: 'barter' },
    { method: '' },
    { date: '2026-07-02' },
    { date: '0026-07-01' },
  ];
  for (const fault of faults) {
    const { body } = await admin.post(`/api/invoices/${invoice.id}/payments`, {
      amount: 5,
      method: 'cash',
      ...fault,
    });
    expect(Object.keys(body.errors)).toEqual(Object.keys(fault));
  }
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(5)] });
  expect((await admin.post(`/api/invoices/${draft.id}/payments`, { amount: 5, method: 'cash' })).status).toBe(
    409,
  );
  expect(await owed()).toBe(120);
});
