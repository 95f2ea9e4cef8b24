import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../test/importing.ts';
import { createCustomer } from '../../features/customers/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { openStore } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { createMeter } from './meter.ts';

const CUSTOMERS =
  'ID,First name,Surname,Address,Postcode\n,Bo,Roe,2 Row,LS1 1AB\n1,Al,Pike,1 Row,LS1 1AA\n40,Cy,Pike,3 Row,LS1 1AD\n';

async function firmWithCustomers() {
  const firm = await startFirm();
  await importInto(firm, 'customers', CUSTOMERS);
  return firm;
}

test('old ids are kept, a row without one never takes one that a later row needs, and a repeat changes nothing', async () => {
  const firm = await firmWithCustomers();
  expect(storedRows(firm, 'customers').map((row) => `${row.id} ${row.first_name}`)).toEqual([
    '1 Al',
    '40 Cy',
    '41 Bo',
  ]);
  const history = storedRows(firm, 'history');
  expect(history.at(-1)).toMatchObject({ source: 'import', kind: 'customer' });
  expect(await importInto(firm, 'customers', CUSTOMERS)).toEqual({
    created: 0,
    updated: 0,
    unchanged: 3,
    ignoredColumns: [],
  });
  expect(storedRows(firm, 'history')).toEqual(history);
});

test("an id that is someone else's is a problem, and the same person's is an update", async () => {
  const firm = await firmWithCustomers();
  for (const row of ['Al,Quill,1 Row', 'Jo,Pike,1 Row', ',Pike,9 Far Road']) {
    const reply = await importInto(firm, 'customers', `ID,First name,Surname,Address\n1,${row}`);
    expect(reply.problems).toMatchObject([
      { column: 'ID', message: expect.stringContaining('someone else: Al Pike, 1 Row') },
    ]);
  }
  expect(
    await importInto(firm, 'customers', 'ID,First name,Surname,Address\n1,Al,Pike,9 Far Road'),
  ).toMatchObject({ updated: 1 });
});

test('without ids, name and address find the customer, and a blank cell clears nothing', async () => {
  const firm = await firmWithCustomers();
  const file =
    'First name,Surname,Address,Postcode,Email\nAl,Pike,1 Row,,al@example.com\nAl,Pike,7 Lane,,\nAl,Pike,7 Lane,,\n';
  expect(await importInto(firm, 'customers', file)).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
  expect(storedRows(firm, 'customers')[0]).toMatchObject({
    postcode: 'LS1 1AA',
    email: 'al@example.com',
    version: 2,
  });
});

test('two rows that disagree about one customer are a problem, but two Smiths with no address are two people', async () => {
  const firm = await startFirm();
  const clash = await importInto(
    firm,
    'customers',
    'ID,Surname,Address,Tel\n5,A,x,1\n5,B,y,1\n,C,z,1\n,C,Z.,2',
  );
  expect(placesOf(clash)).toEqual(['3 ID', '5 Surname']);
  const smiths = 'Surname,Tel\nSmith,07700 900001\nSmith,07700 900002';
  expect(await importInto(firm, 'customers', smiths)).toMatchObject({ created: 2 });
  expect(await importInto(firm, 'customers', smiths)).toMatchObject({ unchanged: 2 });
});

test('jobs find their customer by id, by name and address, or by a name that only one has', async () => {
  const firm = await firmWithCustomers();
  const file = `Customer ID,Customer,Address,Date
40,,,01/02/2020
,Pike,"1 Row, LS1 1AA",01/02/2020
,Mr Bo Roe,,01/02/2020
,Pike,,01/02/2020
1,Roe,,01/02/2020
77,,,01/02/2020
1,,,
`;
  const reply = await importInto(firm, 'jobs', file, { skipBadRows: true });
  expect(placesOf(reply)).toEqual(['5 Customer', '6 Customer ID', '7 Customer ID', '8 Date']);
  expect(storedRows(firm, 'work_reports').map((job) => job.customer_id)).toEqual([40, 1, 41]);
});

test("an engineer's name assigns the job, a past visit is done, and coming jobs with nobody are listed", async () => {
  const firm = await firmWithCustomers();
  const file = `Customer ID,Date,Engineer,Engineer notes
1,01/02/2020,erin  EVANS,Bled the radiators
1,01/07/2026,Erin Evans & Femi Falade,
1,02/02/2020,Old Tom,
40,02/07/2026,Erin,
40,03/07/2026,,
`;
  expect((await importInto(firm, 'jobs', file)).unassigned).toEqual([
    { row: 5, date: '2026-07-02', customer: 'Cy Pike', engineer: 'Erin' },
    { row: 6, date: '2026-07-03', customer: 'Cy Pike', engineer: '' },
  ]);
  expect(storedRows(firm, 'visits').map((visit) => visit.status)).toEqual(['done', 'booked', 'booked']);
  const [jobs] = (await firm.admin.get('/api/items')).body;
  expect(jobs.map((job: any) => job.engineer)).toEqual([
    'Erin Evans',
    'Erin Evans, Femi Falade',
    'Old Tom',
    'Erin',
    '',
  ]);
  expect(jobs[0].engComments).toBe('Bled the radiators');
  expect((await firm.femi.get('/api/items/myWRs')).body[0]).toHaveLength(1);
  expect(await importInto(firm, 'jobs', file)).toMatchObject({ created: 0, updated: 0, unchanged: 5 });
});

