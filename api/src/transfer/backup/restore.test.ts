import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { firmToBackUp, scribbleOn } from '../../../test/backups.ts';
import { phoneOf, setActive } from '../../../test/devices.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { holdDataFolder } from '../../store/folder-lock.ts';
import { openToRead } from '../../store/soundness.ts';
import { databaseFile, openStore } from '../../store/store.ts';
import { customers } from '../../store/tables/customers.ts';
import { uploadFile } from '../../store/uploads.ts';
import { manifestFile } from './layout.ts';

function namesIn(folder: string) {
  using db = openToRead(folder);
  return db
    .select()
    .from(customers)
    .all()
    .map((customer) => customer.lastName);
}

test('it takes the newest backup, and sets the current data aside whole', async () => {
  const { firm, addFile, backUp, restore } = await firmToBackUp();
  await backUp();
  await firm.addCustomer({ lastName: 'Backed up' });
  await backUp();
  await firm.addCustomer({ lastName: 'Later' });
  const later = await addFile('Later');

  let aside = '';
  await firm.restart(async () => (aside = (await restore()).setAside!));
  expect(namesIn(firm.dataDir)).toEqual(['Ashworth', 'Backed up']);
  expect(namesIn(aside)).toEqual(['Ashworth', 'Backed up', 'Later']);
  expect(readFileSync(uploadFile(aside, later.path), 'utf8')).toBe('Later');
});

test('it refuses a running server, a command that has the database open, and a folder with no backup', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  await expect(restore()).rejects.toThrow('There is no backup in');
  await backUp();
  await expect(restore({ name: '../other' })).rejects.toThrow('There is no backup called ../other');
  const release = holdDataFolder(firm.dataDir);
  await expect(restore()).rejects.toThrow('a running server');
  release();
  await expect(restore()).rejects.toThrow('open. Stop it first');
});

test('the path that a backup is given restores that backup, though there is a later one', async () => {
  const { firm, addFile, backUp, restore } = await firmToBackUp();
  const file = await addFile('Certificate');
  const { backup } = await backUp();
  await firm.addCustomer({ lastName: 'Later' });
  firm.setTime(firm.clock() + 1000);
  const later = path.basename((await backUp()).backup);

  const dataDir = scratchFolder();
  await expect(restore({ dataDir, folder: backup, name: later })).rejects.toThrow('names two backups');
  await restore({ dataDir, folder: backup });
  expect(namesIn(dataDir)).toEqual(['Ashworth']);
  expect(readFileSync(uploadFile(dataDir, file.path), 'utf8')).toBe('Certificate');
});

type Damage = (places: { backup: string; upload: string }) => void;

test.each<[string, Damage]>([
  ['its database is damaged', ({ backup }) => scribbleOn(databaseFile(backup), 9000)],
  ['its database is missing', ({ backup }) => rmSync(databaseFile(backup))],
  ['its manifest is missing or cannot be read', ({ backup }) => writeFileSync(manifestFile(backup), '{')],
  ['is damaged\\nNothing', ({ upload }) => scribbleOn(upload)],
  ['is missing\\nNothing', ({ upload }) => rmSync(upload)],
])('a damaged backup is refused with "%s", and the one before can be named', async (fault, damage) => {
  const { folder, addFile, backUp, restore } = await firmToBackUp();
  const name = path.basename((await backUp()).backup);
  const file = await addFile('Certificate');
  damage({ backup: (await backUp()).backup, upload: uploadFile(folder, file.path) });
  const dataDir = scratchFolder();
  openStore({ dataDir }).close();

  await expect(restore({ dataDir })).rejects.toThrow(new RegExp(`${fault}.*--backup ${name}`));
  expect(readdirSync(dataDir).toSorted()).toEqual(['pilotlight.lock', 'pilotlight.sqlite', 'upkeep']);
  expect(namesIn(dataDir)).toEqual([]);
  await restore({ dataDir, name });
  expect(namesIn(dataDir)).toEqual(['Ashworth']);
});

