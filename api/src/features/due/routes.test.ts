import { parse } from 'csv-parse/sync';
import { afterAll, expect, test } from 'vitest';
import { openFirm } from '../../../test/open-firm.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin } = firm;

const customers = [
  { lastName: 'Leap', lastService: '2024-02-29' },
  {
    lastName: 'Installed',
    lastService: '2025-01-10',
    boilerInstallDate: '2025-07-20',
    serviceCareLevel: 'Gold',
  },
  {
    lastName: 'Serviced',
    lastService: '2025-08-01',
    boilerInstallDate: '2019-01-01',
    lastFireService: '2025-07-01',
  },
  {
    lastName: '=Tenant',
    gasCheckDue: '2026-07-31',
    email: 'tenant@example.com',
    landlordName: 'Mr Lord',
    landlordEmail: 'lord@example.com',
  },
  { lastName: 'Gone', lastService: '2025-07-05', gasCheckDue: '2026-07-05', currentCustomer: 0 },
  { lastName: 'Undated' },
];
for (const customer of customers) await firm.addCustomer(customer);
await firm.addJob({ customer_id: 1, typeOfWork: 'Repair' });
await firm.addJob({ customer_id: 1, typeOfWork: 'Service', dateWorkCarriedOut: '2026-06-01' });
const booked = await firm.addJob({ customer_id: 2, typeOfWork: 'Service', dateWorkCarriedOut: '2026-07-09' });

async function due(query: string) {
  const [rows, total] = (await admin.get(`/api/due?${query}`)).body;
  return [rows.map((row: any) => `${row.customer_id} ${row.kind} ${row.dueDate.slice(0, 10)}`), total];
}

test('current customers fall due a year after their later date, earliest first', async () => {
  expect(await due('to=2026-07-31')).toEqual([
    [
      '1 boiler-service 2025-02-28',
      '3 fire-service 2026-07-01',
      '2 boiler-service 2026-07-20',
      '4 gas-safety 2026-07-31',
    ],
    4,
  ]);
});

test('the list narrows by date, kind and booking, and pages', async () => {
  expect(await due('from=2026-07-01&kind=boiler-service&booked=0')).toEqual([
    ['3 boiler-service 2026-08-01'],
    1,
  ]);
  expect(await due('pag=true&size=10&page=1')).toEqual([[], 5]);
  expect((await admin.get('/api/due?booked=1')).body[0]).toMatchObject([
    { customer_id: 2, serviceCare: 1, bookedJobId: booked.id, bookedFor: '2026-07-09T00:00:00.000Z' },
  ]);
  expect((await admin.get('/api/due?to=2026-02-30')).body.errors).toHaveProperty('to');
});

test('one customer is due what the whole list says, and one who has left is due nothing', async () => {
  const [all] = (await admin.get('/api/due')).body;
  for (const id of [1, 2, 3, 4, 5, 6, 99]) {
    const theirs = all.filter((row: any) => row.customer_id === id);
    expect((await admin.get(`/api/due?customer_id=${id}`)).body).toEqual([theirs, theirs.length]);
  }
  expect((await admin.get('/api/due?customer_id=two')).body.errors).toHaveProperty('customer_id');
});

test('the chart counts what is overdue apart from the twelve months', async () => {
  const { overdue, months } = (await admin.get('/api/due/months')).body;
  expect(overdue).toEqual({ 'boiler-service': 1, 'fire-service': 0, 'gas-safety': 0 });
  expect(months[0].counts).toEqual({ 'boiler-service': 1, 'fire-service': 1, 'gas-safety': 1 });
  expect(months.at(-1)).toMatchObject({ from: '2027-06-01', to: '2027-06-30' });
});

test('the mail merge addresses a gas check to the landlord, and runs no formula', async () => {
  const { body } = await admin.get('/api/dueCSV?kind=gas-safety');
  expect(parse(body, { bom: true, columns: true })).toMatchObject([
    {
      'Due Date': '31/07/2026',
      'Send To Name': 'Mr Lord',
      'Send To Email': 'lord@example.com',
      Customer: "'=Tenant",
    },
  ]);
});
