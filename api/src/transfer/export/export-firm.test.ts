import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { IMPORT_KINDS } from '@pilotlight/sync-protocol/wire/import';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { phoneOf } from '../../../test/devices.ts';
import { startFirm } from '../../../test/firm.ts';
import { finishedInstall, logCallOut } from '../../../test/follow-up.ts';
import { importInto, storedRows } from '../../../test/importing.ts';
import { imageForm } from '../../../test/permission-row.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { createCustomer } from '../../features/customers/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { safeName } from '../../platform/safe-name.ts';
import { openStore } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import { startCsv } from './csv-file.ts';
import { exportFirm } from './export-firm.ts';

const AWKWARD = [
  '=1+1',
  "'=1+1",
  "'quoted'",
  '+44 7700 900123',
  '- a, "b";\n\nc',
  '"Big", he said\nok',
  'N/A',
  '007',
  '7700900123',
  '12.0',
  'Total',
  'Łukasz 👨‍🔧',
];

async function awkwardFirm(texts: string[]) {
  const firm = await startFirm();
  for (const text of texts) {
    const { id } = await firm.addCustomer({
      lastName: text,
      phone: text,
      email: text,
      serialNumber: text,
      address: text,
      serviceCarePayment: 1250,
      currentCustomer: 0,
      lastService: '2026-04-03',
    });
    const job = await firm.addJob({
      customer_id: id,
      appuser_id: firm.erin.id,
      workCarriedOut: text,
      invoiceNumber: text,
    });
    await firm.addJob({
      customer_id: id,
      engineer: 'Femi Falade',
      typeOfWork: 'Install',
      boilerInstallDate: '2020-01-02',
    });
    await firm.erin.put(`/api/items/engineer/${job.id}`, { engComments: text });
    await firm.admin.create('/api/inventory', { part: text, partNumber: text, price: 0.05, stock: -2 });
  }
  return firm;
}

const rowsIn = (folder: string, name: string) =>
  parse<Record<string, string>>(readFileSync(path.join(folder, `${name}.csv`)), { bom: true, columns: true });

test('importing an export changes nothing, and gives an empty firm the same data', async () => {
  const texts = [
    ...AWKWARD,
    '2.12E+27',
    '#N/A',
    "'#N/A",
    '-',
    "'-",
    "'N/A",
    'none',
    `"Hot"\n${'a,'.repeat(30)}`,
  ];
  const [firm, empty] = [await awkwardFirm(texts), await startFirm()];
  const [folder, again] = [scratchFolder(), scratchFolder()];
  exportFirm(firm.store, folder);
  for (const kind of IMPORT_KINDS) {
    const file = readFileSync(path.join(folder, `${kind}.csv`));
    expect(await importInto(firm, kind, file)).toMatchObject({ created: 0, updated: 0, ignoredColumns: [] });
    await importInto(empty, kind, file);
  }
  exportFirm(empty.store, again);
  for (const kind of IMPORT_KINDS) expect(rowsIn(again, kind)).toEqual(rowsIn(folder, kind));
  expect(storedRows(empty, 'customers')).toEqual(storedRows(firm, 'customers'));
  expect(storedRows(empty, 'parts')).toEqual(storedRows(firm, 'parts'));
  expect(storedRows(empty, 'comments').map(({ text }) => text)).toEqual(texts);
});

test("the office's own downloads import back unchanged", async () => {
  const firm = await awkwardFirm([...AWKWARD, 'one\r\ntwo\u00a0three']);
  for (const [kind, url] of [
    ['customers', '/api/customerCSV'],
    ['jobs', '/api/itemCSV'],
  ] as const) {
    const reply = await importInto(firm, kind, (await firm.admin.get(url)).bytes);
    expect(reply).toMatchObject({ created: 0, updated: 0, unchanged: kind === 'jobs' ? 26 : 13 });
  }
});

