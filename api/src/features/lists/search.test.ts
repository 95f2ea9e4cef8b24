import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { issueAs } from '../../../test/documents.ts';
import { openFirm } from '../../../test/open-firm.ts';
import type { Person, TestFirm } from '../../../test/open-firm.ts';
import { DEMO_SIZE } from '../../demo/firm/size.ts';
import { fillDemoFolder } from '../../demo/folder.ts';

let firm: TestFirm;
const get = async (path: string, params: Record<string, string>, caller: Pick<Person, 'get'> = firm.admin) =>
  (await caller.get(`/api/${path}?${new URLSearchParams(params)}`)).body;
const namesOf = (rows: any[]) => rows.map((row) => row.lastName);
const searched = async (q: string) => namesOf((await get('search', { q })).customers);
const listed = async (params: Record<string, string>) => namesOf((await get('customer', params))[0]);

beforeAll(async () => {
  firm = await openFirm();
  for (const fields of [
    { lastName: 'Near', phone: '07700 900392', serialNumber: 'AL30-3731', postcode: 'SY30 1AB' },
    { lastName: 'Owner', phone: '07700 900373', address: '1 High Street', postcode: 'SY3 0EZ' },
    { lastName: "O'Neill", phone: '01632 960123', landlordPhone: '+44 (0)7700 900 999' },
    { lastName: 'Zeroless', phone: '7700900207' },
    { lastName: 'Two', phone: '07700 900443 (daughter) / 01632 960456 x12' },
  ])
    await firm.addCustomer(fields);
});
afterAll(() => firm.close());

test.each([
  ['07700 900 373', 'Owner'],
  ['(01632) 960123', "O'Neill"],
  ['01632-960123', "O'Neill"],
  ['0044 1632 960123', "O'Neill"],
  ['44 1632 960123', "O'Neill"],
  ['1632 960 123', "O'Neill"],
  ['07700 900207', 'Zeroless'],
  ['+44 7700 900 207', 'Zeroless'],
  ['07700900443', 'Two'],
  ['(01632) 960456 ext 12', 'Two'],
  ['07700 900 37', 'Owner'],
])('search, quick search and the phone filter all take %j for %s alone', async (typed, name) => {
  const answers = [searched(typed), listed({ quicksearch: typed }), listed({ phone: typed })];
  expect(await Promise.all(answers)).toEqual([[name], [name], [name]]);
});

test.each([
  [{ phone: '900 373' }, ['Owner']],
  [{ phone: '0163296' }, ["O'Neill", 'Two']],
  [{ phone: '+44 16' }, ["O'Neill", 'Two']],
  [{ phone: 'DAUGHTER' }, ['Two']],
  [{ phone: '44301632' }, []],
  [{ phone: '3731' }, []],
  [{ landlordPhone: '07700900999' }, ["O'Neill"]],
  [{ postcode: 'sy30ez' }, ['Owner']],
  [{ postcode: 'S Y3-0EZ' }, ['Owner']],
  [{ postcode: '-' }, []],
  [{ quicksearch: 'owner 07700 900 373' }, ['Owner']],
  [{ quicksearch: '1 07700 900 373' }, ['Owner']],
  [{ quicksearch: 'near 07700 900 373' }, []],
  [{ quicksearch: '1 High Street, SY3 0EZ' }, ['Owner']],
])('the filter %j keeps %j', async (params, names) => {
  expect(await listed(params)).toEqual(names);
});

test.each([
  ['01632 960456', ['Two']],
  ['0044 7700 900443', ['Two']],
  ['07700 900207 or (01632) 960123', ["O'Neill", 'Zeroless']],
  ['01632 960999 x12', []],
])('a new customer on %j is warned of %j', async (phone, names) => {
  expect(namesOf(await get('customer/similar', { phone }))).toEqual(names);
});

test('an exact match comes first, however many others came before it', async () => {
  for (let house = 10; house < 22; house++)
    await firm.addCustomer({ lastName: 'Leeson', address: `${house} Mill Lane\nLeeds` });
  await firm.addCustomer({ lastName: 'Lee', address: '1 Mill Lane\nLeeds' });
  for (const typed of ['lee', '1 mill lane']) {
    const { customers, customerTotal } = await get('search', { q: typed });
    expect([customers[0].lastName, customers.length]).toEqual(['Lee', 8]);
    const page = { quicksearch: typed, pag: 'true', size: '10' };
    const [rows, total] = await get('customer', { ...page, bestFirst: 'true' });
    expect([rows[0].lastName, total]).toEqual(['Lee', customerTotal]);
    expect((await listed(page))[0]).toBe('Leeson');
  }
  expect(await searched('900 373')).toEqual(['Owner', 'Near']);
});

