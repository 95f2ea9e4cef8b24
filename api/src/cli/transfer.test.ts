import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { builtModule } from '../../../scripts/tasks/prepare.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { requireDemoDatabase } from '../demo/folder.ts';

test('the commands name each problem, fail with it, and import into a folder that the demo can serve', () => {
  const cwd = scratchFolder();
  const main = builtModule('main');
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [main, ...args], { cwd, env: {}, encoding: 'utf8' });
  writeFileSync(path.join(cwd, 'list.csv'), 'Surname,Pay day,Shoe size\nPike,1,9\nRoe,45,7\n');

  const refused = run('import', 'customers', 'list.csv', '--dry-run');
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Row 3, Pay day: "45" must be'),
  });
  expect(existsSync(path.join(cwd, 'data'))).toBe(false);

  const imported = run('import', 'customers', 'list.csv', '--skip-bad-rows');
  expect(imported.stdout).toContain(
    'Imported: 1 created, 0 updated, 0 unchanged.\nIgnored columns: Shoe size',
  );
  requireDemoDatabase(path.join(cwd, 'data/demo'));

  writeFileSync(path.join(cwd, 'jobs.csv'), 'Customer,Date,Type\nPike,01/02/2020,Service\n');
  expect(run('import', 'jobs', 'jobs.csv').stdout).toMatch(/1 customer are behind.*--update-dates/);
  expect(run('import', 'jobs', 'jobs.csv', '--update-dates').stdout).toContain(
    'Brought the service dates of 1 customer up to date.',
  );

  expect(run('export', 'out')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('customers.csv: 1 row'),
  });
  expect(readFileSync(path.join(cwd, 'out/customers.csv'), 'utf8')).toContain('Pike');
});
