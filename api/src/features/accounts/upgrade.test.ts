import { asLandlord, LANDLORD_FIELDS } from '@pilotlight/sync-protocol/rules/landlord';
import { expect, test } from 'vitest';
import { upgraded } from '../../../test/upgraded.ts';
import { seededDice } from '../../demo/firm/dice.ts';

const SPELLINGS = {
  landlord_name: ['', 'Aire Lettings', 'aire lettings', 'Aire  Lettings', 'Łukasz Żółć', "O'Neill"],
  landlord_address: ['', '9 Park Row\nLS1 5HD', '9 Park Row, LS1 5HD'],
  landlord_phone: ['', '07700 900123', '07700900123', '7700900123'],
  landlord_email: ['', 'lets@example.com'],
};

const byText = (a: string, b: string) => (a < b ? -1 : 1);

test('every customer of 0.1.0 reads the same landlord, and shares an account only with those whose four fields agree', async () => {
  let before: any[] = [];
  const admin = await upgraded((insert, db) => {
    const dice = seededDice('landlords');
    db.transaction(() => {
      for (let count = 0; count < 1500; count++) {
        const landlord = Object.entries(SPELLINGS).map(([column, spellings]) => [
          column,
          dice.pick(spellings),
        ]);
        insert('customers', { last_name: 'Tenant', ...Object.fromEntries(landlord) });
      }
    })();
    const columns = Object.keys(SPELLINGS).map((column, at) => `${column} as ${LANDLORD_FIELDS[at]}`);
    before = db.prepare(`select id, version, ${columns.join()} from customers order by id`).all();
  });

  const [customers] = (await admin.get('/api/customer')).body;
  expect(customers).toMatchObject(before);

  const [accounts] = (await admin.get('/api/accounts')).body;
  const spelt = (landlord: any) => LANDLORD_FIELDS.map((field) => landlord[field]).join('|');
  expect(accounts.map((account: any) => spelt(asLandlord(account))).toSorted(byText)).toEqual(
    [...new Set(before.map(spelt))].filter((each) => each !== '|||').toSorted(byText),
  );
  expect(customers.filter((row: any) => (row.account_id === null) !== (spelt(row) === '|||'))).toEqual([]);
});
