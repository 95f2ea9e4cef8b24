import { expect, test } from 'vitest';
import { forget } from '../../../test/forgetting.ts';
import { invoiced, pay, tradingFirm } from '../../../test/money.ts';

test('an invoice is found by its whole number, as a caller or a bank gives it', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const found = async (typed: string) =>
    (await admin.get(`/api/search?q=${encodeURIComponent(typed)}`)).body.invoices;
  const numbersFor = async (typed: string) =>
    (await found(typed)).map(({ number }: { number: string }) => number);
  await admin.put('/api/settings/numbers', { invoice: 'INV-0042' });
  await pay(admin, await invoiced(firm, { customer_id: customer.id }), 20);
  await admin.put('/api/settings/numbers', { invoice: '2027-042' });
  await invoiced(firm);

  for (const typed of ['INV-0042', 'inv0042', ' inv 42', 'Invoice INV/0042'])
    expect(await numbersFor(typed), `for ${typed}`).toEqual(['INV-0042']);
  expect(await numbersFor('2027042')).toEqual(['2027-042']);
  for (const typed of ['42', 'invoice #42'])
    expect(await numbersFor(typed), `for ${typed}`).toEqual(['2027-042', 'INV-0042']);
  for (const typed of ['', 'INV', 'INV-004', 'CN-0042', '42 Mill Lane', '%'])
    expect(await numbersFor(typed), `for ${typed}`).toEqual([]);

  expect(await found('inv42')).toMatchObject([
    { payerName: 'Ann Ashworth', total: 120, balance: 100, status: 'unpaid' },
  ]);
  await forget(firm, customer);
  expect(await found('inv42')).toMatchObject([{ payerName: 'Forgotten customer' }]);
});
