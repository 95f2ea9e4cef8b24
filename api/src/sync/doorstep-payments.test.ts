import { expect, test } from 'vitest';
import { callOutBy } from '../../test/call-outs.ts';
import { paymentBy, sharedJob, takeBackBy, takeOnDoorstep } from '../../test/doorstep.ts';
import { forget } from '../../test/forgetting.ts';
import { invoiced, line, reread } from '../../test/money.ts';
import { attachFirstParked } from '../../test/on-site.ts';
import { pullerFor, pushAs } from '../../test/operations.ts';

test("a colleague's phone is sent a payment, which only its taker can take back", async () => {
  const { admin, erin, femi, job } = await sharedJob();
  const taken = await takeOnDoorstep(erin, job);
  expect(await pushAs(femi, takeBackBy(femi, taken))).toMatchObject([{ outcome: 'parked' }]);
  const phone = pullerFor(femi);
  await phone.pull();
  expect(phone.customers()[0].doorstepPayments).toMatchObject([
    { amountPence: 8550, method: 'cash', takenOn: '2026-07-01', authorId: erin.id, reversed: false },
  ]);
  const [[latest]] = (await admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(latest).toMatchObject({ kind: 'doorstep payment', subject: '£85.50 in cash', userName: erin.name });
});

test('the office is told when two engineers record the same amount on one day, and both stand', async () => {
  const { erin, femi, job, listed, notices } = await sharedJob();
  await takeOnDoorstep(erin, job);
  await takeOnDoorstep(femi, job, { amountPence: 2000 });
  expect(await notices()).toEqual([]);
  await takeOnDoorstep(femi, job, { method: 'card' });
  expect(await notices()).toMatchObject([{ title: 'A payment may have been recorded twice' }]);
  expect(await listed()).toHaveLength(3);
});

test('the same payment under a new operation id is not kept twice', async () => {
  const { erin, job, listed } = await sharedJob();
  const { args } = await takeOnDoorstep(erin, job);
  expect(await pushAs(erin, paymentBy(erin, job, args))).toMatchObject([{ outcome: 'parked' }]);
  expect(await listed()).toHaveLength(1);
});

test.each([{ amountPence: 0 }, { amountPence: 85.5 }, { amountPence: 1e9 }, { method: 'goat' }])(
  'a payment with %j is parked',
  async (fields) => {
    const { erin, job, listed } = await sharedJob();
    expect(await pushAs(erin, paymentBy(erin, job, fields))).toMatchObject([{ outcome: 'parked' }]);
    expect(await listed()).toEqual([]);
  },
);

test('a day from a wrong clock gives way to the day of saving', async () => {
  const { erin, job, listed } = await sharedJob();
  for (const takenOn of ['2027-07-01', '1970-01-01']) await takeOnDoorstep(erin, job, { takenOn });
  expect((await listed()).map(({ takenOn }: { takenOn: string }) => takenOn.slice(0, 10))).toEqual([
    '2026-07-01',
    '2026-07-01',
  ]);
});

test('a job cannot be deleted while a payment stands, and a take-back that comes later is harmless', async () => {
  const { admin, erin, job, listed } = await sharedJob();
  const taken = await takeOnDoorstep(erin, job);
  expect(await admin.delete(`/api/items/${job.id}`)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('payment taken on the doorstep') },
  });
  await admin.post(`/api/doorstepPayments/${(await listed())[0].id}/reverse`);
  expect((await admin.delete(`/api/items/${job.id}`)).status).toBeLessThan(300);
  expect(await pushAs(erin, takeBackBy(erin, taken))).toMatchObject([{ outcome: 'applied' }]);
});

test("one whose job has gone is parked, joins another job's invoice when attached, and can still be taken back", async () => {
  const { firm, admin, erin, job, customer, listed } = await sharedJob();
  await admin.delete(`/api/items/${job.id}`);
  const taken = paymentBy(erin, job);
  await pushAs(erin, taken);
  expect((await admin.get('/api/parked')).body[0]).toMatchObject([
    { title: 'Payment received', text: '£85.50 in cash on 01/07/2026' },
  ]);

  const other = await firm.addJob({ customer_id: customer.id });
  const issued = await invoiced(firm, {
    customer_id: customer.id,
    lines: [line(100, { item_id: other.id })],
  });
  await attachFirstParked(firm, other.id);
  expect(await reread(admin, issued)).toMatchObject({ balance: 34.5 });
  await pushAs(erin, takeBackBy(erin, taken));
  expect([await listed(other), await reread(admin, issued)]).toMatchObject([
    [{ reversed: 1 }],
    { balance: 120 },
  ]);
});

test('a parked payment is attached together with its take-back', async () => {
  const { firm, admin, erin, job, customer, listed } = await sharedJob();
  await admin.delete(`/api/items/${job.id}`);
  const taken = paymentBy(erin, job);
  await pushAs(erin, taken, takeBackBy(erin, taken));
  const other = await firm.addJob({ customer_id: customer.id });
  await attachFirstParked(firm, other.id);
  expect(await listed(other)).toMatchObject([{ amount: 85.5, reversed: 1 }]);
});

test('one on a call-out that has no number yet lands on the job that it becomes', async () => {
  const { erin } = await sharedJob();
  const callOut = callOutBy(erin);
  await pushAs(erin, callOut, paymentBy(erin, { uid: callOut.args.workReportUid }));
  const phone = pullerFor(erin);
  await phone.pull();
  const pack = phone.customers().find(({ customer }) => customer.lastName === 'Bhatt');
  expect(pack.doorstepPayments).toMatchObject([{ workReportId: pack.workReports[0].id }]);
});

test('payments outlast forgetting as figures, whether they arrive before or after it', async () => {
  const { firm, erin, job, customer, listed } = await sharedJob();
  const early = await takeOnDoorstep(erin, job);
  await forget(firm, customer);
  await pushAs(erin, paymentBy(erin, job, { amountPence: 1000 }), takeBackBy(erin, early));
  expect(await listed()).toMatchObject([
    { amount: 85.5, reversed: 1 },
    { amount: 10, reversed: 0 },
  ]);
});
