import { copyFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { zeroFirstPageOf } from '../test/backups.ts';
import { startFirm } from '../test/firm.ts';
import { importForm } from '../test/importing.ts';
import { operationBy } from '../test/operations.ts';
import { connect } from './store/database.ts';
import { emptyLog } from './store/log.ts';
import { databaseFile } from './store/store.ts';

const LOST = { status: 503, body: { code: 'database-lost' }, headers: { 'retry-after': '2' } };

async function servingFirm() {
  let logged = '';
  const firm = await startFirm({ log: new PassThrough().on('data', (line) => (logged += line)) });
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  emptyLog(firm.store.db);
  expect((await firm.stranger.get('/api/health')).status).toBe(200);
  return { firm, job, file: databaseFile(firm.dataDir), advice: () => logged.match(/pilotlight restore/g) };
}

function replace(file: string) {
  copyFileSync(file, `${file}.copy`);
  renameSync(`${file}.copy`, file);
}

test.each<[string, (file: string) => void]>([
  ['deleted', (file) => rmSync(file)],
  ['replaced', replace],
  ['emptied', (file) => truncateSync(file)],
  ['cut short', (file) => truncateSync(file, 20_000)],
])('a server whose database is %s saves nothing, fails health and gives advice once', async (_, spoil) => {
  const { firm, job, file, advice } = await servingFirm();
  const comment = operationBy(firm.erin, 'add-comment', { workReportUid: job.uid, text: 'Bled' });
  spoil(file);

  expect(await firm.erin.post('/api/sync/push', { operations: [comment] })).toMatchObject(LOST);
  expect(await firm.admin.post('/api/customer', { lastName: 'Pike' })).toMatchObject(LOST);
  expect(await firm.stranger.get('/api/health')).toMatchObject(LOST);
  expect(advice()).toHaveLength(1);
});

test('health finds the loss on an idle server, and so does an import in its own thread', async () => {
  const { firm, file, advice } = await servingFirm();
  rmSync(file);
  expect(await firm.stranger.get('/api/health')).toMatchObject(LOST);
  expect(advice()).toHaveLength(1);
  expect(await firm.admin.post('/api/import/customers', importForm('Surname\nPike'))).toMatchObject(LOST);
});

test('damage that a list meets stops saves too', async () => {
  const { firm, advice } = await servingFirm();
  await firm.restart(() => zeroFirstPageOf(firm.dataDir, 'parts'));
  expect(await firm.admin.get('/api/inventory')).toMatchObject(LOST);
  expect(await firm.admin.post('/api/customer', { lastName: 'Pike' })).toMatchObject(LOST);
  expect(await firm.stranger.get('/api/health')).toMatchObject(LOST);
  expect(advice()).toHaveLength(1);
});

test('a database that a VACUUM has shrunk is not lost', async () => {
  const { firm, file } = await servingFirm();
  const other = connect(file);
  for (const statements of ['create table filler as select zeroblob(1e6)', 'drop table filler; vacuum']) {
    other.$client.exec(statements);
    emptyLog(other);
    await firm.addCustomer();
  }
  other.$client.close();
  expect((await firm.stranger.get('/api/health')).status).toBe(200);
});
