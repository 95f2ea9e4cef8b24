import { expect, test } from 'vitest';
import { HOME, invoiced, line, pay, tradingFirm } from '../../../test/money.ts';

test("a job's history has the money on its own invoices, and its payer's has all of theirs", async () => {
  const { firm, admin } = await tradingFirm();
  const { id: account_id } = await admin.create('/api/accounts', {
    name: 'Kirkby Lettings',
    address: '1 High Street',
  });
  const job = await firm.addJob({ customer_id: (await firm.addCustomer({ ...HOME, account_id })).id });
  await admin.put(`/api/items/${job.id}/noCharge`, { reason: 'plan' });
  const invoice = await invoiced(firm, { account_id, lines: [line(100, { item_id: job.id })] });
  const other = await invoiced(firm, { account_id });
  await pay(admin, other, 150);
  await admin.create(`/api/invoices/${invoice.id}/useCredit`, { invoice_id: other.id });
  await admin.create(`/api/invoices/${invoice.id}/creditNotes`, {});
  const subjectsOf = async (owner: string) =>
    new Set(
      (await admin.get(`/api/history?${owner}&size=50`)).body[0].flatMap((entry: any) => entry.subject ?? []),
    );

  const onInvoice = [
    'INV-0001',
    'move of £30.00 credit from INV-0002 to INV-0001',
    'CN-0001 for £120.00 on INV-0001',
  ];
  expect(await subjectsOf(`item_id=${job.id}`)).toEqual(new Set([...onInvoice, 'covered by their plan']));
  expect(await subjectsOf(`account_id=${account_id}`)).toEqual(
    new Set([...onInvoice, 'INV-0002', 'payment of £150.00 on INV-0002 (Bank transfer)']),
  );
});

test("Settings' history has a number that was chosen, and none that was taken", async () => {
  const { firm, admin } = await tradingFirm();
  await admin.put('/api/settings/numbers', { invoice: 'A-1' });
  await invoiced(firm);
  expect((await admin.get('/api/settings/history')).body[0]).toMatchObject([
    { kind: 'numbers', changes: [{ field: 'invoice', from: 'INV-0001', to: 'A-1' }] },
    { kind: 'firm' },
  ]);
});
