import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { programOn } from '../../test/program.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { holdDataFolder } from '../store/folder-lock.ts';
import { databaseFile } from '../store/store.ts';

const RELEASED = path.join(import.meta.dirname, '../../../e2e/compatibility/fixtures/0.1.0/server');

test("no command upgrades the database under an older release's server, and with that stopped only a dry run does not", async () => {
  const { dataDir, cwd, run } = await programOn({ real: true });
  cpSync(RELEASED, dataDir, { recursive: true });
  writeFileSync(path.join(cwd, 'list.csv'), 'Surname\nPike\n');
  const stopServer = holdDataFolder(dataDir);

  for (const command of ['import customers list.csv --dry-run', 'import customers list.csv', 'export out']) {
    expect(await run(...command.split(' '))).toEqual({
      status: 1,
      output: expect.stringContaining('Restart the server, which upgrades it'),
    });
  }
  expect((await run('check')).output).toContain('will be upgraded at the next start');
  expect(await run('backup', scratchFolder())).toMatchObject({ status: 0 });

  stopServer();
  expect(await run('import', 'customers', 'list.csv', '--dry-run')).toEqual({
    status: 1,
    output: expect.stringMatching(/a dry run does not do.*pilotlight serve/),
  });
  expect(readFileSync(databaseFile(dataDir)).equals(readFileSync(databaseFile(RELEASED)))).toBe(true);
  expect(await run('export', 'out')).toEqual({
    status: 0,
    output: expect.stringContaining('Upgraded the database'),
  });
});
