import { expect, test } from 'vitest';
import { resultsOf } from './results.ts';

const person = (id: number, lastName: string, address: string) => ({
  id,
  title: '',
  firstName: '',
  lastName,
  address,
  postcode: '',
  phone: '',
});
const agent = {
  id: 4,
  uid: '',
  version: 1,
  name: 'Kirkby Lettings',
  address: '',
  phone: '',
  email: '',
  homes: 6,
};

test('an account comes after the customers of that name, and before those of that street', () => {
  const customers = [person(1, 'Kirkby', '1 Mill Lane'), person(2, 'Bell', '2 Kirkby Road')];
  const found = {
    text: 'kirkby',
    jobs: [],
    invoices: [],
    customers,
    customerTotal: 2,
    accounts: [agent],
    accountTotal: 5,
  };
  expect(resultsOf(found).map(({ label }) => label)).toEqual([
    'Kirkby',
    'Kirkby Lettings',
    'Bell',
    'Show all 5 accounts',
  ]);
});