test('best matches first keeps to the other filters, and sorts its equals as asked', async () => {
  const params = { quicksearch: '07700', bestFirst: 'true', sortBy: 'lastName', sortDesc: 'true' };
  expect(await listed({ ...params, lastName: 'ne' })).toEqual(['Owner', 'Near']);
  expect(await listed({ ...params, quicksearch: "'", postcode: 'sy3' })).toEqual(['Owner', 'Near']);
});

test("the picker's search also finds a name with its spaces left out", async () => {
  await firm.addCustomer({ firstName: 'Ada', lastName: 'Tenant' });
  await firm.addCustomer({ lastName: 'Vadaten' });
  const picked = async (nameOrSearch: string, more = {}) => {
    const [rows, total] = await get('customer', { nameOrSearch, bestFirst: 'true', ...more });
    expect(await listed({ nameOrSearch, ...more })).toHaveLength(total);
    return namesOf(rows);
  };
  expect(await picked('ADAten')).toEqual(['Tenant', 'Vadaten']);
  expect(await picked('ADAten', { quicksearch: 'tenant' })).toEqual(['Tenant']);
  expect(await picked('oneill')).toEqual(["O'Neill"]);
  expect(await picked('07700 900 373')).toEqual(['Owner']);
  expect(await listed({ quicksearch: 'ADAten' })).toEqual(['Vadaten']);
});

test("an appliance's serial number finds its home, as it is added, corrected and removed", async () => {
  const { id: customer_id } = await firm.addCustomer({ lastName: 'Fireside', serialNumber: 'AL30-1' });
  const { id } = await firm.admin.create('/api/appliances', {
    customer_id,
    type: 'Fire',
    serialNumber: 'EM16-555012',
  });
  expect(await searched('em16555012')).toEqual(['Fireside']);
  await firm.admin.put(`/api/appliances/${id}`, { serialNumber: 'EM16555021' });
  expect(await searched('EM16-555012')).toEqual([]);
  await firm.admin.put(`/api/appliances/${id}`, { removed: 1 });
  expect(await listed({ quicksearch: 'EM16-555021' })).toEqual(['Fireside']);
  firm.store.db.$client.prepare('delete from appliances where id = ?').run(id);
  expect(await searched('EM16555021')).toEqual([]);
});

test("a document's number finds its customer once, and its letters match no name", async () => {
  const customer = await firm.addCustomer({ lastName: 'Papered' });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  const { number } = await issueAs(firm.erin, { job, customer, uid: '00000000-0000-4000-83cc-744dfaa26acd' });
  expect(number).toBe('GS-7K3M-9QXA-4TPD');
  for (const typed of [number, 'gs7k3m9qxa4tpd', 'gs 7k3m 9qxa 4tpd', '7K3M-9QXA']) {
    expect(await get('search', { q: typed })).toMatchObject({
      customers: [{ id: customer.id }],
      customerTotal: 1,
    });
    expect(await listed({ quicksearch: typed })).toEqual(['Papered']);
  }
  for (const typed of ['qxa', 'GS-7K3M-9QXA-4TPE']) expect(await searched(typed)).toEqual([]);
});

test.each(['2 Years', '2 years', '2', '2yrs'])(
  'Time Since Install %j leaves out 12 and 20 Years',
  async (typed) => {
    const { id: customer_id } = await firm.addCustomer({ lastName: 'Installed' });
    for (const year of [2024, 2014, 2006])
      await firm.addJob({ customer_id, typeOfWork: 'Install', boilerInstallDate: `${year}-01-01` });
    const [rows] = await get('items', { customer_id, timeSinceInstall: typed });
    expect(rows.map((row: any) => row.boilerInstallDate.slice(0, 4))).toEqual(['2024']);
  },
);

test('a range reads thousands as every number box does', async () => {
  const { id } = await firm.addJob({ costOfWork: 1500 });
  expect(await get('items', { costOfWork: '1,500TO2,000' })).toMatchObject([[{ id }], 1]);
});

test("each of the demo's phone numbers, typed in five ways, puts its owner first", async () => {
  const demo = await openFirm();
  onTestFinished(() => demo.close());
  await demo.restart(() => {
    rmSync(demo.dataDir, { recursive: true });
    return fillDemoFolder(demo.dataDir, { ...DEMO_SIZE, clock: demo.clock });
  });
  const [everyone] = await get('customer', { simple: 'true' }, demo.admin);
  expect(everyone).toHaveLength(DEMO_SIZE.customers);
  const ways = ['0$1 $2 $3', '0$1$2$3', '(0$1) $2-$3', '+44 (0)$1 $2$3', '0044 $1 $2 $3'];
  const missed = [];
  const office = demo.withToken(await demo.admin.token());
  for (const owner of everyone) {
    for (const q of ways.map((way) => owner.phone.replace(/^0(\d{4}) (\d{3})(\d{3})$/, way))) {
      const { customers, jobs } = await get('search', { q }, office);
      if (jobs.length > 0 || !isDeepStrictEqual(customers, [owner])) missed.push(q);
    }
  }
  expect(missed).toEqual([]);
});
