import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importForm, storedRows } from '../../../test/importing.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { holdFolder } from '../../store/folder-lock.ts';

const FILE = 'Surname,Pay day,Shoe size\nPike,1,9\nRoe,45,7\n';
const PATIENTLY = { timeout: 60_000, interval: 10 };

function leftOver({ dataDir }: TestFirm) {
  const entries = readdirSync(dataDir, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('pilotlight.'))
    .map(({ name }) => name);
}

function stateWhen(firm: TestFirm, url: string, isReached: (state: any) => boolean) {
  return vi.waitUntil(async () => {
    const { state } = (await firm.admin.get(url)).body;
    return isReached(state) && state;
  }, PATIENTLY);
}

test('an import is all or nothing unless told to skip, a dry run changes nothing, and no file is left behind', async () => {
  const firm = await startFirm();
  const post = (query: string, headers = {}) =>
    firm.admin.post(`/api/import/customers${query}`, importForm(FILE), headers);
  expect(await post('')).toMatchObject({
    status: 422,
    body: { code: 'import-problems', problems: [{ row: 3, column: 'Pay day' }] },
  });
  expect((await post('?dryRun=true&skipBadRows=true')).body).toMatchObject({ created: 1, skipped: 1 });
  expect((await post('?dry_run=true&skipBadRows=true')).status).toBe(400);
  expect((await firm.admin.post('/api/import/boilers', importForm(FILE))).status).toBe(400);
  expect(storedRows(firm, 'customers')).toEqual([]);

  const first = await post('?skipBadRows=true', { 'idempotency-key': 'one' });
  expect(first).toMatchObject({ status: 200, body: { created: 1, ignoredColumns: ['Shoe size'] } });
  expect((await post('?skipBadRows=true', { 'idempotency-key': 'one' })).body).toEqual(first.body);
  expect(storedRows(firm, 'history').at(-1)).toMatchObject({ source: 'import', user_id: firm.admin.id });
  expect((await firm.admin.get('/api/customer?quicksearch=pike')).body[1]).toBe(1);
  expect(leftOver(firm)).toEqual([]);

  const release = holdFolder(path.join(firm.dataDir, 'importing'), 'taken');
  expect(await post('')).toMatchObject({
    status: 503,
    body: { detail: expect.stringContaining('Another import') },
  });
  release();
});

test('a file uploaded once is previewed, remapped, checked and imported', async () => {
  const firm = await startFirm();
  const { admin } = firm;
  const draft = await admin.create('/api/import-drafts?kind=customers', importForm(`Our list\n${FILE}`));
  expect(draft).toMatchObject({
    headingRow: 2,
    columns: ['Surname', 'Pay day', 'Shoe size'],
    mapping: ['lastName', 'serviceCarePayDay', null],
    samples: [{ row: 3, cells: ['Pike', '1', '9'] }, { row: 4 }],
  });
  const url = `/api/import-drafts/${draft.id}`;
  const run = async (query: string) => {
    expect((await admin.post(`${url}/run${query}`)).status).toBe(202);
    return stateWhen(firm, url, ({ step }) => step !== 'running');
  };
  expect(await run('?dryRun=true')).toMatchObject({ step: 'refused', refusal: { badRows: 1 } });
  for (const mapping of [['lastName'], ['lastName', 'uid', null], ['lastName', 'title', 'title']])
    expect((await admin.put(url, { mapping })).status).toBe(400);
  expect((await admin.put(url, { mapping: ['lastName', 'email', 'email'] })).status).toBe(200);
  await admin.put(url, { mapping: ['lastName', null, 'serviceCarePayDay'] });
  expect(await run('?dryRun=true')).toMatchObject({
    step: 'checked',
    result: { created: 2, ignoredColumns: ['Pay day'] },
  });
  expect((await (await firm.person('Ola Other', ['admin'])).get(url)).status).toBe(404);

  expect(await run('')).toMatchObject({ step: 'imported', result: { created: 2 } });
  expect(await run('')).toMatchObject({ step: 'imported', result: { created: 2 } });
  expect(storedRows(firm, 'customers').map((row) => row.service_care_pay_day)).toEqual([9, 7]);
  expect(leftOver(firm)).toEqual([]);
});

test('an upload that is abandoned for an hour is cleared', async () => {
  const firm = await startFirm();
  const upload = () => firm.admin.create('/api/import-drafts?kind=customers', importForm(FILE));
  const old = await upload();
  firm.setTime(firm.clock() + 61 * 60_000);
  const fresh = await upload();
  expect((await firm.admin.get(`/api/import-drafts/${old.id}`)).status).toBe(404);
  expect(leftOver(firm)).toEqual([`import-${fresh.id}`]);
  await firm.admin.delete(`/api/import-drafts/${fresh.id}`);
  expect(leftOver(firm)).toEqual([]);
});

test('a server that stops in the middle of an import keeps none of it', async () => {
  const firm = await startFirm();
  const file = `Surname\n${Array.from({ length: 200_000 }, (_, at) => `Pike ${at}`).join('\n')}`;
  const url = `/api/import-drafts/${(await firm.admin.create('/api/import-drafts?kind=customers', importForm(file))).id}`;
  await firm.admin.post(`${url}/run`);
  await stateWhen(firm, url, ({ progress }) => progress.rows > 0);
  await firm.restart();
  expect(storedRows(firm, 'customers')).toEqual([]);
  expect(leftOver(firm)).toEqual([]);
});
