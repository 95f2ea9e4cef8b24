import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../test/importing.ts';
import { picture } from '../../../test/pictures.ts';
import { STYLE, styled, workbookOf, zipOf } from '../../../test/workbook.ts';

const CLEAN = `Last name,First name,Address,Phone,Amount,Last service
D’Arcy,Renée,"8 Kiln Row
Skipton",07700 900301,£9.50,05/02/2026
"Hob, Flue & Co",,"2 Wharf Street
Bingley",01632 960111,"1,100.00",28/11/2025
`;
const semicolons = CLEAN.replace(/("[^"]*")|,/g, (_, text) => text ?? ';');
const utf16 = Buffer.from(`\uFEFF${CLEAN.replace(/("[^"]*")|,/g, (_, text) => text ?? '\t')}`, 'utf16le');
const windows = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');

const SAME_AS_CLEAN: Record<string, () => Parameters<typeof importInto>[2]> = {
  'UTF-8 with a byte order mark and Windows line ends': () => `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
  'old Mac line ends': () => CLEAN.replaceAll('\n', '\r'),
  'UTF-16 with tabs': () => utf16,
  'big-endian UTF-16 with no byte order mark': () => Buffer.from(CLEAN, 'utf16le').swap16(),
  'Windows-1252 with semicolons': () => windows(semicolons),
  'big-endian UTF-16 with a byte order mark': () => Buffer.from(utf16).swap16(),
  'little-endian UTF-16 with no byte order mark': () => Buffer.from(CLEAN, 'utf16le'),
  'Windows-1252 under a title that starts as a bitmap does': () => windows(`BM Heating\n${CLEAN}`),
  'a line that names the separator': () => `sep=;\n${semicolons}`,
  'titles, blank rows and a total': () =>
    `Customer\nPrinted 1 May, page 1\n\n${CLEAN},,,\n  \nTotal,,,,1109.50,\n`,
  'a split address in any order': () =>
    'TOWN|Street|House No.|Company|Surname |forename|Tel|Mobile|Amount (£)|Last Serviced\n' +
    'Skipton|Kiln Row|8||D’Arcy|Renée||7700900301|9.5|5-Feb-26\nBingley|Wharf Street|2|Hob, Flue & Co|||1632960111||1100|45989\n',
  'a workbook behind a hidden sheet, an empty one and a cover': () =>
    workbookOf([
      {
        hidden: true,
        rows: [
          ['Surname', 'Phone'],
          ['Hidden', '1'],
        ],
      },
      { rows: [] },
      { rows: [['Our customers']] },
      {
        rows: [
          ['Customers'],
          [],
          [null, 'Last name', 'First name', 'Address', 'Phone', 'Amount', 'Last service'],
          [
            null,
            { xml: ' t="inlineStr"><is><r><t>D’</t></r><r><t>Arcy</t></r><rPh><t>x</t></rPh></is>' },
            'Renée',
            '8 Kiln Row_x000D_\nSkipton',
            7_700_900_301,
            { xml: ` s="${STYLE.pounds}"><f>A1*1.2</f><v>9.504</v>` },
            styled(46_058, STYLE.date),
          ],
          [
            null,
            { xml: ' t="str"><f>A1</f><v>Hob, Flue &amp; Co</v>' },
            { xml: ' t="str"><f>""</f><v></v>' },
            '2 Wharf Street\nBingley',
            '01632 960111',
            1100.0000000000002,
            45_989,
          ],
        ],
      },
    ]),
};

test.each(Object.keys(SAME_AS_CLEAN))('a file saved as %s gives what a clean one does', async (name) => {
  const [clean, firm] = [await startFirm(), await startFirm()];
  await importInto(clean, 'customers', CLEAN);
  expect(await importInto(firm, 'customers', SAME_AS_CLEAN[name]!())).toMatchObject({
    created: 2,
    ignoredColumns: [],
  });
  expect(storedRows(firm, 'customers')).toEqual(storedRows(clean, 'customers'));
  expect(storedRows(firm, 'customers')[0]).toMatchObject({
    last_name: 'D’Arcy',
    last_service: '2026-02-05',
    service_care_payment_pence: 950,
  });
});

const longList = (surname: string) => `Surname,Notes\n${`${surname},${'x'.repeat(1000)}\n`.repeat(1000)}`;

test.each(['utf8', 'latin1', 'utf16le'] as const)(
  'a first accent on the last line of a long %s file is read',
  async (encoding) => {
    const firm = await startFirm();
    await importInto(firm, 'customers', Buffer.from(`${longList('Pike')}Brontë,£85 owed\n`, encoding));
    expect(storedRows(firm, 'customers').at(-1)).toMatchObject({
      last_name: 'Brontë',
      service_care_comments: '£85 owed',
    });
  },
);

test('a long UTF-8 file that ends in Windows-1252 is refused whole', async () => {
  const firm = await startFirm();
  const joined = Buffer.concat([Buffer.from(longList('Brontë')), windows('Roe,£85 owed\n')]);
  expect(await importInto(firm, 'customers', joined, { skipBadRows: true })).toMatchObject({
    status: 415,
    detail: expect.stringContaining('changes its encoding'),
  });
  expect(storedRows(firm, 'customers')).toEqual([]);
});

test('a workbook that counts from 1904 gives the days that it shows, and padded numbers keep their zeros', async () => {
  const firm = await startFirm();
  const rows = [
    ['Surname', 'Last service', 'Serial', 'Notes'],
    ['Pike', styled(44_596, STYLE.ownDate), styled(4521, STYLE.padded), styled(44_596, STYLE.date)],
  ];
  await importInto(firm, 'customers', workbookOf([{ rows }], { date1904: true }));
  expect(storedRows(firm, 'customers')).toMatchObject([
    { last_service: '2026-02-05', serial_number: '00004521', service_care_comments: '05/02/2026' },
  ]);
});

test("a workbook's booleans are read as digits or as words", async () => {
  const firm = await startFirm();
  const rows = ['1', 'true', '0', 'false'].map((value) => [
    `Pike ${value}`,
    { xml: ` t="b"><v>${value}</v>` },
  ]);
  await importInto(firm, 'customers', workbookOf([{ rows: [['Surname', 'Direct Debit'], ...rows] }]));
  expect(storedRows(firm, 'customers').map((row) => row.go_cardless)).toEqual([1, 1, 0, 0]);
});

test('what a workbook has spoilt is reported under the row number that it shows', async () => {
  const rows = [
    ['Surname', 'Serial', 'Amount'],
    [],
    ['Rounded', 2.12e27],
    ['Dated', styled(46_058, STYLE.date), styled(46_058, STYLE.date)],
    [{ xml: ' t="e"><v>#REF!</v>' }, null, { xml: '><f>1+1</f><v></v>' }],
  ];
  const reply = await importInto(await startFirm(), 'customers', workbookOf([{ rows }]));
  expect(placesOf(reply)).toEqual(['3 Serial', '4 Serial', '4 Amount', '5 Surname', '5 Amount']);
});

test('row numbers count blank rows, and not line breaks inside a cell', async () => {
  const reply = await importInto(
    await startFirm(),
    'customers',
    'sep=,\nList\n\nSurname,Address,Pay day\nA,"1\n2",1\n\nB,,32\n,x,\n',
  );
  expect(reply).toMatchObject({ status: 422, badRows: 2 });
  expect(reply.problems).toEqual([
    { row: 6, column: 'Pay day', message: '"32" must be a whole number from 1 to 31.' },
    { row: 7, column: 'Surname', message: 'Is required.' },
  ]);
});

test('a month-first file is refused whole, while one slip in a day-first file is one bad row', async () => {
  const firm = await startFirm();
  const file = (...dates: string[]) =>
    `Surname,Last service\n${dates.map((date, at) => `P${at},${date}`).join('\n')}`;
  const american = await importInto(firm, 'customers', file('04/03/2026', '04/25/2026'), {
    skipBadRows: true,
  });
  expect(american).toMatchObject({
    status: 422,
    detail: expect.stringContaining('month first'),
    problems: [{ row: 3 }],
  });
  expect(storedRows(firm, 'customers')).toEqual([]);
  const slip = await importInto(firm, 'customers', file('25/04/2026', '26/04/2026', '04/25/2026'), {
    skipBadRows: true,
  });
  expect(slip).toMatchObject({ created: 2, skipped: 1 });
});

test('cells that have slid from under their headings are never imported', async () => {
  const firm = await startFirm();
  const slid = await importInto(
    firm,
    'customers',
    'Surname,Address,Postcode\nPike,Flat 2, 9 Park Row,LS1 5HD\n',
  );
  expect(placesOf(slid)).toEqual(['2 Column D']);
  for (const rest of ['Roe,x,y\n', 'Roe,"Flat 1",y\n']) {
    const unclosed = await importInto(
      firm,
      'customers',
      `Surname,Address,Notes\nA,b,c\nPike,"The Lodge,z\n${rest}`,
      { skipBadRows: true },
    );
    expect(unclosed.problems).toMatchObject([{ row: 3, message: expect.stringContaining('not closed') }]);
  }
  await importInto(firm, 'inventory', 'Part,Notes\n1/2" valve,"Big" one\n');
  expect(storedRows(firm, 'parts')).toMatchObject([{ part: '1/2" valve', comments: '"Big" one' }]);
});

