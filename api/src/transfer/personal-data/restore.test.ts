import { copyFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { expect, test } from 'vitest';
import { firmToBackUp } from '../../../test/backups.ts';
import { callOutBy } from '../../../test/call-outs.ts';
import { startFirm } from '../../../test/firm.ts';
import { forget, livedInHome, marked, markedHome, previewOf, tracesIn } from '../../../test/forgetting.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { forgetCustomer } from '../../features/forgetting/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { openToRead } from '../../store/soundness.ts';
import { databaseFile } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { upkeepFolder } from '../backup/layout.ts';

test('a restore forgets them again before the server starts, even when the database had been lost', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { customer } = await livedInHome(firm);
  await backUp();
  await forget(firm, customer);

  await firm.restart(async () => {
    rmSync(databaseFile(firm.dataDir));
    await restore();
    expect(tracesIn(firm.dataDir)).toEqual([]);
  });
  expect((await firm.admin.get(`/api/customer/${customer.id}`)).body.lastName).toBe(FORGOTTEN_NAME);
});

test('with the list lost too, a later backup says who was forgotten', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { customer } = await markedHome(firm);
  const { backup } = await backUp();
  await forget(firm, customer);
  firm.setTime(firm.clock() + 60_000);
  await backUp();

  await firm.restart(async () => {
    for (const lost of [databaseFile(firm.dataDir), upkeepFolder(firm.dataDir)])
      rmSync(lost, { recursive: true });
    await restore({ folder: backup });
  });
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a database that is put back by hand forgets them at the next start', async () => {
  const firm = await startFirm();
  const { customer } = await livedInHome(firm);
  const copy = path.join(scratchFolder(), 'copy');
  await firm.restart(() => copyFileSync(databaseFile(firm.dataDir), copy));
  await forget(firm, customer);

  await firm.restart(() => copyFileSync(copy, databaseFile(firm.dataDir)));
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('after a restore from before they existed, the call-out that made them comes back as a figure', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { admin, erin } = firm;
  await backUp();
  const typed = { lastName: marked('name'), address: marked('address'), postcode: '', phone: '' };
  const callOut = callOutBy(erin, { customer: typed, fault: marked('fault') });
  const { workReportUid } = callOut.args;
  const sent = [callOut, operationBy(erin, 'add-comment', { workReportUid, text: marked('comment') })];
  await pushAs(erin, ...sent);
  const [[{ customer_id: id }]] = (await admin.get('/api/followUp/callOuts')).body;
  await forget(firm, { id });

  await firm.restart(restore);
  const results = await pushAs(erin, ...sent.map((each) => ({ ...each, resent: true })));
  expect(results).toMatchObject([{ outcome: 'applied' }, { outcome: 'applied' }]);
  expect((await admin.get('/api/items/')).body[0]).toMatchObject([
    { uid: workReportUid, name: FORGOTTEN_NAME },
  ]);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a job that became theirs after the backup is erased again, and its first customer is not', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { customer } = await markedHome(firm);
  const job = await firm.addJob({ comments: marked('misfiled') });
  await backUp();
  await firm.admin.put(`/api/items/${job.id}`, { customer_id: customer.id });
  await forget(firm, customer);

  await firm.restart(restore);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect((await firm.admin.get(`/api/customer/${job.customer_id}`)).body.lastName).toBe('Ashworth');
});

test('a server that was killed before it had wiped does so at its next start', async () => {
  const firm = await startFirm();
  const { customer } = await livedInHome(firm);
  runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
    forgetCustomer(write, customer.id),
  );
  expect((await previewOf(firm, customer)).isWiping).toBe(true);
  expect(tracesIn(firm.dataDir)).not.toEqual([]);

  await firm.restart();
  expect((await previewOf(firm, customer)).isWiping).toBe(false);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('while a backup holds the old pages, the office is told that the wipe is unfinished', async () => {
  const firm = await startFirm();
  const { customer } = await markedHome(firm);
  {
    using backup = openToRead(firm.dataDir);
    backup.$client.exec('begin; select count(*) from customers');
    const { status, body } = await forget(firm, customer);
    expect([status, body.detail]).toEqual([503, expect.stringContaining('not yet wiped')]);
    expect((await previewOf(firm, customer)).isWiping).toBe(true);
  }
  expect((await forget(firm, customer)).status).toBe(200);
  expect(tracesIn(firm.dataDir)).toEqual([]);
}, 30_000);
