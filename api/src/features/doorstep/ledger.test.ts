import { describe, expect, test } from 'vitest';
import { paymentBy, sharedJob, takeBackBy, takeOnDoorstep } from '../../../test/doorstep.ts';
import { forget } from '../../../test/forgetting.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import { HOME, line, pay, reread } from '../../../test/money.ts';
import { pullerFor, pushAs } from '../../../test/operations.ts';
import { waitingPayments } from './queries.ts';

describe('it is set against the invoice once', () => {
  test('at issue if it came first, and not while that is a draft', async () => {
    const { firm, admin, erin, job, listed } = await sharedJob();
    await admin.put(`/api/items/${job.id}`, { costOfWork: 100 });
    const draft = await admin.create('/api/invoices/fromJobs', { item_ids: [job.id] });
    await takeOnDoorstep(erin, job, { takenOn: '2026-06-30' });
    expect(waitingPayments(firm.store.db)).toMatchObject([{ workReportId: job.id, amountPence: 8550 }]);

    await admin.post(`/api/invoices/${draft.id}/issue`);
    const { body: issued } = await admin.post(`/api/invoices/${draft.id}/issue`);
    expect(issued).toMatchObject({ total: 120, balance: 34.5 });
    expect(issued.payments).toMatchObject([
      {
        amount: 85.5,
        method: 'cash',
        date: '2026-06-30T00:00:00.000Z',
        note: expect.stringContaining(erin.name),
      },
    ]);
    expect(await listed()).toMatchObject([{ allocations: [{ number: issued.number, amount: 85.5 }] }]);
    expect(waitingPayments(firm.store.db)).toEqual([]);
  });

  test('on arrival if it came late, however often it is sent, and not again on a second invoice', async () => {
    const { admin, erin, job, invoice } = await sharedJob();
    const first = await invoice(85.5);
    await pushAs(erin, await takeOnDoorstep(erin, job));
    const second = await invoice(30, { invoiceAgain: 1 });
    expect([await reread(admin, first), second]).toMatchObject([{ balance: 0 }, { balance: 30 }]);

    await takeOnDoorstep(erin, job, { amountPence: 4000 });
    expect([await reread(admin, first), await reread(admin, second)]).toMatchObject([
      { balance: 0 },
      { balance: -10 },
    ]);
  });

  test('never against a deposit alone, and then against that before the final invoice', async () => {
    const { admin, erin, job, invoice } = await sharedJob();
    const deposit = await invoice(300, { isDeposit: 1 });
    await pay(admin, deposit, 100);
    await takeOnDoorstep(erin, job, { amountPence: 500_00 });
    expect(await reread(admin, deposit)).toMatchObject({ balance: 200 });

    expect(await invoice(1000)).toMatchObject({ total: 700, balance: 400 });
    expect(await reread(admin, deposit)).toMatchObject({ balance: 0 });
  });

  test("leaving alone a deposit that is another payer's", async () => {
    const { admin, erin, job, invoice } = await sharedJob();
    const account = await admin.create('/api/accounts', { name: 'Aire Lettings', address: '9 Park Row' });
    const deposit = await invoice(300, { isDeposit: 1, account_id: account.id });
    await takeOnDoorstep(erin, job, { amountPence: 500_00 });
    expect(await invoice(1000)).toMatchObject({ total: 700, balance: 200 });
    expect(await reread(admin, deposit)).toMatchObject({ balance: 300 });
  });

  test('passing over an invoice that has been credited in full', async () => {
    const { admin, erin, job, invoice } = await sharedJob();
    const wrong = await invoice(200);
    await admin.create(`/api/invoices/${wrong.id}/creditNotes`, {});
    await takeOnDoorstep(erin, job);
    expect([await invoice(85.5), await reread(admin, wrong)]).toMatchObject([{ balance: 0 }, { balance: 0 }]);
  });

  test("for each job on an invoice for several, and after its customer's merge", async () => {
    const { firm, erin, job, customer, invoice } = await sharedJob();
    const twin = await firm.addCustomer(HOME);
    const other = await firm.addJob({ customer_id: twin.id, appuser_id: erin.id });
    await takeOnDoorstep(erin, job);
    await mergeCustomer(firm, twin, customer);
    await takeOnDoorstep(erin, other, { amountPence: 1000 });
    const lines = [job, other].map(({ id }) => line(100, { item_id: id }));
    expect(await invoice(0, { lines })).toMatchObject({ total: 200, balance: 104.5 });
  });

  test('even when it arrives, and is taken back, after its customer was forgotten', async () => {
    const { firm, admin, erin, job, customer, invoice } = await sharedJob();
    const issued = await invoice(85.5);
    await pay(admin, issued, 85.5);
    expect((await forget(firm, customer)).status).toBe(200);
    const taken = await takeOnDoorstep(erin, job);
    expect(await reread(admin, issued)).toMatchObject({ balance: -85.5 });
    expect(await pushAs(erin, takeBackBy(erin, taken))).toMatchObject([{ outcome: 'applied' }]);
    expect(await reread(admin, issued)).toMatchObject({ balance: 0 });
  });
});