test('a pair of stray quotation marks that may have swallowed a row gets a note, and an address does not', async () => {
  const notesOn = async (rows: string) =>
    (await importInto(await startFirm(), 'customers', `Name,Address,Notes\n${rows}`)).notes;
  expect(await notesOn('White,5 High St,"Big dog\nBlack,6 High St,pipe is 15"')).toEqual([
    expect.stringMatching(/^Row 2.*"Notes".*"Black,6 High St,pipe is 15"/),
  ]);
  expect(await notesOn('White,"5 High St,dog\nBlack,6 High St",cat')).toEqual([
    expect.stringContaining('Black'),
  ]);
  expect(await notesOn('White,"Flat 2\n9 Park Row, Leeds",dog')).toBeUndefined();
});

test('every column that is not used is listed, and no heading is stretched to fit', async () => {
  const firm = await startFirm();
  const file =
    "Account No,Name,Surname,Address,Amount (pence),Landlord's name,Address,,Tel,Mobile\nPIKE01,Al,Pike,1 Row,1450,Roe,9 Far Road,x,01632 960111,07700 900301\n";
  expect((await importInto(firm, 'customers', file)).ignoredColumns).toEqual([
    'Account No',
    'Amount (pence)',
    'Column H',
  ]);
  expect(storedRows(firm, 'customers')).toMatchObject([
    {
      first_name: 'Al',
      address: '1 Row',
      landlord_address: '9 Far Road',
      phone: '01632 960111 / 07700 900301',
    },
  ]);
});

