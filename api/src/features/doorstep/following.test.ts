import { expect, test } from 'vitest';
import { sharedJob, takeBackBy, takeOnDoorstep } from '../../../test/doorstep.ts';
import { reread } from '../../../test/money.ts';
import { pushAs } from '../../../test/operations.ts';
import { readPdf } from '../../../test/pdf-text.ts';

test("a payment follows its job from a cancelled invoice to the next, even another payer's", async () => {
  const { admin, erin, job, invoice } = await sharedJob();
  const landlord = await admin.create('/api/accounts', { name: 'Aire Lettings', address: '9 Park Row' });
  const taken = await takeOnDoorstep(erin, job);
  const wrong = await invoice(85.5, { account_id: landlord.id });
  await admin.create(`/api/invoices/${wrong.id}/creditNotes`);
  expect((await reread(admin, wrong)).balance).toBe(-85.5);

  const right = await invoice(100);
  expect([(await reread(admin, wrong)).balance, right.balance]).toEqual([0, 14.5]);
  expect((await readPdf((await admin.get(`/api/invoices/${right.id}/pdf`)).bytes)).text).toContain(
    'To pay £14.50',
  );
  await pushAs(erin, takeBackBy(erin, taken));
  expect([(await reread(admin, wrong)).balance, (await reread(admin, right)).balance]).toEqual([0, 100]);
});

test('one that has been refunded stays behind', async () => {
  const { admin, erin, job, invoice } = await sharedJob();
  await takeOnDoorstep(erin, job);
  const wrong = await invoice(85.5);
  await admin.create(`/api/invoices/${wrong.id}/creditNotes`);
  await admin.create(`/api/invoices/${wrong.id}/refunds`, { amount: 85.5, method: 'cash' });
  expect([(await invoice(100)).balance, (await reread(admin, wrong)).balance]).toEqual([100, 0]);
});

test('a job that has been paid for is never left marked as not charged for, whichever came first', async () => {
  const { admin, erin, job } = await sharedJob();
  const mark = () => admin.put(`/api/items/${job.id}/noCharge`, { reason: 'plan' });
  await mark();
  await takeOnDoorstep(erin, job);
  expect((await admin.get(`/api/items/${job.id}/billing`)).body.uncharged).toBeNull();
  expect((await mark()).body.detail).toContain('£85.50 was paid on the doorstep');
});

test('a final invoice says what is still to pay of its deposit', async () => {
  const { admin, invoice } = await sharedJob();
  await invoice(300, { isDeposit: 1 });
  const { text } = await readPdf((await admin.get(`/api/invoices/${(await invoice(900)).id}/pdf`)).bytes);
  expect(text).toContain('Total £600.00 Also still to pay £300.00 on deposit invoice INV-0001');
});
