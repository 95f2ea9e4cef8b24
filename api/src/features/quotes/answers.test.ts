import { expect, test } from 'vitest';
import type { Caller } from '../../../test/caller.ts';
import { issue, line, reread } from '../../../test/money.ts';
import { pullerFor } from '../../../test/operations.ts';
import { ACCEPTANCE, actOn, quotingFirm } from '../../../test/quotes.ts';

const inTray = async (admin: Caller) => (await admin.get('/api/schedule/tray')).body.unassigned[0];
const draftFor = (admin: Caller, ...item_ids: number[]) =>
  admin.create('/api/invoices/fromJobs', { item_ids });

test('accepting makes one job, in the tray, after the days in which they can cancel', async () => {
  const { admin, accept } = await quotingFirm({ typeOfWork: 'Install', deposit: 30 });
  const [first, again] = await Promise.all([accept({ raiseDeposit: true }), accept({ raiseDeposit: true })]);
  expect(first).toMatchObject({ ...ACCEPTANCE, earlyStart: 0, invoices: [{ number: 'INV-0001' }] });
  expect(again).toEqual(first);
  expect(await inTray(admin)).toMatchObject([
    { item_id: first.item_id, typeOfWork: 'Install', dateStart: '2026-07-16T00:00:00.000Z' },
  ]);
});

test('an acceptance needs who and how, and a day between sending and today', async () => {
  const { attempt } = await quotingFirm();
  expect(Object.keys((await attempt('accept')).body.errors)).toEqual(['acceptedBy', 'acceptedHow']);
  for (const bad of [
    { acceptedBy: ' ' },
    { acceptedOn: '2026-06-30' },
    { acceptedOn: '2026-07-02' },
    { jobDate: '2226-01-01' },
  ])
    expect(Object.keys((await attempt('accept', { ...ACCEPTANCE, ...bad })).body.errors)).toEqual(
      Object.keys(bad),
    );
});

test('the engineer receives the summary, and no price or number', async () => {
  const { firm, admin, accept } = await quotingFirm({ lines: [line(4321.09)], deposit: 765.43 });
  const { item_id } = await accept({ raiseDeposit: true, earlyStart: true });
  await admin.create('/api/appUsers', { item_id, appuser_id: firm.erin.id });
  const phone = pullerFor(firm.erin);
  await phone.pull();
  const received = JSON.stringify([phone.customers(), (await firm.erin.get(`/api/items/${item_id}`)).body]);
  expect(received).toContain('Replace the boiler');
  expect(received).not.toMatch(/\b(?:4321\.?09|5185\.?31|765\.?43)\b|Q-0001|INV-0001/);
});

test('a deposit is shared between the rates, and the final invoice is for the rest', async () => {
  const lines = [line(1000), line(333.33, { vatRate: 5 }), line(100, { vatRate: 0 })];
  const { admin, act, accept } = await quotingFirm({ lines, deposit: 500 });
  const { item_id, total } = await accept();
  await act('deposit');
  const { invoices } = await act('deposit');
  expect(invoices).toHaveLength(1);
  const shares = [
    { vatRate: 20, total: 363.64, item_id },
    { vatRate: 5, total: 106.06, item_id },
    { vatRate: 0, total: 30.3, item_id },
  ];
  expect(await reread(admin, invoices[0])).toMatchObject({ isDeposit: 1, total: 500, lines: shares });
  expect([total, (await issue(admin, await draftFor(admin, item_id))).total]).toEqual([1650, 1150]);
});

test('if the deposit cannot be issued, nothing is done', async () => {
  const { admin, customer, quote, attempt, read } = await quotingFirm({ deposit: 30 });
  await admin.put(`/api/customer/${customer.id}`, { address: '' });
  expect((await attempt('accept', { ...ACCEPTANCE, raiseDeposit: true })).body.detail).toMatch(
    /needs an address/,
  );
  expect(await read()).toEqual(quote);
  expect([await inTray(admin), (await admin.get('/api/invoices')).body[0]]).toEqual([[], []]);
});

test('they can decline and then change their mind', async () => {
  const { act, attempt, accept } = await quotingFirm();
  expect(await act('decline', { reason: 'Too dear' })).toMatchObject({
    status: 'declined',
    declineReason: 'Too dear',
  });
  expect(await accept()).toMatchObject({ status: 'accepted', declinedOn: null, declineReason: '' });
  expect((await attempt('decline')).status).toBe(409);
});

