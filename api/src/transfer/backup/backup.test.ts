import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { firmToBackUp, scribbleOn } from '../../../test/backups.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { deleteCustomerFile } from '../../features/files/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { connect } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { writeMeta } from '../../store/meta.ts';
import { openToRead } from '../../store/soundness.ts';
import { databaseFile, openStore } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import { soundnessOf } from './durable-files.ts';
import { listedUploads } from './inspect.ts';
import { backupsIn } from './layout.ts';

function everyRecord({ $client: client }: Db) {
  const tables = client
    .prepare<[], string>("select name from sqlite_schema where type = 'table'")
    .pluck()
    .all();
  return Object.fromEntries(tables.map((name) => [name, client.prepare(`select * from "${name}"`).all()]));
}

test("a backup taken under writes restores into an empty folder with every record and every upload's checksum", async () => {
  const { firm, addFile, deleteFile, backUp, restore } = await firmToBackUp();
  const jobs = [await firm.addJob({ appuser_id: firm.erin.id })];
  const files = await Promise.all(Array.from({ length: 20 }, (_, index) => addFile(`Kept ${index}`)));
  const earlier = everyRecord(firm.store.db);

  let running = true;
  const keepUp = async (work: () => Promise<unknown>) => {
    while (running) await work();
  };
  const writers = [
    keepUp(async () => jobs.push(await firm.addJob())),
    keepUp(async () => files.push(await addFile(`Added ${files.length}`))),
    keepUp(async () => deleteFile(await addFile('Short-lived'))),
  ];
  const { backup, lost } = await backUp().finally(() => (running = false));
  await Promise.all(writers);

  const dataDir = scratchFolder();
  await restore({ dataDir });
  using restored = openToRead(dataDir);
  using taken = openToRead(backup);
  const records = everyRecord(restored);
  expect(jobs.length).toBeGreaterThan(1);
  const { meta = [], ...others } = everyRecord(taken);
  const holds = [
    { key: 'numbers-confirmed', value: 'no' },
    { key: 'email-held-since', value: String(firm.clock()) },
  ];
  expect(records).toEqual({ ...others, meta: [...meta, ...holds] });
  for (const table of [
    'customers',
    'work_reports',
    'visits',
    'users',
    'customer_files',
    'uploads',
    'history',
  ])
    expect(records[table]).toEqual(expect.arrayContaining(earlier[table]!));
  expect([lost, restored.$client.pragma('foreign_key_check')]).toEqual([[], []]);
  for (const upload of listedUploads(restored))
    expect(await soundnessOf(uploadFile(dataDir, upload.path), upload)).toBe('sound');
});

test('uploads deleted while it runs are left out with their rows', async () => {
  const { firm, addFile, backUp, restore } = await firmToBackUp();
  const files = await Promise.all(Array.from({ length: 30 }, (_, index) => addFile(`File ${index}`)));
  // Their bytes go now, and their rows once the backup is part of the way through its second listing.
  for (const file of files) rmSync(uploadFile(firm.dataDir, file.path));
  const kept = await addFile('Kept');
  let reports = 0;
  const progress = () => {
    if (++reports !== files.length + 3) return;
    runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
      for (const file of files) deleteCustomerFile(write, file.id);
    });
  };
  const { backup, lost } = await backUp({ progress });
  using taken = openToRead(backup);
  expect([lost, [...listedUploads(taken)].map((upload) => upload.path)]).toEqual([[], [kept.path]]);
  expect((await restore({ dataDir: scratchFolder() })).lostUploads).toBe(0);
});

test('a write after every step does not start the copy of the database again', async () => {
  const { firm, backUp } = await firmToBackUp();
  writeMeta(firm.store.db, 'ballast', 'x'.repeat(20e6));
  const steps: number[] = [];
  await backUp({
    progress(line) {
      if (!line.startsWith('Database')) return;
      steps.push(Number(/\d+/.exec(line)));
      if (steps.length < 10) writeMeta(firm.store.db, 'busy', String(steps.length));
    },
  });
  expect(steps.length).toBeGreaterThan(2);
  expect(steps).toEqual([...new Set(steps)].toSorted((a, b) => a - b));
});

