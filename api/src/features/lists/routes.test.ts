import { afterAll, beforeAll, expect, test } from 'vitest';
import { openFirm } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';

let firm: TestFirm;
const get = async (url: string) => (await firm.admin.get(url)).body;
const ids = async (url: string) => (await get(url))[0].map((row: any) => row.id);
const found = (words: string) => ids(`/api/customer?quicksearch=${encodeURIComponent(words)}`);

beforeAll(async () => {
  firm = await openFirm();
  const { addCustomer, addJob, admin, erin, femi } = firm;
  await addCustomer({
    title: 'Mrs',
    firstName: 'Siân',
    lastName: "O'Brien",
    phone: '07700 900123',
    address: '4 Mill Lane\nLeeds',
    postcode: 'LS6 1AB',
    serialNumber: 'WB-2210',
    serviceCarePayFreq: 'Monthly',
    serviceCarePayDay: 28,
    serviceCarePayment: 19.99,
    lastService: '2026-03-29',
  });
  await addCustomer({
    title: 'Mr',
    firstName: 'Sian-Paul',
    lastName: 'li',
    phone: '+44 (0)7700900456',
    serviceCarePayFreq: 'Yearly',
  });
  await addCustomer({
    lastName: '100% <b>Heat</b>',
    address: '=1+1',
    currentCustomer: 0,
    email: 'a_b@example.com',
  });
  await addJob({
    customer_id: 1,
    typeOfWork: 'Install',
    boilerInstallDate: '2023-06-01',
    costOfWork: 2400,
    appuser_id: femi.id,
  });
  await admin.create('/api/appUsers', { item_id: 1, appuser_id: erin.id });
  await addJob({
    customer_id: 2,
    typeOfWork: 'Repair',
    boilerInstallDate: '2026-01-05',
    engineer: 'Old Hand',
    urgent: 1,
  });
  await addJob({ customer_id: 1, typeOfWork: 'Service', dateWorkCarriedOut: '2026-06-27' });
});
afterAll(() => firm.close());

test('a list gives the same records as reading each one, with the total', async () => {
  expect(await get('/api/customer/?id=1')).toEqual([[await get('/api/customer/1')], 1]);
  expect(await get('/api/items/?pag=true&size=50&page=0&id=1')).toEqual([
    [(await get('/api/items/1'))[0]],
    1,
  ]);
});

test('the counts are plain numbers', async () => {
  expect([
    await get('/api/itemnumb'),
    await get('/api/customernumb'),
    await get('/api/customernumbcur'),
  ]).toEqual([3, 3, 2]);
});

test('a pick-list gives only what tells customers apart', async () => {
  expect(await get('/api/customer/?simple=true&lastName=brien')).toEqual([
    [
      {
        id: 1,
        title: 'Mrs',
        firstName: 'Siân',
        lastName: "O'Brien",
        phone: '07700 900123',
        address: '4 Mill Lane\nLeeds',
        postcode: 'LS6 1AB',
      },
    ],
    1,
  ]);
});

test.each([
  ['customer?firstName=SIAN', [1, 2]],
  ['customer?pag=true&firstName=SIAN', [1]],
  ['customer?title=mr', [1, 2]],
  ['customer?pag=true&title=mr', [2]],
  ["customer?lastName=o'b", [1]],
  ['customer?lastName=%25', [3]],
  ['customer?lastName=<b>', [3]],
  ['customer?email=_', [3]],
  ['customer?address=%3D1%2B1', [3]],
  ["customer?customer.name=s si anO'", [1]],
  ['customer?lastName=&sortBy=&pag=&page=&size=&goCardless=', [1, 2, 3]],
  ['customer?serviceCarePayFreq=monthly,Yearly', [1, 2]],
  ['customer?serviceCarePayment=19.99TO19.99', [1]],
  ['customer?serviceCarePayment=5TO1000000000000', [1]],
  ['customer?serviceCarePayDay=0TO30', [1]],
  ['customer?serviceCarePayDay=0TO31&serviceCarePayment=0TO1000000000000&lastService=0TO0', [1, 2, 3]],
  ['customer?lastService=2026-03-28T23:59:00ZTO2026-03-29T22:59:00Z', [1]],
  ['customer?lastService=2026-03-29T23:00:00ZTO', []],
  ['customer?sortBy=lastName', [3, 2, 1]],
  ['customer?sortBy=firstName&sortDesc=true', [2, 1, 3]],
  ['customer?sortDesc=true', [3, 2, 1]],
  ['items?dateWorkCarriedOut=2026-06-28to2026-07-04', [1, 2]],
  ['items?customer_id=1&sortBy=dateWorkCarriedOut&sortDesc=false', [3, 1]],
  ['items?typeOfWork=repair&urgent=true', [2]],
  ['items?boilerInstallDate=2020-01-01TO', [1]],
  ['items?boilerInstallDate=0TO0', [1, 2, 3]],
  ['items?engineer=falade, erin', [1]],
  ['items?engineer=ERIN', [1]],
  ['items?engineer=hand', [2]],
  ['items?sortBy=engineer&sortDesc=true', [2, 1, 3]],
  ['items?timeSinceInstall=3 years', [1]],
  ['items?timeSinceInstall=TO1', [2]],
  ['items?sortBy=timeSinceInstall', [2, 1, 3]],
  ['items?pag=true&firstName=sian&sortBy=lastName', [2, 1, 3]],
])('%s gives %j', async (url, expected) => {
  expect(await ids(`/api/${url}`)).toEqual(expected);
});