test('a changed job is updated, moved with its visit and handed over, and keeps what its engineer wrote', async () => {
  const firm = await firmWithCustomers();
  const file = (row: string) => `Job No,Customer ID,Date,Work,Engineer,Engineer notes\n${row}`;
  await importInto(firm, 'jobs', file('9,1,02/07/2026,Leak,Erin Evans,One'));
  await firm.erin.put('/api/items/engineer/9', { engComments: 'One\n\nMine' });
  expect(await importInto(firm, 'jobs', file('9,1,06/07/2026,Leak,Femi Falade,"One\n\nTwo"'))).toMatchObject({
    updated: 1,
  });
  expect((await firm.admin.get('/api/items/9')).body[0]).toMatchObject({
    engineer: 'Femi Falade',
    dateWorkEnd: '2026-07-06T00:00:00.000Z',
    engComments: 'One\n\nMine\n\nTwo',
  });
  for (const row of ['9,40,06/07/2026,Leak,,', '9,1,01/01/2019,Flue,,'])
    expect(placesOf(await importInto(firm, 'jobs', file(row)))).toEqual(['2 Job No']);
});

test('two alike jobs on one day stay two, however often they are imported', async () => {
  const firm = await firmWithCustomers();
  const file = (cost: number) =>
    `Customer ID,Date,Work,Cost\n1,01/02/2020,Service,80\n1,01/02/2020,Service,${cost}\n`;
  expect(await importInto(firm, 'jobs', file(80))).toMatchObject({ created: 2 });
  expect(await importInto(firm, 'jobs', file(80))).toMatchObject({ created: 0, unchanged: 2 });
  expect(await importInto(firm, 'jobs', file(95))).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
});

test('parts match by number, else by name, and a new stock figure is a count', async () => {
  const firm = await startFirm();
  await importInto(firm, 'inventory', 'Item,Code,Qty\nPump,P-1,2\n"1/2"" valve",N/A,5\n"12"" valve",N/A,1');
  const reply = await importInto(
    firm,
    'inventory',
    'Item,Code,Qty\nPump head,P-1,2\n"12"" valve",,4\nFan,N/A,0',
  );
  expect(reply).toMatchObject({ created: 1, updated: 2 });
  expect(storedRows(firm, 'parts').map((part) => `${part.part} ${part.stock}`)).toEqual([
    'Pump head 2',
    '1/2" valve 5',
    '12" valve 4',
    'Fan 0',
  ]);
  expect(storedRows(firm, 'stock_counts')).toHaveLength(5);
  expect(placesOf(await importInto(firm, 'inventory', 'ID,Part\n1,Gasket'))).toEqual(['2 ID']);
});

test('stock and its reorder level take three decimals, unless they could be thousands', async () => {
  const firm = await startFirm();
  const file =
    'Part,Stock,Min\nPipe,2.5,0.25\nFlux,1.125,\nWire,2.4999999999999996,\nClip,1.500,\nWool,0.1234,';
  expect(placesOf(await importInto(firm, 'inventory', file, { skipBadRows: true }))).toEqual([
    '5 Stock',
    '6 Stock',
  ]);
  expect(storedRows(firm, 'parts').map((part) => [part.stock, part.reorder_level])).toEqual([
    [2.5, 0.25],
    [1.125, null],
    [2.5, null],
  ]);
});

test('a stocktake of part numbers alone counts the parts that are here, and cannot add one', async () => {
  const firm = await startFirm();
  await importInto(firm, 'inventory', 'Part,Part No\nPump,P-1');
  const reply = await importInto(firm, 'inventory', 'Part No,Stock\nP-1,7\nP-2,1', { skipBadRows: true });
  expect(reply).toMatchObject({
    updated: 1,
    problems: [{ row: 3, column: 'Part', message: 'Is required.' }],
  });
  expect(storedRows(firm, 'parts')).toMatchObject([{ part: 'Pump', stock: 7 }]);
});

test('an id that the office takes while the file is being checked undoes the whole import', async () => {
  const firm = await startFirm();
  const office = openStore(firm);
  const report = (phase: string, rows: number) => {
    if (phase === 'checking' && rows === 2)
      runCommand(office, { actor: SYSTEM_ACTOR, source: 'rest' }, (write) =>
        createCustomer(write, { lastName: 'Caller' }),
      );
  };
  const reply = await importInto(firm, 'customers', 'ID,Surname\n7,Pike\n1,Roe', {
    meter: { ...createMeter(), report },
  });
  office.close();
  expect(placesOf(reply)).toEqual(['3 ID']);
  expect(storedRows(firm, 'customers')).toMatchObject([{ last_name: 'Caller' }]);
});