test('it runs while an import holds the write lock, and Settings shows when', async () => {
  const { firm, folder, addFile, backUp } = await firmToBackUp();
  expect((await firm.admin.get('/api/backup/status')).body).toEqual({ last: null, fault: null });
  await addFile('12345');
  const importer = connect(databaseFile(firm.dataDir)).$client.exec('BEGIN IMMEDIATE');
  await backUp().finally(() => importer.close());
  expect((await firm.admin.get('/api/backup/status')).body).toMatchObject({
    last: { at: firm.clock(), folder, uploads: 1, uploadBytes: 5 },
    fault: null,
  });
});

test('a backup that Settings cannot be told of is still reported as made', async () => {
  const { firm, folder, backUp } = await firmToBackUp();
  mkdirSync(path.join(firm.dataDir, 'upkeep/last-backup.json.part'), { recursive: true });
  const { backup, notNoted } = await backUp();
  expect([await backupsIn(folder), notNoted]).toEqual([[backup], expect.stringContaining('EISDIR')]);
});

test('it copies only new uploads, and any whose earlier copy has gone bad', async () => {
  const { folder, addFile, backUp } = await firmToBackUp();
  const first = await addFile('First');
  await backUp();
  await addFile('Second');
  expect(await backUp()).toMatchObject({ uploads: 2, copied: 1, mended: 0 });

  scribbleOn(uploadFile(folder, first.path));
  expect((await backUp({ quick: true })).copied).toBe(0);
  expect(await backUp()).toMatchObject({ copied: 1, mended: 1 });
  expect(readFileSync(uploadFile(folder, first.path), 'utf8')).toBe('First');
});

test('it prunes old backups and the uploads that only they need, whatever the clock says, and nothing else', async () => {
  const { firm, folder, addFile, deleteFile, backUp } = await firmToBackUp();
  const theirOwn = ['notes.txt', 'uploads/ab/holiday.jpg', '2020-01-01/old.zip'].map((name) =>
    path.join(folder, name),
  );
  for (const file of theirOwn) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, 'Not ours');
  }
  const file = await addFile('Deleted later');
  await backUp({ keep: 2 });
  await deleteFile(file);
  firm.setTime(firm.clock() - 1e9);

  const second = await backUp({ keep: 2 });
  expect(existsSync(uploadFile(folder, file.path))).toBe(true);
  const third = await backUp({ keep: 2 });
  expect(existsSync(uploadFile(folder, file.path))).toBe(false);
  expect(await backupsIn(folder)).toEqual([third.backup, second.backup]);
  expect(theirOwn.filter(existsSync)).toEqual(theirOwn);
});

test('an upload that the server has lost is reported, and the rest is still backed up and restorable', async () => {
  const { firm, addFile, backUp, restore } = await firmToBackUp();
  const [missing, damaged] = [await addFile('Missing'), await addFile('Damaged'), await addFile('Sound')];
  rmSync(uploadFile(firm.dataDir, missing.path));
  scribbleOn(uploadFile(firm.dataDir, damaged.path));

  expect((await backUp()).uploads).toBe(1);
  expect((await firm.admin.get('/api/backup/status')).body.fault.reason).toContain('missing or damaged');
  expect((await restore({ dataDir: scratchFolder() })).lostUploads).toBe(2);
});

test('a damaged database makes no backup and prunes none', async () => {
  const { firm, folder, backUp } = await firmToBackUp();
  const { backup } = await backUp();
  const page = firm.store.db.$client
    .prepare("select rootpage from sqlite_schema where name = 'visits'")
    .pluck()
    .get();
  await firm.restart(() => scribbleOn(databaseFile(firm.dataDir), (Number(page) - 1) * 4096, 100));

  await expect(backUp({ keep: 1 })).rejects.toThrow('The database is damaged');
  expect(await backupsIn(folder)).toEqual([backup]);
  const { last, fault } = (await firm.admin.get('/api/backup/status')).body;
  expect([last.at, fault.reason]).toEqual([firm.clock(), expect.stringContaining('damaged')]);
});

test('it refuses the data folder itself, the backups of other data, an empty data folder and a second run', async () => {
  const { firm, backUp } = await firmToBackUp();
  await expect(backUp({ folder: firm.dataDir })).rejects.toThrow('a folder of their own');
  const first = backUp();
  await expect(backUp()).rejects.toThrow('already running');
  await first;

  const dataDir = scratchFolder();
  await expect(backUp({ dataDir })).rejects.toThrow('There is no database');
  openStore({ dataDir }).close();
  await expect(backUp({ dataDir })).rejects.toThrow('holds backups of other data');
});
