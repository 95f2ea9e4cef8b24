import { expect, test } from 'vitest';
import type { Caller } from '../../../test/caller.ts';
import { HOME, line, tradingFirm } from '../../../test/money.ts';
import { readPdf } from '../../../test/pdf-text.ts';
import { ACCEPTANCE, actOn, draftQuote, quotingFirm, sentQuote } from '../../../test/quotes.ts';

const pdfOf = async (admin: Caller, { id }: { id: number }) =>
  (await admin.get(`/api/quotes/${id}/pdf`)).bytes;
const textOf = async (admin: Caller, quote: { id: number }) =>
  (await readPdf(await pdfOf(admin, quote))).text;

const numbers = async (admin: Caller, query: string) =>
  (await admin.get(`/api/quotes?${query}`)).body[0].map((quote: any) => quote.number);

test('a draft takes a number only when it is sent, and once', async () => {
  const { admin, customer } = await tradingFirm({ quoteValidDays: 10 });
  await admin.delete(`/api/quotes/${(await draftQuote(admin, customer)).id}`);
  const draft = await draftQuote(admin, customer);
  expect(draft).toMatchObject({ number: null, status: 'draft', net: 100, vat: 20, total: 120 });
  expect((await admin.post(`/api/quotes/${draft.id}/markSent`, { total: 100 })).body.code).toBe('stale');
  const sent = await actOn(admin, draft, 'markSent', { total: 120, version: draft.version });
  expect(sent).toMatchObject({ number: 'Q-0001', status: 'sent', validUntil: '2026-07-11T00:00:00.000Z' });
  expect(await actOn(admin, draft, 'markSent')).toEqual(sent);
  expect((await sentQuote(admin, customer)).number).toBe('Q-0002');
});

test('a bad line is named, and a draft that is not ready says all that it lacks', async () => {
  const { admin, customer } = await tradingFirm();
  const draft = await draftQuote(admin, customer, { summary: '', deposit: 121, validUntil: '2026-06-30' });
  const bad = await admin.put(`/api/quotes/${draft.id}`, { lines: [line(1), line(1, { vatRate: null })] });
  expect(bad.body.detail).toBe('Line 2, vatRate: Needs a VAT rate.');
  const { detail } = (await admin.post(`/api/quotes/${draft.id}/markSent`)).body;
  expect(detail).toMatch(/summary.*deposit, £121.00, is more than.*30\/06\/2026, has passed/);
  expect((await admin.post(`/api/quotes/${draft.id}/accept`, ACCEPTANCE)).status).toBe(409);
});

test('what was sent stays as it was, whatever changes afterwards', async () => {
  const { admin, customer, quote, act, read } = await quotingFirm();
  const pdf = await pdfOf(admin, quote);
  await admin.put('/api/settings', { vatNumber: '', cancellationNotice: 'New words' });
  await admin.put(`/api/customer/${customer.id}`, { lastName: 'Birch' });
  expect((await admin.put(`/api/quotes/${quote.id}`, { summary: 'More' })).status).toBe(409);
  expect((await admin.delete(`/api/quotes/${quote.id}`)).status).toBe(409);
  expect(await read()).toEqual(quote);
  await act('extend', { validUntil: '2026-09-01' });
  expect(await pdfOf(admin, quote)).toEqual(pdf);
});

