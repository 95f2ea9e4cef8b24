import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { emailedHomes } from '../../../test/emailed-homes.ts';
import { forget, marked, tracesIn } from '../../../test/forgetting.ts';
import { beforeItGoes } from '../../../test/mail.ts';
import { invoiced } from '../../../test/money.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { databaseFile } from '../../store/store.ts';
import { backUp } from './backup.ts';
import { firmUid } from './inspect.ts';
import { upkeepFolder } from './layout.ts';
import { restore } from './restore.ts';

async function backedUpFirm() {
  const made = await emailedHomes();
  const { firm } = made;
  const usual = { dataDir: firm.dataDir, folder: scratchFolder(), clock: firm.clock, progress() {} };
  return {
    ...made,
    noteFile: path.join(upkeepFolder(firm.dataDir), `emails-${firmUid(firm.store.db)}.jsonl`),
    backUp: () => backUp(usual),
    restoreWithout: (lost: (dataDir: string) => string) =>
      firm.restart(async () => {
        rmSync(lost(firm.dataDir), { recursive: true });
        await restore(usual);
      }),
  };
}

test.each([
  ['the database', databaseFile],
  ['the notes', upkeepFolder],
])('with %s lost, a restore sends nothing twice and undoes no opt-out', async (_, lost) => {
  const { firm, admin, agent, customer, dueHome, remind, whoGotOne, messages, ...made } =
    await backedUpFirm();
  const [waiting, leaver] = [
    await dueHome('Waiting'),
    await dueHome('Leaver', { lastService: '2026-01-01' }),
  ];
  await dueHome('Later');
  await dueHome('Let', { account_id: agent.id });
  await invoiced(firm, { customer_id: customer.id });
  firm.setTime('2026-07-25T09:00:00Z');
  await beforeItGoes(firm, () => remind({ customer_id: waiting.id }), made.backUp);
  await remind();
  expect((await admin.post('/api/invoices/chase', {})).body.queued).toBe(1);
  expect(await whoGotOne()).toHaveLength(4);
  await admin.put(`/api/customer/${leaver.id}`, { noReminders: true });
  await admin.put(`/api/accounts/${agent.id}`, { noReminders: true });

  await made.restoreWithout(lost);
  expect((await messages()).map(({ state, sentBy }: any) => [state, sentBy])).toEqual(
    Array(4).fill(['sent', admin.name]),
  );
  expect((await admin.get(`/api/customer/${leaver.id}`)).body.noReminders).toBe(1);
  expect((await admin.get(`/api/accounts/${agent.id}`)).body.noReminders).toBe(1);
  await admin.put(`/api/accounts/${agent.id}`, { noReminders: false });
  expect(await remind()).toEqual({ queued: 0, skipped: 3 });
  expect((await admin.post('/api/invoices/chase', {})).body).toEqual({ queued: 0, skipped: 1 });
  expect((await admin.post('/api/messages/release', { send: true })).body).toEqual({ messages: 0 });
});

test('one that was withdrawn since stays so, and one that was only put off is held', async () => {
  const { firm, admin, mail, dueHome, remind, delivered, messages, ...made } = await backedUpFirm();
  await dueHome('Ash');
  await dueHome('Elm');
  mail.refuse = () => 450;
  await beforeItGoes(firm, remind, made.backUp);
  await delivered();
  await admin.post('/api/messages/1/withdraw');
  await made.restoreWithout(upkeepFolder);
  expect(await messages()).toMatchObject([{ state: 'withdrawn' }, { state: 'held' }]);
});

test('one whose answer was never noted may not have gone', async () => {
  const { firm, dueHome, remind, delivered, messages, noteFile, ...made } = await backedUpFirm();
  await dueHome('Ash');
  await beforeItGoes(firm, remind, made.backUp);
  await delivered();
  const cutShort = readFileSync(noteFile, 'utf8').slice(0, -20);
  writeFileSync(noteFile, cutShort);
  await made.restoreWithout(databaseFile);
  expect(await messages()).toMatchObject([{ state: 'unsure', needsAttention: 1 }]);
});

test("a forgotten person's do not come back, nor land on whoever has a lost customer's id", async () => {
  const { firm, dueHome, remind, delivered, messages, ...made } = await backedUpFirm();
  const gone = await dueHome(marked('name'));
  await made.backUp();
  const lost = await dueHome('Lost');
  await remind();
  expect(await delivered()).toHaveLength(2);
  await forget(firm, gone);
  await made.restoreWithout(databaseFile);
  expect((await dueHome('New')).id).toBe(lost.id);
  await firm.restart();
  expect(await messages()).toEqual([]);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a database that is put back by hand learns the same before anything is sent', async () => {
  const { firm, admin, dueHome, remind, whoGotOne, messages, noteFile } = await backedUpFirm();
  const home = await dueHome('Ash');
  const copy = path.join(scratchFolder(), 'copy');
  await beforeItGoes(firm, remind, () => firm.restart(() => copyFileSync(databaseFile(firm.dataDir), copy)));
  await whoGotOne();
  await admin.put(`/api/customer/${home.id}`, { noReminders: true });
  await firm.restart(() => copyFileSync(copy, databaseFile(firm.dataDir)));
  expect(await messages()).toMatchObject([{ state: 'sent' }]);
  expect((await admin.get(`/api/customer/${home.id}`)).body.noReminders).toBe(1);
  expect(readFileSync(noteFile, 'utf8')).not.toMatch(/Ash|@/);

  await admin.put(`/api/customer/${home.id}`, { noReminders: false });
  firm.setTime('2026-10-01T09:00:00Z');
  await firm.restart();
  expect((await admin.get(`/api/customer/${home.id}`)).body.noReminders).toBe(0);
  expect(readFileSync(noteFile, 'utf8')).toBe('');
});
