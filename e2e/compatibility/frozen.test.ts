import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { describe, expect, test } from 'vitest';
import { connect } from '../../api/src/store/database.ts';
import { databaseFile } from '../../api/src/store/store.ts';
import { restore } from '../../api/src/transfer/backup/restore.ts';
import { startFirm } from '../../api/test/firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import { pushAs, uploadAs } from '../../api/test/operations.ts';
import { scratchFolder } from '../../api/test/scratch-folder.ts';
import { heldChecksums } from '../../web/src/offline/bytes.ts';
import { downloadBytes } from '../../web/src/offline/downloads.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';
import { browserFrom } from './browser-dump.ts';
import { officeReplies } from './office-sample.ts';
import { signInSampleUser } from './sample.ts';
import { FIXTURES, frozenReleases, migrationChecksums, readFrozen } from './sets.ts';
import type { Requests } from './sets.ts';

const STRAY = 'On a job that has gone';

/** Today's server, on data that `fill` puts in its empty folder. */
async function serverOn(fill: (dataDir: string) => unknown) {
  const firm = await startFirm();
  await firm.restart(() => {
    rmSync(firm.dataDir, { recursive: true });
    return fill(firm.dataDir);
  });
  return { firm, user: await signInSampleUser(firm) };
}

async function parkedTexts(firm: TestFirm): Promise<string[]> {
  return (await firm.admin.get('/api/parked')).body[0].map((item: { text: string }) => item.text);
}

const uidsIn = (packs: CustomerPack[]): string[] =>
  packs
    .flatMap((pack) =>
      Object.values(pack)
        .flat()
        .flatMap((row) => row.uid || []),
    )
    .toSorted((a, b) => a.localeCompare(b));

test("a visit booked under 0.1.0 takes its kind of work's usual length", async () => {
  const { firm } = await serverOn((dataDir) => {
    cpSync(path.join(FIXTURES, '0.1.0', 'server'), dataDir, { recursive: true });
    const { $client } = connect(databaseFile(dataDir));
    $client.exec("update work_reports set type_of_work = 'Install'").close();
  });
  const lengths = firm.store.db.$client.prepare('select distinct duration_minutes from visits').pluck().all();
  expect(lengths).toEqual([480]);
});

test('at least one release is frozen', () => {
  expect(frozenReleases()).not.toEqual([]);
});

describe.each(frozenReleases())('from release %s', (release) => {
  const requests: Requests = JSON.parse(readFrozen(release, 'requests.json'));
  const copy = (name: string, to: string) =>
    cpSync(path.join(FIXTURES, release, name), to, { recursive: true });
  const frozenServer = () => serverOn((dataDir) => copy('server', dataDir));
  const frozenBrowser = () => browserFrom(readFrozen(release, 'browser.json'));

  test('no migration has been edited, removed or reordered', () => {
    const frozen = readFrozen(release, 'migrations.txt').trim().split('\n');
    expect(
      migrationChecksums().slice(0, frozen.length),
      'Firms have already run these. Put it back as it was, and make the change in a new migration',
    ).toEqual(frozen);
  });

  test("the server's database opens, with its rows, parked work and uploads", async () => {
    const { firm, user } = await frozenServer();
    const [old, fresh] = [deviceAt(firm, user, { indexedDB: await frozenBrowser() }), deviceAt(firm, user)];
    await syncFully(fresh);
    await downloadBytes(fresh, Infinity);

    const frozenPacks = (await old.replica.packs.where('key').startsWith('customer:').toArray()).map(
      ({ data }) => data,
    );
    expect(uidsIn((await readView(fresh)).customers)).toEqual(
      expect.arrayContaining(uidsIn(frozenPacks as CustomerPack[])),
    );
    expect((await heldChecksums(fresh)).size).toBeGreaterThan(1);
    expect([...(await heldChecksums(old))]).toEqual(
      expect.arrayContaining([...(await heldChecksums(fresh))]),
    );
    expect(await parkedTexts(firm)).toEqual([STRAY]);
  });

  // 0.1.0 had no such records.
  test.runIf(release !== '0.1.0')(
    "the office's invoices, quotes, PDFs and waiting emails read as they did",
    async () => {
      const frozen = JSON.parse(readFrozen(release, 'office.json'));
      const { firm } = await frozenServer();
      expect(await officeReplies(firm, Object.keys(frozen))).toMatchObject(frozen);
    },
  );

  test('rule 16: the old app can still pull, and each of its operations is applied', async () => {
    const { user } = await frozenServer();
    expect((await user.post('/api/sync/pull', requests.pull)).body.remaining).toBe(0);
    for (const { operation, base64 } of requests.operations) {
      const [result] = base64
        ? (await uploadAs(user, operation, new File([Buffer.from(base64, 'base64')], 'upload'))).body.results
        : await pushAs(user, operation);
      expect({ name: operation.name, ...result }).toEqual({
        name: operation.name,
        id: operation.id,
        outcome: 'applied',
      });
    }
  });

  test("rule 17: a phone's databases open offline with its work and draft, and then sync", async () => {
    const { firm, user } = await frozenServer();
    const device = deviceAt(firm, user, { indexedDB: await frozenBrowser() });
    const offline = await readView(device);
    expect(offline.pending.map((queued) => queued.operation)).toEqual(
      requests.operations.map((each) => each.operation),
    );
    expect(await device.outbox.drafts.toArray()).toMatchObject([{ text: 'Half a sent' }]);

    await syncFully(device);
    const online = await readView(device);
    expect(online.pending).toEqual([]);
    expect(await parkedTexts(firm)).toEqual([STRAY]);
    for (const pack of offline.customers) {
      expect(
        Object.keys(pack),
        'Screens read old packs until the next pull, so a new list needs a default',
      ).toEqual(expect.arrayContaining(Object.keys(online.customers[0]!)));
    }
  });

  test("rule 18: its backup restores, and the phone's sent log brings the later work back", async () => {
    const folder = scratchFolder();
    copy('backup', folder);
    const { firm, user } = await serverOn((dataDir) => restore({ dataDir, folder, progress() {} }));
    const device = deviceAt(firm, user, { indexedDB: await frozenBrowser() });
    const shown = uidsIn((await readView(device)).customers);
    const applied = await device.outbox.operations
      .filter((queued) => queued.acknowledged?.parked === false)
      .count();
    expect(await parkedTexts(firm)).toEqual([]);

    await syncFully(device);
    expect(uidsIn((await readView(device)).customers)).toEqual(expect.arrayContaining(shown));
    expect(await parkedTexts(firm)).toEqual([STRAY]);
    const [notices] = (await firm.admin.get('/api/notices?size=1000')).body;
    expect(notices.filter(({ kind }: { kind: string }) => kind === 'recovered')).toHaveLength(applied);
  });
});
