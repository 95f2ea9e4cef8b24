import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { downloadOf, forget, marked, previewOf, tracesIn } from '../../../test/forgetting.ts';
import { HOME, line, tradingFirm } from '../../../test/money.ts';
import { ACCEPTANCE, actOn, draftQuote, quotingFirm, sentQuote } from '../../../test/quotes.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from '../export/export-firm.ts';

const AGENT = { name: 'Pennine Lettings', address: '9 Park Row' };

test('forgetting erases every quote for the home, with its PDF and its history', async () => {
  const words = {
    summary: marked('summary'),
    notes: marked('notes'),
    lines: [line(1, { description: marked('line') })],
  };
  const { firm, admin, customer, quote, act } = await quotingFirm(words);
  const account = await admin.create('/api/accounts', AGENT);
  await act('decline', { reason: marked('reason') });
  const revision = await actOn(admin, await act('revise'), 'markSent');
  const acceptance = { ...ACCEPTANCE, acceptedBy: marked('name') };
  await admin.post(`/api/quotes/${revision.id}/accept`, acceptance, { 'idempotency-key': 'once' });
  await sentQuote(admin, customer, { ...words, account_id: account.id });
  await admin.delete(`/api/quotes/${(await draftQuote(admin, customer, words)).id}`);
  expect((await previewOf(firm, customer)).erased.quotes).toBe(3);

  expect((await forget(firm, customer)).body).toEqual({ kept: [] });
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect(firm.store.db.$client.prepare('select * from uploads').all()).toEqual([]);
  expect((await admin.get(`/api/quotes/${quote.id}`)).status).toBe(404);
  expect((await admin.post('/api/quotes', { customer_id: customer.id })).body.code).toBe('forgotten');
});

test('an account that has been quoted for another home outlives its last one', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const account_id = (await admin.create('/api/accounts', AGENT)).id;
  await draftQuote(admin, customer, { account_id });
  expect((await forget(firm, await firm.addCustomer({ account_id }))).status).toBe(200);
  expect((await admin.get(`/api/accounts/${account_id}`)).status).toBe(200);
});

test("their own data has their quotes and not their landlord's, and the export has all", async () => {
  const { firm, admin, customer } = await quotingFirm();
  const account = await admin.create('/api/accounts', AGENT);
  await sentQuote(admin, customer, { account_id: account.id, summary: 'For the agent' });
  const { data, all } = await downloadOf(firm, customer);
  expect(data.quotes).toMatchObject([
    { number: 'Q-0001', totalPounds: 120, file: 'files/1 Quote Q-0001.pdf' },
  ]);
  expect(all).not.toContain('For the agent');

  const folder = path.join(scratchFolder(), 'out');
  exportFirm(firm.store, folder);
  expect(readFileSync(path.join(folder, 'quotes.csv'), 'utf8')).toContain('For the agent');
  expect(existsSync(path.join(folder, 'uploads/printouts/Quote Q-0002.pdf'))).toBe(true);
});

test('a merge moves quotes to the customer and the account that survive', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const [gone, kept] = [
    await admin.create('/api/accounts', AGENT),
    await admin.create('/api/accounts', AGENT),
  ];
  const quote = await sentQuote(admin, customer, { account_id: gone.id });
  const home = await firm.addCustomer(HOME);
  await admin.post(`/api/customer/${customer.id}/merge`, { into: home.id });
  await admin.post(`/api/accounts/${gone.id}/merge`, { into: kept.id });
  expect(await actOn(admin, quote, 'accept', ACCEPTANCE)).toMatchObject({
    customer_id: home.id,
    account_id: kept.id,
  });
});
