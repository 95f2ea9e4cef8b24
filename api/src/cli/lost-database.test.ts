import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { firmToBackUp, scribbleOn, zeroFirstPageOf } from '../../test/backups.ts';
import { programOn } from '../../test/program.ts';
import type { Program } from '../../test/program.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { isNewFolder } from '../store/folder-state.ts';
import { openToRead } from '../store/soundness.ts';
import { databaseFile, openStore } from '../store/store.ts';
import { uploadFile } from '../store/uploads.ts';
import { backupsIn } from '../transfer/backup/layout.ts';

function firstOf(dataDir: string, query: string) {
  using db = openToRead(dataDir);
  return db.$client.prepare(query).pluck().get();
}

/** A stopped firm with a customer, a file and a backup. */
async function backedUpFirm() {
  const { firm, folder, addFile, backUp } = await firmToBackUp();
  const file = await addFile('Certificate');
  await backUp();
  const program = await programOn({ real: true });
  await firm.restart(() => cpSync(firm.dataDir, program.dataDir, { recursive: true }));

  /** Runs the command that `output` gives, as its reader would. */
  async function expectAdviceToWork(output: string) {
    const [, ...args] = /^ +(pilotlight .*)$/m.exec(output)![1]!.split(' ');
    expect(await program.run(...args)).toMatchObject({ status: 0 });
    expect(await program.run('serve')).toMatchObject({ status: 0 });
    expect(firstOf(program.dataDir, 'select last_name from customers')).toBe('Ashworth');
    expect(readFileSync(uploadFile(program.dataDir, file.path), 'utf8')).toBe('Certificate');
  }
  return { program, folder, expectAdviceToWork };
}

async function refusal(program: Program, fault: string, ...args: string[]) {
  const { status, output } = await program.run(...args);
  expect({ args, status, output }).toEqual({
    args,
    status: 1,
    output: expect.stringMatching(new RegExp(`is ${fault}[^]*pilotlight restore`)),
  });
  return output;
}

test('every command refuses a folder whose database was deleted, and the advice brings the firm back', async () => {
  const { program, folder, expectAdviceToWork } = await backedUpFirm();
  const backups = await backupsIn(folder);
  rmSync(databaseFile(program.dataDir));
  writeFileSync(path.join(program.cwd, 'list.csv'), 'Surname\nPike\n');

  for (const command of [
    'import customers list.csv',
    'import customers list.csv --dry-run',
    'export out',
    'demo-data',
    `backup ${folder} --keep 1`,
    'check',
  ])
    await refusal(program, 'missing', ...command.split(' '));
  await refusal(await programOn({ dataDir: program.dataDir }), 'missing', 'serve');
  expect(await backupsIn(folder)).toEqual(backups);
  await expectAdviceToWork(await refusal(program, 'missing', 'serve'));
});

function scribbleOnVisits(file: string) {
  const page = firstOf(path.dirname(file), "select rootpage from sqlite_schema where name = 'visits'");
  scribbleOn(file, (Number(page) - 1) * 4096, 100);
}

test.each<[string, string, (file: string) => void]>([
  ['has no bytes', 'an empty file', (file) => truncateSync(file)],
  ['is cut short', 'damaged', (file) => truncateSync(file, 20_000)],
  ['has a bad page that starting does not need', 'damaged', scribbleOnVisits],
])('a database that %s is refused and left as it is, and the advice works', async (_, fault, spoil) => {
  const { program, expectAdviceToWork } = await backedUpFirm();
  const file = databaseFile(program.dataDir);
  spoil(file);
  const spoilt = readFileSync(file);

  await refusal(program, fault, 'check');
  const output = await refusal(program, fault, 'serve');
  expect(readFileSync(file).equals(spoilt)).toBe(true);
  await expectAdviceToWork(output);
});

test('an export from a damaged database keeps what it could read, names what it could not, and fails', async () => {
  const { program } = await backedUpFirm();
  for (const table of ['history', 'parts']) zeroFirstPageOf(program.dataDir, table);
  const exported = (name: string) => readFileSync(path.join(program.cwd, 'out', name), 'utf8');

  const output = await refusal(program, 'damaged', 'export', 'out');
  expect(output).toContain(exported('INCOMPLETE.txt'));
  expect(output.match(/\S+(?= stops after)/g)).toEqual(['inventory.csv', 'history.csv']);
  expect(exported('customers.csv')).toContain('Ashworth');
  expect(exported('users.csv')).toContain('Erin Evans');
  expect(exported('uploads/1 Ashworth/a.txt')).toBe('Certificate');
});

test('a restore that is killed before each of its later renames is refused, and finished by the next', async () => {
  const { program, folder, expectAdviceToWork } = await backedUpFirm();
  const top = path.basename(program.dataDir);
  let output = '';
  for (const target of ['set-aside/.*/uploads$', `${top}/uploads$`, `${top}/pilotlight.sqlite$`]) {
    const killed = await program.runKilledBeforeRenaming(new RegExp(target), 'restore', folder);
    expect(killed.status).toBe('SIGKILL');
    output = await refusal(program, 'missing', 'serve');
  }
  await expectAdviceToWork(output);
});

test.each([
  ['a real firm', true],
  ['the demo', false],
])('the first start of %s can be killed, and the next one works', async (_, real) => {
  const program = await programOn({ real });
  const lastStep = new RegExp(`${path.basename(program.dataDir)}/pilotlight.sqlite$`);
  const first = real ? ['serve'] : ['demo-data', '--customers', '0'];
  expect((await program.runKilledBeforeRenaming(lastStep, ...first)).status).toBe('SIGKILL');
  expect(await program.run(...first)).toMatchObject({ status: 0 });

  rmSync(databaseFile(program.dataDir));
  await refusal(program, 'missing', 'serve');
});

test("a folder with nothing but release 0.1.0's lock file has lost its database, and one with a person's own files is new", () => {
  const dataDir = scratchFolder();
  writeFileSync(path.join(dataDir, '.env'), '');
  cpSync(scratchFolder(), path.join(dataDir, 'uploads'), { recursive: true });
  expect(isNewFolder(dataDir)).toBe(true);

  writeFileSync(path.join(dataDir, 'pilotlight.lock'), '');
  expect(() => openStore({ dataDir })).toThrow('The database is missing');
  expect(readdirSync(dataDir)).not.toContain('pilotlight.sqlite');
});

test('a new folder that a restore failed to fill does not start as an empty firm', async () => {
  const { backUp, restore } = await firmToBackUp();
  scribbleOn(databaseFile((await backUp()).backup));
  const dataDir = scratchFolder();
  await expect(restore({ dataDir })).rejects.toThrow('is damaged');
  expect(() => openStore({ dataDir })).toThrow('The database is missing');
});

test.each(['serve', 'import customers list.csv'])(
  '%s says when it has made a new database',
  async (command) => {
    const { dataDir, cwd, run } = await programOn({ real: true });
    writeFileSync(path.join(cwd, 'list.csv'), 'Surname\nPike\n');
    const saying = expect.stringContaining(`no database in ${dataDir}, so a new, empty one was made`);
    expect((await run('import', 'customers', 'list.csv', '--dry-run')).output).toContain(
      'against an empty firm',
    );
    expect(await run(...command.split(' '))).toEqual({ status: 0, output: saying });
    expect(await run(...command.split(' '))).toEqual({
      status: 0,
      output: expect.not.stringContaining('no database'),
    });
  },
);
