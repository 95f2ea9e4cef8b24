import { expect, test } from 'vitest';
import { sharedJob, takeOnDoorstep } from '../../../test/doorstep.ts';
import { invoiced, line, pay } from '../../../test/money.ts';
import { quotingFirm } from '../../../test/quotes.ts';
import { tapAs } from '../../../test/taps.ts';

async function billedJob() {
  const scene = await sharedJob();
  const { admin, job } = scene;
  return { ...scene, billing: async () => (await admin.get(`/api/items/${job.id}/billing`)).body };
}

test("a job's card follows it from no charge to a draft, an invoice and a credit note", async () => {
  const { firm, admin, customer, job, billing } = await billedJob();
  await admin.put(`/api/items/${job.id}/noCharge`, { reason: 'plan' });
  expect(await billing()).toEqual({ invoices: [], invoicedElsewhere: '', uncharged: 'plan' });

  const other = await firm.addJob({ customer_id: customer.id });
  const lines = [line(100, { item_id: job.id }), line(50, { item_id: other.id })];
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines });
  expect((await billing()).invoices).toMatchObject([
    { id: draft.id, status: 'draft', total: 180, otherJobs: 1 },
  ]);

  const invoice = (await admin.post(`/api/invoices/${draft.id}/issue`)).body;
  await pay(admin, invoice, 30);
  expect(await billing()).toMatchObject({
    invoices: [{ number: 'INV-0001', status: 'unpaid', balance: 150, stands: 1 }],
    invoicedElsewhere: '',
    uncharged: null,
  });

  await admin.create(`/api/invoices/${invoice.id}/creditNotes`, { lines: [{ id: invoice.lines[0].id }] });
  expect((await billing()).invoices).toMatchObject([{ status: 'unpaid', balance: 30, stands: 0 }]);
  expect((await admin.get('/api/items/9999/billing')).status).toBe(404);
});

test('a typed invoice number is told apart from our own', async () => {
  const { admin, job, invoice, billing } = await billedJob();
  await admin.put(`/api/items/${job.id}`, { invoiceNumber: 'Sage 41, 42' });
  await invoice(60, { invoiceAgain: 1 });
  expect(await billing()).toMatchObject({
    invoices: [{ number: 'INV-0001' }],
    invoicedElsewhere: 'Sage 41, 42',
  });
});

test("a draft's jobs come with their time on site, plan, deposits and money taken", async () => {
  const { firm, admin, erin, customer, job, invoice } = await sharedJob();
  await admin.put(`/api/customer/${customer.id}`, { serviceCareLevel: 'Gold' });
  const [visit] = (await admin.get(`/api/appUsers/${job.id}`)).body;
  await tapAs(erin, { job, visit }, { '07:00': 'on-site', '08:15': 'done' });
  await erin.put(`/api/items/engineer/${job.id}`, { engComments: 'Replaced the fan' });
  await takeOnDoorstep(erin, job);
  const [cancelled, deposit] = [await invoice(10, { isDeposit: 1 }), await invoice(40, { isDeposit: 1 })];
  await admin.create(`/api/invoices/${cancelled.id}/creditNotes`, {});
  const draft = await admin.create('/api/invoices/fromJobs', { item_ids: [job.id] });

  const jobsOf = async ({ id }: { id: number }) => (await admin.get(`/api/invoices/${id}/jobs`)).body;
  expect(await jobsOf(draft)).toMatchObject([
    {
      item_id: job.id,
      minutes: 75,
      engineersWords: 'Replaced the fan',
      serviceCareLevel: 'Gold',
      waiting: [{ amount: 85.5, method: 'cash' }],
      deposits: [{ number: deposit.number, total: 40, balance: 40 }],
    },
  ]);
  expect(await jobsOf(deposit)).toMatchObject([{ deposits: [] }]);
  expect(await jobsOf(await invoiced(firm))).toEqual([]);
});

test("a quoted job comes with the quote's own lines", async () => {
  const { admin, quote, accept } = await quotingFirm();
  const draft = await admin.create('/api/invoices/fromJobs', { item_ids: [(await accept()).item_id] });
  expect((await admin.get(`/api/invoices/${draft.id}/jobs`)).body).toMatchObject([
    { quotes: [{ number: quote.number, pricesIncludeVat: 0, lines: [{ unitPrice: 100, total: 120 }] }] },
  ]);
});
