import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openFirm } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { databaseFile } from '../../store/store.ts';

let firm: TestFirm;
const get = async (url: string) => (await firm.admin.get(`/api/${url}`)).body;
const idsOf = (rows: any[]) => rows.map((row) => row.id);
const found = async (words: string) => idsOf((await get(`search?q=${words}`)).customers);

const LETTINGS = {
  landlordName: 'Aire Lettings',
  landlordAddress: '1 Quay St',
  landlordPhone: '07700 900900',
  landlordEmail: 'aire@example.com',
};

beforeAll(async () => {
  firm = await openFirm();
  const { addCustomer, addJob } = firm;
  await addCustomer({
    phone: '07700 900123',
    address: '4 Mill Lane\nLeeds',
    postcode: 'LS6 1AB',
    serviceCarePayFreq: 'Monthly',
    goCardless: 1,
    ...LETTINGS,
  });
  await addCustomer({
    phone: '+44 (0)7700-900-123',
    address: '4 Mill Lane, Leeds',
    postcode: 'LS9 9ZZ',
    serviceCarePayFreq: 'Monthly',
    ...LETTINGS,
  });
  await addCustomer({
    phone: '07700 9001234',
    address: '4  mill lane leeds',
    serviceCarePayFreq: 'Yearly',
    ...LETTINGS,
    landlordPhone: '',
  });
  await addCustomer({ currentCustomer: 0, serviceCarePayFreq: 'Monthly', landlordName: 'Léttie Zane' });
  for (let more = 0; more < 6; more++) await addCustomer();
  for (const dateWorkCarriedOut of ['2026-06-27', '2026-06-28', '2026-07-04', '2026-07-04', '2026-07-05']) {
    await addJob({ customer_id: 1, dateWorkCarriedOut });
  }
});
afterAll(() => firm.close());

test('the dashboard gives every tile, with a week that runs from Sunday in London', async () => {
  expect(await get('dashboard')).toEqual({
    customers: 10,
    currentCustomers: 9,
    workReports: 5,
    jobsThisWeek: 3,
    serviceCareCustomers: 3,
    monthlyPayers: 2,
    yearlyPayers: 1,
    directDebitCustomers: 1,
    thisWeek: '2026-06-28TO2026-07-04',
  });
  firm.setTime('2026-07-04T23:30:00Z');
  expect(await get('dashboard')).toMatchObject({ jobsThisWeek: 1, thisWeek: '2026-07-05TO2026-07-11' });
});

test('a former customer is on no service care tile, though the lists still give them when asked', async () => {
  await firm.admin.put('/api/customer/3', { currentCustomer: 0 });
  expect(await get('dashboard')).toMatchObject({
    serviceCareCustomers: 2,
    monthlyPayers: 2,
    yearlyPayers: 0,
  });
  expect(idsOf((await get('customer?serviceCarePayFreq=Monthly'))[0])).toEqual([1, 2, 4]);
});

test('search gives the first few customers with their total, and a job by its number', async () => {
  const broad = await get('search?q=ashworth');
  expect([idsOf(broad.customers), broad.customerTotal, broad.jobs]).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8],
    10,
    [],
  ]);
  for (const typed of ['4', '%234', 'job 4'])
    expect((await get(`search?q=${typed}`)).jobs).toEqual([(await get('items/4'))[0]]);
  for (const typed of ['', "'", '777'])
    expect(await get(`search?q=${typed}`)).toEqual({
      customers: [],
      customerTotal: 0,
      invoices: [],
      accounts: [],
      accountTotal: 0,
      jobs: [],
    });
});

test('each landlord is offered once, the likeliest first', async () => {
  expect(await get('landlords?search=AIRE')).toEqual([LETTINGS, { ...LETTINGS, landlordPhone: '' }]);
  expect((await get('landlords?search=lett')).map((row: any) => row.landlordName)).toEqual([
    'Léttie Zane',
    'Aire Lettings',
    'Aire Lettings',
  ]);
  expect(await get('landlords')).toHaveLength(3);
  expect(await get('landlords?search=%25')).toEqual([]);
});

test.each([
  ['phone=07700900123', [1, 2]],
  ['phone=%2B44 7700 900 123&except=1', [2]],
  ['address=4 Mill Lane Leeds', [1, 2, 3]],
  ['address=4MillLane,Leeds&postcode=ls61ab', [1, 3]],
  ['postcode=LS6 1AB', []],
  ['phone=&address=&postcode=', []],
])('the customers similar to %s are %j', async (search, expected) => {
  expect(idsOf(await get(`customer/similar?${search}`))).toEqual(expected);
});

test('a similar customer says what is the same', async () => {
  expect(
    await get('customer/similar?phone=07700900123&address=4 Mill Lane Leeds&postcode=LS6 1AB'),
  ).toMatchObject([
    { id: 1, lastName: 'Ashworth', samePhone: 1, sameAddress: 1 },
    { id: 2, samePhone: 1, sameAddress: 0 },
    { id: 3, samePhone: 0, sameAddress: 1 },
  ]);
});

test('search follows a customer who is added, changed in any searched field, and deleted', async () => {
  const { id } = await firm.addCustomer({ lastName: 'Quenby' });
  expect(await found('quenby')).toEqual([id]);
  for (const field of ['title', 'firstName', 'lastName', 'phone', 'address', 'postcode', 'serialNumber']) {
    await firm.admin.put(`/api/customer/${id}`, { [field]: `new${field}` });
    expect(await found(`new${field}`)).toEqual([id]);
  }
  expect(await found('quenby')).toEqual([]);
  await firm.admin.delete(`/api/customer/${id}`);
  expect(firm.store.db.$client.prepare('select rowid from customer_search where rowid = ?').all(id)).toEqual(
    [],
  );
});

test('search is right after another program writes to the file, and the next write indexes its rows', async () => {
  const other = new Database(databaseFile(firm.dataDir));
  other.exec(`
    insert into customers (id, uid, last_name) values (500, 'a', 'Ýoung');
    update customers set last_name = 'Youngman' where id = 10`);
  const check = async () => {
    expect(await found('young')).toEqual([500, 10]);
    expect(await found('yo ma')).toEqual([10]);
    expect((await get('search?q=ashworth')).customerTotal).toBe(9);
  };
  await check();
  await firm.admin.put('/api/customer/1', { email: 'new@example.com' });
  expect(other.prepare('select id from customers_to_index').all()).toEqual([]);
  expect(other.pragma('integrity_check', { simple: true })).toBe('ok');
  other.close();
  await check();
});

test('the order of surnames follows every change, including those of another program', async () => {
  const firstAndLast = async () => {
    const pages = ['false', 'true'].map((desc) => get(`customer?pag=true&sortBy=lastName&sortDesc=${desc}`));
    return (await Promise.all(pages)).map(([rows]) => rows[0].lastName);
  };
  const first = await firm.addCustomer({ lastName: 'Åaron' });
  const last = await firm.addCustomer({ lastName: 'Żyto' });
  expect(await firstAndLast()).toEqual(['Åaron', 'Żyto']);

  const other = new Database(databaseFile(firm.dataDir));
  other.prepare("update customers set last_name = 'Žyzniewski' where id = ?").run(first.id);
  other.exec("insert into customers (uid, last_name) values ('b', 'aabye')");
  other.close();
  expect(await firstAndLast()).toEqual(['aabye', 'Žyzniewski']);

  await firm.admin.delete(`/api/customer/${first.id}`);
  expect(await firstAndLast()).toEqual(['aabye', last.lastName]);
});
