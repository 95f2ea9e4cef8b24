import { expect, test } from 'vitest';
import { jobSheetRecord } from '../../../test/documents.ts';
import { letHome } from '../../../test/let-home.ts';
import { draftQuote } from '../../../test/quotes.ts';

async function withSheet() {
  const home = await letHome();
  const { admin } = home;
  const sheet = (furtherWork: string, date = '2026-12-24') => ({ ...jobSheetRecord({ furtherWork }), date });
  const rows = async (query = '') => (await admin.get(`/api/furtherWork?${query}`)).body[0];
  const first = await home.issue(sheet('New flue'));
  const [{ jobSheetId }] = await rows();
  const waiting = async (query?: string) => (await rows(query)).map((row: any) => row.words);
  const mark = (id: number, notNeeded: boolean) => admin.put(`/api/furtherWork/${id}`, { notNeeded });
  return { ...home, sheet, first, jobSheetId, rows, waiting, mark };
}

test('further work waits until it has a quote, and again if that draft is discarded', async () => {
  const { admin, customer, issue, sheet, jobSheetId, waiting } = await withSheet();
  await issue(sheet(''));
  await issue(sheet('Long ago', '2026-09-25'));
  expect([await waiting(), await waiting('search=flue'), await waiting('search=pump')]).toEqual([
    ['New flue'],
    ['New flue'],
    [],
  ]);
  expect((await admin.get('/api/quotes/counts')).body.toWrite).toBe(1);
  const draft = await draftQuote(admin, customer, { jobSheetId });
  expect(await waiting()).toEqual([]);
  await admin.delete(`/api/quotes/${draft.id}`);
  expect(await waiting()).toEqual(['New flue']);
});

test('Not needed holds for a corrected sheet with the same words, and can be undone from it', async () => {
  const { replace, sheet, first, jobSheetId, rows, waiting, mark } = await withSheet();
  await mark(jobSheetId, true);
  await replace(first, sheet('New flue'));
  expect([await waiting(), await waiting('notNeeded=true')]).toEqual([[], ['New flue']]);
  await mark((await rows('notNeeded=true'))[0].jobSheetId, false);
  expect(await waiting()).toEqual(['New flue']);
});

test('new words wait afresh, and a void sheet does not wait', async () => {
  const { replace, withdraw, sheet, first, jobSheetId, waiting, mark } = await withSheet();
  await mark(jobSheetId, true);
  const second = await replace(first, sheet('New boiler'));
  expect([await waiting(), await waiting('notNeeded=true')]).toEqual([['New boiler'], []]);
  await withdraw(second);
  expect(await waiting()).toEqual([]);
});

test('it follows a job that is moved to another customer', async () => {
  const { admin, addCustomer, customer, job, jobSheetId, rows } = await withSheet();
  const { id } = await addCustomer({ lastName: 'Birch' });
  await admin.put(`/api/items/${job.id}`, { customer_id: id });
  expect(await rows()).toMatchObject([{ customer_id: id, customerName: 'Birch', engineer: 'Erin Evans' }]);
  expect((await admin.post('/api/quotes', { customer_id: customer.id, jobSheetId })).status).toBe(400);
});