test('damaged uploads are named, and the rest can be restored, with any sound copy in the data folder', async () => {
  const { firm, folder, addFile, backUp, restore } = await firmToBackUp();
  const [sound, spare, gone] = [await addFile('Sound'), await addFile('Spare'), await addFile('Gone')];
  await backUp();
  await backUp();
  scribbleOn(uploadFile(folder, spare.path));
  rmSync(uploadFile(folder, gone.path));
  scribbleOn(uploadFile(firm.dataDir, gone.path));

  await firm.restart(async () => {
    const refusal = await restore().then(String, String);
    for (const text of [`${spare.path} is damaged`, `${gone.path} is missing`, '--skip-damaged-uploads'])
      expect(refusal).toContain(text);
    expect(refusal).not.toContain('--backup');
    expect(await restore({ skipDamagedUploads: true })).toMatchObject({
      rescuedUploads: 1,
      missingUploads: [uploadFile(firm.dataDir, gone.path)],
    });
  });
  const restored = [sound, spare].map((file) => readFileSync(uploadFile(firm.dataDir, file.path), 'utf8'));
  expect(restored).toEqual(['Sound', 'Spare']);
  expect(existsSync(uploadFile(firm.dataDir, gone.path))).toBe(false);
});

test('an upload that the disk cannot read counts as damaged', async () => {
  const { folder, addFile, backUp, restore } = await firmToBackUp();
  const file = await addFile('On a bad sector');
  await backUp();
  await using handle = await open(uploadFile(folder, file.path));
  const { ino } = await handle.stat();
  const handles: { read(...args: unknown[]): Promise<unknown> } = Object.getPrototypeOf(handle);
  const { read } = handles;
  using _ = vi.spyOn(handles, 'read').mockImplementation(async function (this: typeof handle, ...args) {
    if ((await this.stat()).ino === ino) throw Object.assign(new Error('i/o error'), { code: 'EIO' });
    return read.apply(this, args);
  });
  const { missingUploads } = await restore({ dataDir: scratchFolder(), skipDamagedUploads: true });
  expect(missingUploads).toEqual([expect.stringContaining(file.path)]);
});

test('a backup from a newer release is refused', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  firm.store.db.$client.exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9e15)");
  await backUp();
  await expect(restore({ dataDir: scratchFolder() })).rejects.toThrow('made by a newer release');
});

test.each<[string, (dataDir: string) => void]>([
  ['sound', (dataDir) => rmSync(path.join(dataDir, 'upkeep'), { recursive: true })],
  ['corrupt', (dataDir) => scribbleOn(databaseFile(dataDir), 0, 8192)],
  ['gone', (dataDir) => rmSync(databaseFile(dataDir))],
])('when the current database is %s, whoever was shut out since the backup stays out', async (_, spoil) => {
  const { firm, backUp, restore } = await firmToBackUp();
  const [known, innocent] = [await phoneOf(firm, firm.erin), await phoneOf(firm, firm.erin)];
  await backUp();
  const [leaver, newcomer] = [
    await firm.person('Lee Leaver', ['admin']),
    await firm.person('Nia New', ['engineer']),
  ];
  const [leavers, newcomers] = [await phoneOf(firm, leaver), await phoneOf(firm, newcomer)];
  for (const phone of [known, newcomers]) await phone.revoke();
  for (const person of [firm.femi, leaver]) await setActive(firm, person, false);

  await firm.restart(() => {
    spoil(firm.dataDir);
    return restore();
  });

  for (const person of [firm.femi, leaver])
    expect((await person.get('/api/me')).body.code).toBe('deactivated');
  for (const phone of [known, newcomers]) expect((await phone.report()).body.code).toBe('device-revoked');
  expect(await leavers.standing()).toEqual({ mustClear: true });
  expect([(await innocent.report()).status, (await newcomer.get('/api/me')).status]).toEqual([200, 200]);
});
