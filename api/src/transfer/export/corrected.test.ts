import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto, storedRows } from '../../../test/importing.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from './export-firm.ts';

const CUSTOMERS =
  'First name,Surname,Address,Phone\n,Pike,1 Hihg St,\n,Roe,,07700 900001\nJohnn,oneill,2 Row,\n';

test.each([
  ['customers', 'Hihg', 'High', { id: 1, address: '1 High St' }],
  ['customers', '900001', '900999', { id: 2, phone: '07700 900999' }],
  ['customers', 'oneill', 'O’Neill', { id: 3, last_name: 'O’Neill' }],
  ['customers', 'Johnn', 'John', { id: 3, first_name: 'John' }],
  ['jobs', '03/04/2025', '03/04/2026', { id: 1, date_work_carried_out: '2026-04-03' }],
] as const)('an export of %s with %s corrected to %s updates that row', async (kind, wrong, right, row) => {
  const [firm, folder] = [await startFirm(), scratchFolder()];
  await importInto(firm, 'customers', CUSTOMERS);
  await importInto(firm, 'jobs', 'Customer ID,Date\n1,03/04/2025');
  exportFirm(firm.store, folder);
  const file = readFileSync(path.join(folder, `${kind}.csv`), 'utf8').replaceAll(wrong, right);
  expect(await importInto(firm, kind, file)).toMatchObject({ created: 0, updated: 1 });
  expect(storedRows(firm, kind === 'jobs' ? 'work_reports' : kind)[row.id - 1]).toMatchObject(row);
});

test.each([
  ['0026', 'Cannot be before 1950.'],
  ['2062', 'Cannot be more than 10 years ahead.'],
  ['2206', 'Cannot be more than 10 years ahead.'],
])('a date stored in %s imports back as it is, and cannot be newly set', async (year, message) => {
  const [firm, folder] = [await startFirm(), scratchFolder()];
  await firm.addJob({ workCarriedOut: 'Flue' });
  const day = `'${year}-04-03'`;
  firm.store.db.$client.exec(`
    update work_reports set date_work_carried_out = ${day}, date_work_end = ${day}, boiler_install_date = ${day};
    update customers set boiler_install_date = ${day}`);
  exportFirm(firm.store, folder);
  const exported = (kind: string) => readFileSync(path.join(folder, `${kind}.csv`), 'utf8');

  for (const kind of ['customers', 'jobs'] as const)
    expect(await importInto(firm, kind, exported(kind))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 1,
    });
  expect(await importInto(firm, 'jobs', exported('jobs').replace('Flue', 'Pump'))).toMatchObject({
    updated: 1,
  });
  for (const file of [
    `Customer ID,Date\n1,04/04/${year}`,
    `ID,Customer ID,Date,Work\n1,1,04/04/${year},Pump`,
  ])
    expect(await importInto(firm, 'jobs', file)).toMatchObject({ problems: [{ row: 2, message }] });
});

test('any other new date must be in a likely year', async () => {
  const file = 'Surname,Install date\nPike,03/04/0226\nRoe,03/04/2100\nGarth,03/04/1900';
  const refused = { column: 'Install date', message: 'Must be in a year from 1900 to 2099.' };
  expect(await importInto(await startFirm(), 'customers', file)).toMatchObject({
    problems: [refused, refused],
  });
});
