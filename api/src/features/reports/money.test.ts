import { expect, test } from 'vitest';
import { invoiced, line, pay, tradingFirm } from '../../../test/money.ts';
import type { Person } from '../../../test/open-firm.ts';
import { reportOf } from '../../../test/reports.ts';

// Each row is invoiced, invoiced before VAT, and received.

async function inJune() {
  const { firm, admin, customer } = await tradingFirm({}, { now: '2026-06-30T09:00Z' });
  async function finished(typeOfWork: string, ...engineers: Person[]) {
    const job = await firm.addJob({ customer_id: customer.id, typeOfWork });
    for (const { id } of engineers)
      await admin.create('/api/appUsers', { item_id: job.id, appuser_id: id, status: 'done' });
    return { item_id: job.id };
  }
  const bill = (lines: object[], more = {}) => invoiced(firm, { customer_id: customer.id, lines, ...more });
  return { firm, admin, customer, finished, bill };
}

test('an invoice of several jobs, and its part payment, are shared among them to the penny', async () => {
  const { firm, admin, customer, finished, bill } = await inJune();
  const [shared, femis] = [
    await finished('Install', firm.erin, firm.femi),
    await finished('Repair', firm.femi),
  ];
  const invoice = await bill([line(60, shared), line(100, femis), line(40, shared), line(100)]);
  await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(999)] });
  firm.setTime('2026-07-01T09:00Z');
  await pay(admin, invoice, 100);

  expect(await reportOf(admin, 'money')).toEqual({
    month: { 'Jun 2026': [360, 300, 0], 'Jul 2026': [0, 0, 100] },
    engineer: {
      'Erin Evans': [120, 100, 33.34],
      'Femi Falade': [120, 100, 33.33],
      'No job': [120, 100, 33.33],
    },
    kind: { Install: [120, 100, 33.34], Repair: [120, 100, 33.33], 'No job': [120, 100, 33.33] },
  });
  expect((await reportOf(admin, 'money', 'from=2026-07-02&to=2026-07-09')).month).toEqual({
    'Jul 2026': [0, 0, 0],
  });
});

test('credit notes and refunds come off in their own month, and reversals, write-offs and moved credit count for nothing', async () => {
  const { firm, admin, finished, bill } = await inJune();
  const paid = await bill([line(50, { ...(await finished('Service', firm.erin)), quantity: 2 })]);
  const unpaid = await bill([line(200, await finished('Repair'))]);
  await pay(admin, paid, 120);
  const bounced = await pay(admin, unpaid, 240);
  firm.setTime('2026-07-01T09:00Z');
  const answers = [
    await admin.post(`/api/payments/${bounced.id}/reverse`, {}),
    await admin.post(`/api/invoices/${paid.id}/creditNotes`, {
      lines: [{ id: paid.lines[0].id, quantity: 1 }],
    }),
    await admin.post(`/api/invoices/${paid.id}/refunds`, { amount: 45, method: 'transfer' }),
    await admin.post(`/api/invoices/${unpaid.id}/useCredit`, { invoice_id: paid.id }),
    await admin.post(`/api/invoices/${unpaid.id}/writeOffs`, {}),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 201, 201, 201, 201]);

  expect(await reportOf(admin, 'money')).toEqual({
    month: { 'Jun 2026': [360, 300, 120], 'Jul 2026': [-60, -50, -45] },
    engineer: { 'Erin Evans': [60, 50, 75], 'No engineer': [240, 200, 0] },
    kind: { Service: [60, 50, 75], Repair: [240, 200, 0] },
  });
});

test('a deposit counts once, and a payment on an invoice for nothing is not lost', async () => {
  const { firm, admin, finished, bill } = await inJune();
  const job = await finished('Install', firm.erin);
  await bill([line(500, job)], { isDeposit: 1 });
  firm.setTime('2026-07-01T09:00Z');
  await pay(admin, await bill([line(500, job)]), 600);
  expect(await reportOf(admin, 'money')).toMatchObject({
    month: { 'Jun 2026': [600, 500, 0], 'Jul 2026': [0, 0, 600] },
    engineer: { 'Erin Evans': [600, 500, 600] },
  });
});

test("plans are valued by the month, for today's current customers", async () => {
  const { firm, admin } = await inJune();
  for (const [serviceCareLevel, serviceCarePayFreq, serviceCarePayment, currentCustomer = 1] of [
    ['Gold', 'Monthly', 22],
    ['gold', 'Yearly', 250],
    ['Gold', 'Monthly', 22, 0],
    ['=Silver', 'Weekly', 3],
    ['=Silver', '', 14.5],
    ['', 'Quarterly', 25],
  ])
    await firm.addCustomer({ serviceCareLevel, serviceCarePayFreq, serviceCarePayment, currentCustomer });
  expect(await reportOf(admin, 'plans')).toEqual({
    plan: { Gold: [42.83, 2, 0], '=Silver': [13, 2, 1], 'Unnamed plan': [8.33, 1, 0] },
  });

  const csv = await admin.get('/api/reports/plans/csv');
  expect(csv.headers['content-disposition']).toContain('plans-by-plan-2026-06-30.csv');
  expect(String(csv.body).trim().split('\r\n')).toEqual([
    'Plan,Value a month (£),Customers,With no price',
    "'=Silver,13.00,2,1",
    'Gold,42.83,2,0',
    'Unnamed plan,8.33,1,0',
  ]);
});

test('a report is of twelve months unless it is told, and refuses a period or a grouping that it cannot have', async () => {
  const { admin } = await inJune();
  const { from, to, by } = (await admin.get('/api/reports/money')).body;
  expect([from, to, by.month.length]).toEqual(['2025-07-01', '2026-06-30', 12]);
  for (const [asked, field] of [
    ['money?from=2026-07-01&to=2026-06-30', 'to'],
    ['money?from=2016-06-30', 'to'],
    ['money?from=soon', 'from'],
    ['money?to=0000-01-01', 'to'],
    ['plans/csv?by=month', 'by'],
    ['profit', 'name'],
  ]) {
    const { status, body } = await admin.get(`/api/reports/${asked}`);
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  }
});