test.each([
  ['obrien', [1]],
  ['O’BRIEN siân', [1]],
  ['sian', [1, 2]],
  ['li', [2]],
  ['4 mill', [1]],
  ['mill paul', []],
  ['ls61ab', [1]],
  ['LS6 1AB', [1]],
  ['07700900123', [1]],
  ['+44 7700 900123', [1]],
  ['+44 (0)7700 900123', [1]],
  ['07700 900456', [2]],
  ['wb-2210', [1]],
  ['100%', [3]],
  ['%', [3]],
  ['=1+1 <b>', [3]],
  ['example.com', []],
  ['"mill" OR NEAR(a*', []],
  ['mi\0ll', []],
  ["'", [1, 2, 3]],
])('a quick search for %j finds %j', async (words, expected) => {
  expect(await found(words)).toEqual(expected);
});

test.each([
  ['customer?colour=', 'colour'],
  ['customer?constructor=1', 'constructor'],
  ['items?customerId=1', 'customerId'],
  ['customer?sortBy=colour', 'colour'],
  ['customer?pag=true&page=-1', 'page'],
  ['customer?pag=true&size=ten', 'size'],
  ['customer?pag=maybe', 'pag'],
  ['customer?lastName=a&lastName=b', 'lastName'],
  ['customer?goCardless=2', 'goCardless'],
  ['customer?lastService=2026-02-30TO', 'lastService'],
  [`customer?quicksearch=${Array.from({ length: 51 }, (_, n) => n).join(' ')}`, '50 words'],
  ['items?costOfWork=1TO2TO3', 'costOfWork'],
  ['items?customer_id=abc', 'customer_id'],
  ['itemCSV?dateWorkEnd=soon', 'dateWorkEnd'],
  ['customerCSV?colour=red', 'colour'],
])('%s is refused, naming %s', async (url, name) => {
  const refused = await firm.admin.get(`/api/${url}`);
  expect(refused.status).toBe(400);
  expect(refused.headers['content-type']).toContain('application/problem+json');
  expect(refused.body.detail).toContain(name);
});

test('a page far past the end is empty, and still gives the total', async () => {
  expect(await get(`/api/items?pag=true&page=${'9'.repeat(400)}`)).toEqual([[], 3]);
});

test('customerCSV gives the matches as plain text under the titles of the table', async () => {
  const file = await firm.admin.get('/api/customerCSV/?sortBy=lastName&lastName=e&lastService=0TO0');
  expect(file.headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="customer.csv"',
    'cache-control': 'no-store',
  });
  expect(file.bytes.toString().split('\r\n')).toEqual([
    expect.stringMatching(
      /^\uFEFFCustomer ID,Title,First Name,Last Name \/ Company Name,Email,Contact Number,/,
    ),
    "3,,,100% <b>Heat</b>,a_b@example.com,,'=1+1,,,,,,0.00,No,No,,,,No,,,,,,,No",
    `1,Mrs,Siân,O'Brien,,07700 900123,"4 Mill Lane\nLeeds",LS6 1AB,WB-2210,,Monthly,28,19.99,No,No,29/03/2026,,,Yes,,,,,,,No`,
    '',
  ]);
});

test('itemCSV gives each job with its customer, engineers and age', async () => {
  const file = await firm.admin.get('/api/itemCSV?typeOfWork=Install');
  expect(file.bytes.toString().split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFFWR ID,Title,First name,Last Name \/ Company Name,Type of Work,/),
    `1,Mrs,Siân,O'Brien,Install,01/07/2026,01/07/2026,01/06/2023,3 Years,,2400.00,"Femi Falade, Erin Evans",,No,,,,1,No,,Booked,Boiler service,"4 Mill Lane\nLeeds",LS6 1AB,`,
    '',
  ]);
});