describe('a reversal', () => {
  test('by its taker or the office, while it waits, keeps it off the invoice and tells nobody', async () => {
    const { admin, erin, job, invoice, listed, notices } = await sharedJob();
    await pushAs(erin, takeBackBy(erin, await takeOnDoorstep(erin, job)));
    await takeOnDoorstep(erin, job, { amountPence: 1000 });
    const answer = await admin.post(`/api/doorstepPayments/${(await listed())[1].id}/reverse`);
    expect(answer).toMatchObject({ status: 200, body: { amount: 10, reversed: 1 } });
    expect(await invoice(120)).toMatchObject({ balance: 120, payments: [] });
    expect(await listed()).toMatchObject([{ reversed: 1 }, { reversed: 1 }]);
    expect(await notices()).toEqual([]);
  });

  test('from a phone, once it is on an invoice, reaches the ledger and tells the office once', async () => {
    const { admin, erin, job, invoice, notices } = await sharedJob();
    const taken = await takeOnDoorstep(erin, job);
    const issued = await invoice(85.5);
    await pushAs(erin, takeBackBy(erin, taken), takeBackBy(erin, taken));
    expect(await reread(admin, issued)).toMatchObject({
      balance: 85.5,
      payments: [{ reversalReason: `Taken back by ${erin.name}` }],
    });
    expect(await notices()).toMatchObject([
      { text: `£85.50 in cash on 01/07/2026 had been set against ${issued.number}, and no longer counts.` },
    ]);
  });

  test("in the ledger reaches the engineer's phone, whose own take-back then changes nothing", async () => {
    const { admin, erin, job, invoice, notices } = await sharedJob();
    const phone = pullerFor(erin);
    const taken = await takeOnDoorstep(erin, job);
    const issued = await invoice(85.5);
    await phone.pull();
    await admin.post(`/api/payments/${issued.payments[0].id}/reverse`);
    await phone.pull();
    expect(phone.customers()[0].doorstepPayments).toMatchObject([{ reversed: true }]);
    expect(await pushAs(erin, takeBackBy(erin, taken))).toMatchObject([{ outcome: 'applied' }]);
    expect([await notices(), await reread(admin, issued)]).toMatchObject([[], { balance: 85.5 }]);
  });
});

test('an engineer is sent the payment, and nothing of invoices, balances or part prices', async () => {
  const { admin, erin, femi, job, customer, invoice } = await sharedJob();
  const part = await admin.create('/api/inventory', { part: 'Fan', price: 777.31 });
  await admin.create('/api/partUses', { item_id: job.id, partId: part.id });
  const issued = await invoice(0, {
    lines: [line(4321.87, { item_id: job.id, description: 'Only for the office' })],
  });
  await pay(admin, issued, 1111.13);
  const pushed = await pushAs(erin, paymentBy(erin, job));

  const phone = pullerFor(femi);
  const pulled = (await phone.pull()).body;
  expect(phone.customers()[0].doorstepPayments.map(Object.keys)).toEqual([
    ['id', 'uid', 'version', 'workReportId', 'authorId', 'amountPence', 'method', 'takenOn', 'reversed'],
  ]);
  const readable = [
    `items/${job.id}`,
    `appliances?customer_id=${customer.id}`,
    `jobsheets?customer_id=${customer.id}`,
  ];
  const replies = await Promise.all(readable.map((path) => femi.get(`/api/${path}`)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(JSON.stringify([pushed, pulled, replies.map(({ body }) => body)])).not.toMatch(
    /\b(?:777\.?31|4321\.?87|1111\.?13|3125\.?24)\b|Only for the office|balance|allocations|pricePence/,
  );
  for (const path of [
    `invoices/${issued.id}`,
    `invoices/${issued.id}/pdf`,
    `customer/${customer.id}/balance`,
  ])
    expect((await femi.get(`/api/${path}`)).status).toBe(403);
});