test("a householder's PDF gives each price with VAT, the notice and the form", async () => {
  const lines = [line(42.33, { quantity: 1.5, description: '=1+1 Łukasz Żółć' })];
  const { admin, customer, quote } = await quotingFirm({ lines, deposit: 20, isForBusiness: true });
  const text = await textOf(admin, quote);
  for (const words of [
    'Quote Q-0001',
    'Valid until 31/07/2026',
    '=1+1 Łukasz Żółć 1.5 £42.33 20% £63.50 £76.20',
    'Total with VAT £76.20 Deposit, when you accept £20.00 The rest, when the work is done £56.20',
    'cancel within 14 days',
    'Cancellation form To: Calder Heating, 4 Foundry Yard',
  ])
    expect(text).toContain(words);

  await admin.put('/api/settings', { vatNumber: '', cancellationNotice: 'Our own words' });
  const reworded = await textOf(admin, await draftQuote(admin, customer));
  expect(reworded).toContain('Our own words');
  expect(reworded).not.toMatch(/VAT|%/);
  const { id } = await admin.create('/api/accounts', { name: 'Pennine Lettings' });
  const forAgent = await draftQuote(admin, customer, { account_id: id, isForBusiness: true });
  expect(await textOf(admin, forAgent)).not.toMatch(/cancel/i);
});

test('it expires the day after its last, and can be extended or accepted late', async () => {
  const { firm, admin, act, attempt, accept, read } = await quotingFirm();
  firm.setTime('2026-07-31T22:59:00Z');
  expect(await numbers(admin, 'status=sent')).toEqual(['Q-0001']);
  firm.setTime('2026-07-31T23:00:00Z');
  expect((await read()).status).toBe('expired');
  expect([await numbers(admin, 'status=sent'), await numbers(admin, 'status=expired')]).toEqual([
    [],
    ['Q-0001'],
  ]);
  expect((await attempt('extend', { validUntil: '2026-07-31' })).status).toBe(400);
  expect((await act('extend', { validUntil: '2026-08-01' })).status).toBe('sent');
  firm.setTime('2026-09-01T09:00:00Z');
  expect((await accept()).status).toBe('accepted');
});

test('a revision replaces the quote only when it is sent, and a copy never does', async () => {
  const { firm, admin, quote, act, attempt, read } = await quotingFirm();
  await actOn(admin, await act('copy'), 'markSent');
  const revision = await act('revise');
  expect((await act('revise')).id).toBe(revision.id);
  expect(await read()).toMatchObject({ status: 'sent', revisionId: revision.id });
  expect(await actOn(admin, revision, 'markSent')).toMatchObject({ number: 'Q-0003', revisesId: quote.id });
  expect((await attempt('accept', ACCEPTANCE)).body.detail).toBe('Q-0001 has been replaced by Q-0003.');
  const other = await firm.addCustomer({ ...HOME, lastName: 'Birch' });
  expect(await act('copy', { customer_id: other.id })).toMatchObject({ payerName: 'Ann Birch', total: 120 });
});

test('a revision cannot be sent once the first quote has been accepted', async () => {
  const { admin, act, accept, read } = await quotingFirm();
  const revision = await act('revise');
  await accept();
  expect((await admin.post(`/api/quotes/${revision.id}/markSent`)).status).toBe(409);
  expect((await read()).status).toBe('accepted');
});

test('a search finds a number, a summary, a customer or an account', async () => {
  const { firm, admin } = await quotingFirm();
  const { id } = await admin.create('/api/accounts', { name: 'Pennine Lettings' });
  await sentQuote(admin, await firm.addCustomer({ lastName: 'Żółć' }), {
    summary: 'New flue',
    account_id: id,
  });
  for (const typed of ['q-0002', 'FLUE', 'zolc', 'pennine'])
    expect(await numbers(admin, `search=${typed}`)).toEqual(['Q-0002']);
  expect(await numbers(admin, 'search=%25')).toEqual([]);
});

test('a customer or an account with a quote cannot be deleted', async () => {
  const { admin, customer } = await tradingFirm();
  const account = await admin.create('/api/accounts', { name: 'Pennine Lettings' });
  const draft = await draftQuote(admin, customer, { account_id: account.id });
  expect((await admin.delete(`/api/customer/${customer.id}`)).body.detail).toMatch(/draft quote/);
  await actOn(admin, draft, 'markSent');
  expect((await admin.delete(`/api/accounts/${account.id}`)).body.detail).toMatch(/Q-0001/);
});
