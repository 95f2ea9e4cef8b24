import { expect, test } from 'vitest';
import { everyRow, mergeCustomer } from '../../../test/merging.ts';
import { HOME, invoiced, line, pay, reread, tradingFirm } from '../../../test/money.ts';

test.each([
  ['customer', 'customer_id', HOME],
  ['accounts', 'account_id', { name: 'Kirkby Lettings', address: '1 High Street' }],
])(
  'a chain of merges of %s moves invoices, drafts and payments, and the balances add up',
  async (list, owner, fields) => {
    const { firm, admin } = await tradingFirm();
    const add = () => admin.create(`/api/${list}`, fields);
    const [first, second, last] = [await add(), await add(), await add()];
    const oldest = await invoiced(firm, { [owner]: first.id });
    const newest = await invoiced(firm, { [owner]: last.id });
    const draft = await admin.create('/api/invoices', { [owner]: first.id, lines: [line(5)] });
    await pay(admin, oldest, 20);
    await admin.create(`/api/invoices/${oldest.id}/writeOffs`, { amount: 10 });
    const pdf = (await admin.get(`/api/invoices/${oldest.id}/pdf`)).bytes;

    const before = everyRow(firm);
    const preview = await admin.get(`/api/${list}/${first.id}/merge?into=${second.id}`);
    expect(preview.body.moved).toMatchObject({ invoices: 1, drafts: 1, payments: 1 });
    expect(everyRow(firm)).toEqual(before);

    for (const [gone, kept] of [
      [first, second],
      [second, last],
    ])
      expect((await admin.post(`/api/${list}/${gone.id}/merge`, { into: kept.id })).status).toBe(200);
    const theirs = { [owner]: last.id };
    expect(await reread(admin, oldest)).toMatchObject({ ...theirs, balance: 90, payments: [theirs, theirs] });
    expect(await reread(admin, draft)).toMatchObject(theirs);
    expect((await admin.get(`/api/${list}/${last.id}/balance`)).body.balance).toBe(210);
    expect((await admin.get(`/api/invoices/${oldest.id}/pdf`)).bytes).toEqual(pdf);

    await admin.create('/api/payments', { invoice_ids: [oldest.id, newest.id], amount: 210, method: 'cash' });
    expect((await admin.get(`/api/${list}/${last.id}/balance`)).body.balance).toBe(0);
  },
);

test('merging a let home leaves its invoices with the account that pays them', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const account = await admin.create('/api/accounts', { name: 'Kirkby Lettings', address: '1 High Street' });
  const twin = await firm.addCustomer({ ...HOME, account_id: account.id });
  const invoice = await invoiced(firm, { customer_id: twin.id, account_id: account.id });
  await mergeCustomer(firm, twin, customer);
  expect(await reread(admin, invoice)).toMatchObject({ customer_id: customer.id, account_id: account.id });
  expect((await admin.get(`/api/customer/${customer.id}/balance`)).body.balance).toBe(0);
});
