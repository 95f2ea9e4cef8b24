import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../../test/importing.ts';

async function importBoth(first: string, second: string) {
  const firm = await startFirm();
  await importInto(firm, 'customers', first);
  const before = storedRows(firm, 'customers');
  const reply = await importInto(firm, 'customers', second);
  return { firm, reply, before, after: storedRows(firm, 'customers') };
}

const FULL = 'ID,First name,Surname,Address,Postcode,Phone,Email\n';
const JOHN = `${FULL}1,John,Smith,1 High St,LS1 1AA,07700 900001,john@example.com`;
const MR_SMITH = 'ID,Title,Surname,Address\n1,Mr,Smith,1 High St';

test.each([
  [JOHN, `${FULL}1,John,Smith,99 Other Rd,YO1 7HH,,`],
  [JOHN, `${FULL}1,John,Smith,99 Other Rd,,07700 900999,`],
  [JOHN, `${FULL}1,J,Smith,99 Other Rd,,,`],
  [JOHN, 'ID,Surname,Phone\n1,Smith,07700 900999'],
  [MR_SMITH, 'ID,First name,Surname,Phone\n1,Jane,Smith,07700 900999'],
  ['ID,Name,Phone\n1,de la Cruz,07700 900001', 'ID,Name,Phone\n1,de la Cruz,07700 900999'],
  [`${FULL}1,Al,Roe,1 High St,LS1 1AA,N/A,-`, `${FULL}1,Al,Roe,99 Other Rd,YO1 7HH,N/A,-`],
])('an id and a name do not make a namesake the same customer (%#)', async (first, second) => {
  const { reply, before, after } = await importBoth(first, second);
  expect(after).toEqual(before);
  expect(placesOf(reply)).toEqual(['2 ID']);
});

test.each([
  `${FULL}1,John,Smith,99 Other Rd,YO1 7HH,+44 7700 900001,`,
  `${FULL}1,John,Smith,99 Other Rd,YO1 7HH,,JOHN@example.com`,
  `${FULL}1,John,Smith,99 Other Rd,YO1 7HH,01632 960111 / 07700-900001,`,
  `${FULL}1,,Smith,1 High Street,LS1 1AA,07700 900999,`,
  'ID,Name,Phone,Email\n1,John Smith,07700 900999,new@example.com',
  'ID,Initial,Surname,Phone\n1,J,Smith,07700 900999',
])('an id updates its customer when more than the surname agrees (%#)', async (file) => {
  const { reply, after } = await importBoth(JOHN, file);
  expect(reply).toMatchObject({ updated: 1 });
  expect(after).toMatchObject([{ first_name: 'John', last_name: 'Smith' }]);
});

test.each([
  ['Name,Phone\nSmith,07700 900001', 'Name,Phone\nSmith,07700 900999'],
  ['Name,Phone\nJohn Smith,07700 900001', 'Name,Phone\nJohn Smith,07700 900999'],
  ['Name,Notes\nSmith,Dog', 'Name,Notes\nSmith,Cat'],
  ['Name,Postcode,Phone\nSmith,LS1 1AA,07700 900001', 'Name,Postcode,Phone\nSmith,LS1 1AA,07700 900999'],
  ['Name,Address,Phone\nSmith,N/A,07700 900001', 'Name,Address,Phone\nSmith,N/A,07700 900999'],
])('with no address, a namesake whose details differ is added, with a note (%#)', async (first, second) => {
  const { firm, reply, before, after } = await importBoth(first, second);
  expect(after[0]).toEqual(before[0]);
  expect(reply).toMatchObject({ created: 1, notes: [expect.stringContaining('separate customers')] });
  expect(await importInto(firm, 'customers', second)).toMatchObject({ unchanged: 1 });
});

test('with no address, a phone or email that agrees finds the customer, and so does a row that only adds', async () => {
  const file = (rows: string) => `Name,Phone,Email,Notes\n${rows}`;
  const { reply, after } = await importBoth(
    file('Smith,,,\nSmith,07700 900001,,Dog\nSmith,07700 900002,s@example.com,\nRoe,,,Key'),
    file('Smith,07700 900001,,Cat\nSmith,07700 900003,s@example.com,\nRoe,07700 900004,,'),
  );
  expect(reply).toMatchObject({ created: 0, updated: 3 });
  expect(after.map(({ phone }) => phone)).toEqual(['', '07700 900001', '07700 900003', '07700 900004']);
});

test.each([
  [JOHN, 'Name,Address\nMr John Smith,1 High St'],
  [JOHN, 'ID,Name\n1,Mr John Smith'],
  [JOHN, 'ID,Initial,Surname\n1,J,SMITH'],
  ['Name,Address\nMr John Smith,1 High St', 'Title,First name,Surname,Address\nMr,John,Smith,1 High St'],
])('a name that agrees stays as it is stored (%#)', async (first, second) => {
  const { reply, before, after } = await importBoth(first, second);
  expect(after).toEqual(before);
  expect(reply).toMatchObject({ unchanged: 1 });
});

test('a first name takes the place of an initial', async () => {
  const { after } = await importBoth('ID,Initial,Surname\n1,J,Smith', JOHN);
  expect(after).toMatchObject([{ first_name: 'John', last_name: 'Smith' }]);
});

test.each(['N/A,-,n/a,–', '-,N/A,none,Unknown'])('cells of %s clear nothing', async (cells) => {
  const { reply, before, after } = await importBoth(JOHN, `${FULL}1,John,Smith,${cells}`);
  expect(after).toEqual(before);
  expect(reply).toMatchObject({ unchanged: 1 });
});

test.each(['Phone', 'Email', 'Notes'])(
  'any number of namesakes, told apart by %s alone, are found again in any order',
  async (heading) => {
    const rows = Array.from({ length: 60 }, (_, index) => `Smith,07700 9001${index + 10}`);
    const file = (lines: string[]) => `Name,${heading}\n${lines.join('\n')}`;
    const { firm, reply } = await importBoth(file(rows), file(rows));
    expect(reply).toMatchObject({ created: 0, unchanged: 60 });
    expect(await importInto(firm, 'customers', file(rows.toReversed()))).toMatchObject({ unchanged: 60 });
  },
);
