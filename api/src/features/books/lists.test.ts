import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { describe, expect, test } from 'vitest';
import { agesOf } from '../../../test/books.ts';
import { HOME, invoiced, issue, line, pay, tradingFirm } from '../../../test/money.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { TODAY } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';

const idsAt = async ({ admin }: TestFirm, url: string) =>
  (await admin.get(`/api/${url}`)).body[0].map(({ id }: any) => id);

async function finished(firm: TestFirm, fields: object = {}, day = TODAY) {
  const { job, visit } = await jobOnSite(firm, { dateWorkCarriedOut: day, ...fields }, HOME);
  await firm.admin.put(`/api/appUsers/${visit.id}`, { status: 'done' });
  return job;
}

const goTo = (firm: TestFirm, days: number) => firm.setTime(`${addDays(TODAY, days)}T09:00:00Z`);

test('invoices and payments are filtered, searched and sorted, and a bad parameter is named', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const agent = await admin.create('/api/accounts', { name: 'Żółć Lettings', address: '1 Quay' });
  const homes = [];
  for (const address of ['3 Larch Row', '8 Tenter Fold'])
    homes.push(await firm.addCustomer({ address, account_id: agent.id }));
  const jobs = [
    await firm.addJob({ customer_id: homes[0].id }),
    await firm.addJob({ customer_id: homes[1].id }),
  ];
  const both = await invoiced(firm, {
    account_id: agent.id,
    lines: jobs.map(({ id }) => line(500, { item_id: id })),
  });
  goTo(firm, 10);
  const own = await invoiced(firm, { customer_id: customer.id });
  const over = await invoiced(firm, { customer_id: homes[0].id });
  const payment = await pay(admin, over, 130);
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(1)] });
  goTo(firm, 20);

  const expected = {
    '': [both, own, over, draft],
    'status=unpaid&sortBy=dueDate&sortDesc=true': [own, both],
    'status=unpaid&sortBy=total': [own, both],
    'status=overdue': [both],
    'status=overpaid': [over],
    'status=draft': [draft],
    [`customer_id=${homes[0].id}`]: [both, over],
    [`customer_id=${homes[0].id}&billedTo=customer`]: [over],
    [`item_id=${jobs[1].id}`]: [both],
    'quicksearch=inv-0002': [own],
    'quicksearch=zolc': [both],
    'quicksearch=tenter fold': [both],
    'quicksearch=%25': [],
    'payerName=ann ash': [own, draft],
    'date=2026-07-02TO': [own, over],
    'sortBy=balance&sortDesc=true': [both, own, over, draft],
    'sortBy=number&sortDesc=true': [over, own, both, draft],
  };
  for (const [query, rows] of Object.entries(expected))
    expect([query, await idsAt(firm, `invoices?${query}`)]).toEqual([query, rows.map(({ id }) => id)]);
  expect((await admin.get('/api/invoices?status=unpaid&pag=true&page=1')).body).toEqual([[], 2]);
  for (const name of ['status', 'customer_id', 'date', 'sortBy', 'colour'])
    expect((await admin.get(`/api/invoices?${name}=x`)).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining(name),
    });

  expect(await idsAt(firm, 'payments?quicksearch=larch')).toEqual([payment.id]);
  expect(await idsAt(firm, 'payments?quicksearch=zolc')).toEqual([]);
});

test('a debt moves to the next age on the day after its due date, and after 30, 60 and 90 days', async () => {
  const { firm, admin } = await tradingFirm({ paymentTermsDays: 0 });
  await invoiced(firm);
  const found = [];
  for (const days of [0, 1, 30, 31, 60, 61, 90, 91]) {
    goTo(firm, days);
    found.push(agesOf((await admin.get('/api/debtByAge')).body).indexOf(12_000));
  }
  expect(found).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
});

describe('jobs to invoice', () => {
  test('one stays while it is on a draft, leaves at issue, and comes back if that invoice is cancelled', async () => {
    const { firm, admin } = await tradingFirm();
    const job = await finished(firm, { costOfWork: 85 });
    const draft = await admin.create('/api/invoices/fromJobs', { item_ids: [job.id] });
    expect((await admin.get('/api/followUp/toInvoice')).body).toMatchObject([
      [{ id: job.id, invoice_id: draft.id, payerName: 'Ann Ashworth' }],
      1,
    ]);
    await issue(admin, draft);
    await admin.put(`/api/items/${job.id}`, { invoiceNumber: '' });
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([]);
    await admin.create(`/api/invoices/${draft.id}/creditNotes`);
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([job.id]);
  });

  test("they can be narrowed to an account's, and one that is not charged for can be put back", async () => {
    const { firm, admin } = await tradingFirm();
    const [job, other] = [await finished(firm), await finished(firm)];
    const agent = await admin.create('/api/accounts', { name: 'Calder Lettings' });
    await admin.put(`/api/customer/${job.customer_id}`, { account_id: agent.id, serviceCareLevel: 'Gold' });
    expect((await admin.get(`/api/followUp/toInvoice?account_id=${agent.id}`)).body[0]).toMatchObject([
      { id: job.id, payerName: 'Calder Lettings', serviceCareLevel: 'Gold' },
    ]);
    await admin.put(`/api/items/${job.id}/noCharge`, { reason: 'plan' });
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([other.id]);
    expect((await admin.get('/api/followUp/notCharged')).body).toMatchObject([
      [{ id: job.id, noCharge: 'plan' }],
      1,
    ]);
    await admin.put(`/api/items/${job.id}/noCharge`, { reason: null });
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([other.id, job.id]);
  });

  test('one with no cost is listed only if it is recent, was not imported, and the firm invoices here', async () => {
    const { firm, admin } = await tradingFirm({ bankAccountNumber: '' });
    const [old, recent, imported] = [
      await finished(firm, {}, addDays(TODAY, -15)),
      await finished(firm),
      await finished(firm),
    ];
    firm.store.db.$client.exec(`update work_reports set imported_as_done = 1 where id = ${imported.id}`);
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([]);
    await invoiced(firm);
    goTo(firm, 90);
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([recent.id]);
    goTo(firm, 91);
    await admin.create('/api/invoices/fromJobs', { item_ids: [old.id] });
    expect(await idsAt(firm, 'followUp/toInvoice')).toEqual([old.id]);
  });

  test('one shows what was paid on the doorstep, whatever its cost', async () => {
    const { firm, admin } = await tradingFirm({ bankAccountNumber: '' });
    const job = await finished(firm);
    await pushAs(
      firm.erin,
      operationBy(firm.erin, 'take-payment', {
        workReportUid: job.uid,
        amountPence: 4500,
        method: 'cash',
        takenOn: TODAY,
      }),
    );
    expect((await admin.get('/api/followUp/toInvoice')).body[0]).toMatchObject([
      { id: job.id, doorstep: 45 },
    ]);
  });
});
