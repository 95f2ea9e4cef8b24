import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../../test/importing.ts';

async function firmWith(rows: string) {
  const firm = await startFirm();
  await importInto(firm, 'customers', `Title,First name,Surname,Address,Notes\n${rows}`);
  return firm;
}

const JOHN = 'Mr,John,Smith,"1 High Street\nLeeds",Dog';

test('namesakes whom only an ignored column tells apart are two customers, however often they are imported', async () => {
  const firm = await startFirm();
  const file = 'Surname,Whereabouts\nPike,1 Row\nPike,9 Lane\nPike,9 Lane';
  expect(await importInto(firm, 'customers', file)).toMatchObject({
    created: 2,
    unchanged: 1,
    notes: [expect.stringMatching(/^Row 4 .* one customer/)],
  });
  expect(await importInto(firm, 'customers', file)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
});

test.each([
  ['customers', 'Name,Address,Floor\nPike,1 Row,Ground\nPike,1 Row,Top'],
  ['customers', 'Name,Site Address,Billing Address\nPike,1 Row,2 Lane\nPike,1 Row,3 Lane'],
  ['customers', 'ID,Name,Floor\n7,Pike,Ground\n7,Pike,Top'],
  ['customers', 'ID,Name,Address,Floor\n,Pike,1 Row,Ground\n,Pike,1 Row,Top'],
  ['jobs', 'Job No,Customer ID,Date,Boiler\n7,1,01/02/2020,Loft\n7,1,01/02/2020,Shed'],
  ['inventory', 'Part,Stock,Van\nPump,2,Red\nPump,2,Blue'],
] as const)(
  'two rows of %s for one record are a problem when only an unread cell differs (%#)',
  async (kind, file) => {
    expect((await importInto(await firmWith(JOHN), kind, file)).problems).toMatchObject([
      { row: 3, message: expect.stringMatching(/^Row 2 .* not imported/) },
    ]);
  },
);

test.each([
  [JOHN, 'Mr J Smith,"1 High Street, Leeds"'],
  [JOHN, 'Mr J Smith,1 High Street'],
  [JOHN, 'J. Smith,1 High St'],
  [',,John Smith,"1 High Street\nLeeds",', 'Mr J Smith,1 High Street'],
])('an initial and the first line of an address find the customer (%#)', async (stored, row) => {
  const firm = await firmWith(`${stored}\nMr,John,Smith,11 High Street,\nMrs,Ann,Smith,1 High Street,`);
  const [{ first_name, last_name, address }] = storedRows(firm, 'customers');
  await importInto(firm, 'jobs', `Customer,Address,Date\n${row},01/02/2020`);
  expect(storedRows(firm, 'work_reports')).toMatchObject([{ customer_id: 1 }]);

  const file = `Name,Address,Phone\n${row},07700 900001`;
  expect(await importInto(firm, 'customers', file)).toMatchObject({
    created: 0,
    updated: 1,
    notes: [expect.stringMatching(/^Row 2 is taken to be .*John Smith/)],
  });
  expect(storedRows(firm, 'customers')[0]).toMatchObject({
    first_name,
    last_name,
    address,
    phone: '07700 900001',
  });
  expect(await importInto(firm, 'customers', file)).toMatchObject({ unchanged: 1 });
});

test.each([
  'Mrs J Smith,1 High Street',
  'Jo Smith,1 High Street',
  'Mr K Smith,1 High Street',
  'Mr J Smith,"1 High Street, Leeds, Flat 2"',
  'Mr J Smith,1 High',
])('%s is not John Smith of 1 High Street', async (row) => {
  expect(await importInto(await firmWith(JOHN), 'customers', `Name,Address\n${row}`)).toMatchObject({
    created: 1,
  });
});

test('an initial that fits two people at an address is a problem', async () => {
  const firm = await firmWith(`${JOHN}\nMr,James,Smith,1 High Street,`);
  const file = 'Name,Address,Date\nJ Smith,1 High Street,01/02/2020';
  for (const kind of ['customers', 'jobs'] as const)
    expect(placesOf(await importInto(firm, kind, file))).toEqual(['2 Name']);
});

test('an initial leaves a customer to the later row that names them in full', async () => {
  const firm = await firmWith(JOHN);
  const file = 'Name,Address,Tel\nJ Smith,"1 High Street, Leeds",111\nJohn Smith,"1 High Street, Leeds",222';
  await importInto(firm, 'customers', file);
  expect(storedRows(firm, 'customers').map(({ phone }) => phone)).toEqual(['222', '111']);
  expect(await importInto(firm, 'customers', file)).toMatchObject({ unchanged: 2 });
});

test('a customer who came in with no address is given it by a row with their phone', async () => {
  const firm = await startFirm();
  await importInto(firm, 'customers', 'Name,Phone\nUna Garth,07700 900001');
  const file = 'Name,Phone,Home Street\nUna Garth,07700 900001,8 Kiln Row\nUna Garth,07700 900001,9 Far Road';
  expect(await importInto(firm, 'customers', file)).toMatchObject({ created: 1, updated: 1 });
  expect(await importInto(firm, 'customers', file)).toMatchObject({ unchanged: 2 });
});

test('a phone finds its customer however it is punctuated', async () => {
  const firm = await startFirm();
  await importInto(firm, 'customers', 'Name,Phone\nGarth,01632 960111 / 07700 900001');
  const reply = await importInto(firm, 'customers', 'Name,Phone,Notes\nGarth,(01632) 960-111,Dog');
  expect(reply).toMatchObject({ created: 0, updated: 1 });
});

test.each(['', '1'])(
  "a company that is here under its contact's name is found, and keeps its comments (id %j)",
  async (id) => {
    const firm = await firmWith(JOHN);
    const file = (heading: string, cell: string) =>
      `Customer ID,Company,First name,Surname,Address,${heading}\n${id},Acme Ltd,John,Smith,"1 High Street\nLeeds",${cell}`;
    expect(await importInto(firm, 'jobs', file('Date', '01/02/2020'))).toMatchObject({ created: 1 });
    expect(await importInto(firm, 'customers', file('Tel', '111'))).toMatchObject({ created: 0, updated: 1 });
    expect(storedRows(firm, 'customers')).toMatchObject([
      { last_name: 'Smith', service_care_comments: 'Dog\nCompany: Acme Ltd' },
    ]);
  },
);

test('a job finds a company by its name, beside a contact', async () => {
  const firm = await firmWith(',,Acme Ltd,2 Loom Yard,');
  const file = 'Company,Surname,Address,Date\nAcme Ltd,Smith,2 Loom Yard,01/02/2020';
  expect(await importInto(firm, 'jobs', file)).toMatchObject({ created: 1 });
});
