import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { builtModule } from '../../../scripts/tasks/prepare.ts';
import { firmToBackUp, scribbleOn } from '../../test/backups.ts';
import { AUTH, newSigningKey } from '../../test/issuer.ts';
import { startMicrosoft } from '../../test/microsoft.ts';
import { invoiced, pay, tradingFirm } from '../../test/money.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { findPrintout } from '../features/printing/queries.ts';
import { readSettings } from '../platform/settings.ts';
import { databaseFile } from '../store/store.ts';
import { uploadFile } from '../store/uploads.ts';
import { backupsIn } from '../transfer/backup/layout.ts';
import { findings } from './check.ts';
import { folderAt } from './data-folder.ts';

async function run(dataDir: string, ...args: string[]) {
  const main = builtModule('main');
  const command = spawn(process.execPath, [main, ...args], {
    cwd: dataDir,
    env: { ...AUTH, DATA_DIR: dataDir },
  });
  const [output, errors, [status]] = await Promise.all([
    text(command.stdout),
    text(command.stderr),
    once(command, 'exit'),
  ]);
  return { status, output, errors };
}

test('a backup that is killed half-way leaves the last one to restore, and the next clears up after it', async () => {
  const { firm, folder, addFile, backUp } = await firmToBackUp();
  const { backup } = await backUp();
  await addFile('New');

  const script = `
    const { backUp } = await import(${JSON.stringify(new URL('../transfer/backup/backup.ts', import.meta.url))});
    const progress = (line) => line.startsWith('Verifying') && process.kill(process.pid, 'SIGKILL');
    await backUp({ dataDir: process.argv[1], folder: process.argv[2], progress });`;
  const killed = spawn(process.execPath, ['--input-type=module', '-e', script, firm.dataDir, folder]);
  expect(await once(killed, 'exit')).toEqual([null, 'SIGKILL']);
  expect(await backupsIn(folder)).toEqual([backup]);
  expect(await run(scratchFolder(), 'restore', folder)).toMatchObject({
    status: 0,
    output: expect.stringMatching(new RegExp(`Restored ${backup}.*confirms the next numbers.*INV-0001`, 's')),
  });

  const next = await backUp({ keep: 1 });
  expect(readdirSync(folder).toSorted()).toEqual([path.basename(next.backup), 'uploads']);
});

test('restore lists the uploads that it was told to go on without', async () => {
  const { folder, addFile, backUp } = await firmToBackUp();
  const [file, dataDir] = [await addFile('Photo'), scratchFolder()];
  await backUp();
  scribbleOn(uploadFile(folder, file.path));
  expect(await run(dataDir, 'restore', folder, '--skip-damaged-uploads')).toMatchObject({
    status: 0,
    output: expect.stringContaining(uploadFile(dataDir, file.path)),
  });
});

test('a command that fails says which data folder it used, gives the cause and exits non-zero', async () => {
  const dataDir = scratchFolder();
  expect(await run(dataDir, 'backup', scratchFolder())).toEqual({
    status: 1,
    output: expect.stringContaining(dataDir),
    errors: expect.stringContaining('There is no database'),
  });
});

test('a file given as the place for backups is refused in plain words', async () => {
  const dataDir = scratchFolder();
  const file = path.join(dataDir, 'backup.zip');
  writeFileSync(file, '');
  expect(await run(dataDir, 'restore', 'backup.zip')).toMatchObject({
    status: 1,
    errors: `The place for backups must be a folder, but ${file} is a file.\n`,
  });
  expect(() => folderAt(path.join(file, 'data'), 'DATA_DIR')).toThrow(`but ${file} is a file`);
  expect(folderAt(path.join(dataDir, 'new/data'), 'DATA_DIR')).toBe(path.join(dataDir, 'new/data'));
});

async function checker(dataDir: string) {
  const microsoft = await startMicrosoft();
  microsoft.keys = [(await newSigningKey('first')).jwk];
  const usual = { ...AUTH, AUTH_ISSUER: `${microsoft.url}/tenant-1/v2.0`, DATA_DIR: dataDir };
  async function toMend(env: object = {}) {
    const found = await Array.fromAsync(findings(readSettings({ ...usual, ...env }), () => {}));
    return found.filter(({ verdict }) => verdict === 'mend').map((one) => `${one.subject}: ${one.text}`);
  }
  return { microsoft, toMend };
}

test('check passes a new install without making anything, and names each fault in the sign-in settings', async () => {
  const parent = scratchFolder();
  const { microsoft, toMend } = await checker(path.join(parent, 'data'));
  expect([await toMend(), readdirSync(parent)]).toEqual([[], []]);

  expect(await toMend({ PUBLIC_URL: 'http://pilotlight.example' })).toEqual([
    expect.stringContaining('must use https'),
  ]);
  expect(await toMend({ AUTH_ISSUER: `${microsoft.url}/typo` })).toEqual([
    expect.stringContaining('answered 404'),
  ]);
  microsoft.discovery = { issuer: 'https://login.microsoftonline.com/{tenantid}/v2.0' };
  expect(await toMend()).toEqual([expect.stringContaining("with your tenant's id")]);
  microsoft.discovery = { issuer: 'https://other.example', token_endpoint: null };
  microsoft.keys = [];
  expect((await toMend()).join()).toMatch(/no token_endpoint.*calls itself https:\/\/other.*no RS256 key/);
});

test('check names real data opened as the demo, each missing or damaged upload, and a damaged database', async () => {
  const { firm, addFile } = await firmToBackUp();
  const { toMend } = await checker(firm.dataDir);
  const [missing, damaged] = [await addFile('Missing'), await addFile('Damaged')].map((file) =>
    uploadFile(firm.dataDir, file.path),
  );
  expect(await toMend()).toEqual([]);
  const asDemo = Object.fromEntries(Object.keys(AUTH).map((name) => [name, '']));
  expect(await toMend(asDemo)).toEqual([expect.stringContaining('was not made as a demo')]);

  rmSync(missing!);
  scribbleOn(damaged!);
  const said = (await toMend()).join();
  expect(said).toContain(`${missing} is missing`);
  expect(said).toContain(`${damaged} is damaged`);

  const dataDir = scratchFolder();
  await firm.store.db.$client.backup(databaseFile(dataDir));
  scribbleOn(databaseFile(dataDir), 0, 100);
  expect(await toMend({ DATA_DIR: dataDir })).toEqual([
    expect.stringMatching(/^Database: It is damaged.*restore/),
  ]);
});

test("check names each misstated balance, with advice that mends it, and an invoice's missing PDF", async () => {
  const { firm, admin } = await tradingFirm();
  const { toMend } = await checker(firm.dataDir);
  const [wrong, unlisted, paid] = [await invoiced(firm), await invoiced(firm), await invoiced(firm)];
  await pay(admin, paid, 120);
  firm.store.db.$client.exec(
    `update open_balances set balance_pence = 1; delete from open_balances where invoice_id = ${unlisted.id}`,
  );
  expect(await toMend()).toEqual([expect.stringContaining('on INV-0001, INV-0002. Record a payment of 1p')]);

  for (const invoice of [wrong, unlisted])
    await admin.post(`/api/payments/${(await pay(admin, invoice, 0.01)).id}/reverse`);
  const pdf = uploadFile(
    firm.dataDir,
    findPrintout(firm.store.db, { series: 'invoice', recordId: paid.id })!.path,
  );
  rmSync(pdf);
  expect(await toMend()).toEqual([expect.stringContaining(`${pdf} is missing`)]);
});