test("an accepted quote's job cannot be deleted or moved, and undoing the acceptance deletes it", async () => {
  const { firm, admin, act, accept } = await quotingFirm();
  const job = `/api/items/${(await accept()).item_id}`;
  expect((await admin.delete(job)).body.detail).toMatch(/Q-0001/);
  expect((await admin.put(job, { customer_id: (await firm.addCustomer()).id })).status).toBe(409);
  expect(await act('reopen')).toMatchObject({ status: 'sent', item_id: null, acceptedBy: '' });
  expect((await admin.get(job)).status).toBe(404);
});

test('an undo keeps a job that has a visit, and the revision takes it over', async () => {
  const { firm, admin, act, accept } = await quotingFirm();
  const { item_id } = await accept();
  await admin.create('/api/appUsers', { item_id, appuser_id: firm.erin.id });
  await act('reopen');
  const revision = await act('revise');
  await admin.put(`/api/quotes/${revision.id}`, { lines: [line(200)] });
  await actOn(admin, revision, 'markSent');
  expect((await actOn(admin, revision, 'accept', ACCEPTANCE)).item_id).toBe(item_id);
  expect((await draftFor(admin, item_id)).total).toBe(240);
});

test('an undo waits until the deposit is credited, and then takes the job out of the tray', async () => {
  const { admin, act, attempt, accept } = await quotingFirm({ deposit: 30 });
  const { item_id, invoices } = await accept({ raiseDeposit: true });
  expect((await attempt('reopen')).body.detail).toBe('Its job is on INV-0001. Credit that first.');
  await admin.create(`/api/invoices/${invoices[0].id}/creditNotes`);
  await act('reopen');
  expect(await inTray(admin)).toEqual([]);
  expect((await accept({ raiseDeposit: true, jobDate: '2026-08-03' })).invoices).toMatchObject([
    { number: 'INV-0002' },
  ]);
  expect(await inTray(admin)).toMatchObject([{ item_id, dateStart: '2026-08-03T00:00:00.000Z' }]);
});

test("the invoice is billed to the quote's payer, whoever manages the home by then", async () => {
  const { admin, customer, accept } = await quotingFirm();
  const { item_id } = await accept();
  const account = await admin.create('/api/accounts', { name: 'Pennine Lettings' });
  await admin.put(`/api/customer/${customer.id}`, { account_id: account.id });
  expect(await draftFor(admin, item_id)).toMatchObject({ account_id: null, payerName: 'Ann Ashworth' });
});

test.each([true, false])(
  'every line keeps its pennies beside a job that is priced the other way (%s)',
  async (pricesIncludeVat) => {
    const lines = [line(85), line(10.03, { quantity: 7 }), line(-0.99, { quantity: 1.5, vatRate: 5 })];
    const { firm, admin, customer, quote, accept } = await quotingFirm(
      { lines, pricesIncludeVat },
      { pricesIncludeVat: !pricesIncludeVat },
    );
    const other = await firm.addJob({ customer_id: customer.id, costOfWork: 60 });
    const draft = await draftFor(admin, (await accept()).item_id, other.id);
    const agreed = quote.lines.map(({ net, vat, total }: any) => ({ net, vat, total }));
    expect(draft.lines).toMatchObject([...agreed, { total: pricesIncludeVat ? 72 : 60 }]);
  },
);

test.each([
  ['', 'GB 999 9999 73', 100],
  ['GB 999 9999 73', '', 120],
])('the agreed total stands when the VAT number goes from "%s" to "%s"', async (then, now, total) => {
  const { admin, accept } = await quotingFirm({ deposit: 30 }, { vatNumber: then });
  await admin.put('/api/settings', { vatNumber: now });
  const { item_id } = await accept({ raiseDeposit: true });
  expect((await issue(admin, await draftFor(admin, item_id))).total).toBe(total - 30);
});

test('a quoted job waits to be invoiced at its quote, even at a firm that has issued nothing', async () => {
  const { firm, admin, accept } = await quotingFirm({}, { bankAccountNumber: '' });
  const { item_id } = await accept({ earlyStart: true });
  const visit = await admin.create('/api/appUsers', { item_id, appuser_id: firm.erin.id });
  await admin.put(`/api/appUsers/${visit.id}`, { status: 'done' });
  expect((await admin.get('/api/followUp/toInvoice')).body).toMatchObject([
    [{ id: item_id, quoted: 120 }],
    1,
  ]);
});