test('a row of contacts whose values read like headings is not taken for them', async () => {
  const firm = await startFirm();
  const file =
    'First name,Surname,Kind,Value,Kind,Value,Group\nAl,Pike,Mobile,07700 900301,Landlord,01632 960111,Customer\n';
  await importInto(firm, 'customers', file);
  expect(storedRows(firm, 'customers')).toMatchObject([{ first_name: 'Al', last_name: 'Pike' }]);
});

test('a job\'s own "Title" is listed as ignored, and a "Customer" column of numbers holds ids', async () => {
  const firm = await startFirm();
  await firm.addCustomer();
  const reply = await importInto(firm, 'jobs', 'Customer,Title,Date\n1,Leak under sink,01/02/2020');
  expect(reply).toMatchObject({ created: 1, ignoredColumns: ['Title'] });
});

test('an endless row is refused before it fills the memory', async () => {
  const reply = await importInto(await startFirm(), 'customers', `Surname,Tel\n${','.repeat(5_000_000)}`);
  expect(reply.problems).toMatchObject([{ row: 2, message: expect.stringContaining('over 4 MB') }]);
});

test('a second column of notes is ignored unless it is mapped, and so is a row with nothing else', async () => {
  const firm = await startFirm();
  const file = 'Surname,Remarks,Notes\nPike,Checked,Dog\n,Checked,\n';
  expect(await importInto(firm, 'customers', file)).toMatchObject({
    created: 1,
    ignoredColumns: ['Remarks'],
    notes: [expect.stringContaining('Row 3')],
  });
  await importInto(firm, 'customers', file, {
    mapping: ['lastName', 'serviceCareComments', 'serviceCareComments'],
    skipBadRows: true,
  });
  expect(storedRows(firm, 'customers')).toMatchObject([{ service_care_comments: 'Dog\nChecked' }]);
});

test('a file of the wrong kind, or with no column for what is required, says so', async () => {
  const firm = await startFirm();
  const messageFor = async (...args: [kind: 'customers' | 'jobs', text: string]) =>
    (await importInto(firm, ...args)).problems[0].message;
  expect(await messageFor('customers', 'WR ID,Customer ID,Last name,Comments\n1,1,Pike,x')).toContain(
    'look like jobs',
  );
  expect(await messageFor('customers', 'Who,Phone\nPike,1')).toContain(
    'No column is headed "Last Name / Company Name"',
  );
  expect(await messageFor('jobs', 'Customer ID,Work,When\n1,x,01/02/2020')).toContain(
    'If "When" is, head it "Date"',
  );
  expect(await messageFor('jobs', '\n\n')).toBe('The file is empty.');
});

test('a file that is not a list is refused by name', async () => {
  const firm = await startFirm();
  const workbook = await buffer(workbookOf([{ rows: [['Surname'], ['Pike']] }]));
  const files = {
    '(.xls)': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    PDF: '%PDF-1.7',
    'web page': '<html><table>',
    'image/': Buffer.from(await (await picture()).arrayBuffer()),
    '.ods': zipOf({ 'content.xml': '<a/>' }),
    damaged: workbook.subarray(0, -40),
    'CSV UTF-8': Buffer.from('Surname\nRenée\nZoë').subarray(0, -1),
  };
  for (const [name, content] of Object.entries(files))
    expect(await importInto(firm, 'customers', content)).toMatchObject({
      status: 415,
      detail: expect.stringContaining(name),
    });
});

test('a workbook that would unzip past the limit is refused unread', async () => {
  const workbook = await buffer(workbookOf([{ rows: [['Surname']] }]));
  const unzippedSize = workbook.lastIndexOf('PK\x01\x02') + 24;
  workbook.writeUInt32LE(201 * 1024 * 1024, unzippedSize);
  expect(await importInto(await startFirm(), 'customers', workbook)).toMatchObject({
    status: 413,
    detail: expect.stringContaining('200 MB'),
  });
});

test('a long list of problems is cut short, and says how many more there are', async () => {
  const reply = await importInto(await startFirm(), 'inventory', `Part,Price\n${'Pump,dear\n'.repeat(250)}`);
  expect([reply.problems.length, reply.moreProblems, reply.badRows]).toEqual([200, 50, 250]);
});