test('a table that is added later is exported, and no secret is', async () => {
  const firm = await startFirm();
  await phoneOf(firm, firm.erin);
  const client = firm.store.db.$client;
  client.exec(`create table van_checks (note text, fuel_pence integer, checked_at integer, access_token text);
    insert into van_checks values ('=1', 1999, 0, 'hush')`);
  const folder = scratchFolder();
  exportFirm(firm.store, folder);
  expect(rowsIn(folder, 'van-checks')).toEqual([
    { note: "'=1", fuel_pounds: '19.99', checked_at: '1970-01-01T00:00:00.000Z' },
  ]);
  expect(rowsIn(folder, 'devices')).toHaveLength(1);
  const everything = readdirSync(folder)
    .map((name) => readFileSync(path.join(folder, name), 'utf8'))
    .join();
  for (const secret of [firm.store.signingKey, storedRows(firm, 'devices')[0].key_hash])
    expect(everything).not.toContain(secret);
  expect(() => exportFirm(firm.store, folder)).toThrow('not an empty folder');
});

test("call-outs, an install's ticks and what a visit says of a return are exported", async () => {
  const firm = await startFirm();
  const { job } = await finishedInstall(firm);
  const { reference } = logCallOut(firm, job);
  await firm.admin.post('/api/installs/tick', { item_id: job.id, warranty: 'done' });
  const folder = scratchFolder();
  exportFirm(firm.store, folder);
  expect(rowsIn(folder, 'call-outs')).toMatchObject([{ reference, seen: '0' }]);
  expect(rowsIn(folder, 'registrations')).toMatchObject([{ warranty: 'done', notification: 'to-do' }]);
  expect(rowsIn(folder, 'visits')).toMatchObject([
    { return_reason: '', return_part: '', return_minutes: '' },
  ]);
});

test('every upload is copied under its customer with a safe name, and one that is lost is reported', async () => {
  const firm = await startFirm();
  const customer = await firm.addCustomer({ lastName: '../A/B: Ltd.' });
  const job = await firm.addJob({ customer_id: customer.id });
  const addFile = (text: string) =>
    firm.admin.create(
      `/api/CustomerFiles?customer_id=${customer.id}`,
      formOf({ image: new File([text], '../../quote?.txt') }),
    );
  await addFile('first');
  await addFile('second');
  await firm.admin.create(`/api/wrimage?wr_id=${job.id}`, await imageForm());
  const gone = await addFile('third');
  rmSync(uploadFile(firm.dataDir, gone.path));

  const folder = scratchFolder();
  expect(exportFirm(firm.store, folder).lost).toMatchObject([{ path: gone.path }]);
  const names = rowsIn(folder, 'uploads').map((row) => row.exported_as!);
  expect(names).toEqual([
    'uploads/1 .. A B Ltd/quote.txt',
    'uploads/1 .. A B Ltd/quote (2).txt',
    expect.stringMatching(/^uploads\/1 .. A B Ltd\/job 1 2026-07-01\/.+\.(?:jpe?g|png)$/),
    '',
  ]);
  expect(readFileSync(path.join(folder, names[1]!), 'utf8')).toBe('second');
  expect(['..', 'NUL.txt', `${'é'.repeat(300)}.pdf`].map((name) => safeName(name))).toEqual([
    'file',
    '_NUL.txt',
    `${'é'.repeat(60)}.pdf`,
  ]);
});

test('an export is of one moment, whatever is written meanwhile', async () => {
  const firm = await startFirm();
  const office = openStore(firm);
  const { rows } = exportFirm(firm.store, scratchFolder(), (name) => {
    if (name === 'uploads') return;
    runCommand(office, { actor: SYSTEM_ACTOR, source: 'rest' }, (write) =>
      createCustomer(write, { lastName: 'Late' }),
    );
  });
  office.close();
  const late = storedRows(firm, 'customers').length;
  expect(late).toBeGreaterThan(0);
  expect([rows.get('customers'), rows.get('history')]).toEqual([
    0,
    storedRows(firm, 'history').length - late,
  ]);
});

test('a list too large to import carries on in a second file, under the same headings', () => {
  const folder = scratchFolder();
  const add = startCsv({ folder, name: 'jobs', titles: ['Work'], maxBytes: 20 });
  for (const work of ['Service', 'Repair']) add([[work]]);
  expect([rowsIn(folder, 'jobs'), rowsIn(folder, 'jobs-2')]).toEqual([
    [{ Work: 'Service' }],
    [{ Work: 'Repair' }],
  ]);
});
