import type Database from 'better-sqlite3';
import { getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { ACCOUNT_LINKS, CUSTOMER_LINKS } from './links.ts';

/** Columns that name a customer or an account, and that take more than a line in `links.ts`. */
const MOVED_BY_HAND = {
  'customers.account_id': 'mergeAccounts, which gives each home a version and a history entry',
  'date_entries.customer_id': 'joinLedgers',
  'office_deadlines.customer_id': 'joiningDeadlines',
  'covered_appliances.appliance_id': 'foldAppliance',
  'forgotten_uids.customer_id': 'Nothing, since a forgotten customer cannot be merged',
  'date_entries.appliance_id': 'foldAppliance',
};

/** Tables with text and no such column, by why a merge can leave their rows alone. */
const LEFT_ALONE = {
  'They are what is merged, or say where it went': ['accounts', 'merges'],
  'They hang under a job or a document, and go with it': [
    'call_outs',
    'comments',
    'document_voids',
    'doorstep_payments',
    'handovers',
    'images',
    'part_orders',
    'part_uses',
    'registrations',
    'uncharged_jobs',
    'unquoted_sheets',
    'uploads',
    'visits',
  ],
  'They hang under an invoice, and go with it': [
    'credit_notes',
    'invoice_lines',
    'open_balances',
    'printouts',
    'xero_exports',
  ],
  'Its uids are looked up in `merges` when it is attached': ['parked_work'],
  'They last a night at most, and are written from the job as they go': ['pushes'],
  'They are answers as first given': ['receipts'],
  'Triggers and stamps renew them': ['customer_search', 'customer_surnames', 'stamps', 'unit_stamps'],
  'They are about no customer': [
    'bank_holiday_changes',
    'devices',
    'firm',
    'meta',
    'number_series',
    'parts',
    'push_subscriptions',
    'time_off',
    'turns',
    'users',
  ],
};

const COLUMNS = `select t.name as "table", c.name as "column",
    c.type in ('', 'TEXT', 'BLOB', 'ANY') or c.type like '%CHAR%' as isText,
    c.name glob '*customer_*id' or c.name glob '*account_*id' or c.name glob '*appliance_*id' or exists (
      select 1 from pragma_foreign_key_list(t.name) k
      where k."from" = c.name and k."table" in ('customers', 'accounts', 'appliances')
    ) as isLink
  from pragma_table_list t, pragma_table_info(t.name) c
  where t.schema = 'main' and t.type in ('table', 'virtual') and t.name not glob 'sqlite_*' and t.name not glob '__*'`;

const MOVED = [...CUSTOMER_LINKS, ...ACCOUNT_LINKS].map(
  ({ column }) => `${getTableName(column.table)}.${toSnakeCase(column.name)}`,
);
const ACCOUNTED_FOR = [...MOVED, ...Object.keys(MOVED_BY_HAND), ...Object.values(LEFT_ALONE).flat()];

/** Each column that names something mergeable, and each other table that holds text. */
function toAccountFor(client: Database.Database) {
  const columns = client
    .prepare<[], { table: string; column: string; isText: 0 | 1; isLink: 0 | 1 }>(COLUMNS)
    .all();
  return [...Map.groupBy(columns, ({ table }) => table)].flatMap(([table, own]) => {
    const links = own.filter(({ isLink }) => isLink).map(({ column }) => `${table}.${column}`);
    return links.length === 0 && own.some(({ isText }) => isText) ? [table] : links;
  });
}

test('every table is moved by a merge, or is known not to need it', async () => {
  const { store } = await startFirm();
  expect(new Set(toAccountFor(store.db.$client))).toEqual(new Set(ACCOUNTED_FOR));
});

test.each([
  ['create table surveys (payer integer references accounts (id))', 'surveys.payer'],
  ['create table surveys (customer_uid text)', 'surveys.customer_uid'],
  ['create table surveys (words text)', 'surveys'],
  ['alter table comments add billed_customer_id integer', 'comments.billed_customer_id'],
])('"%s" is found to be left out', async (change, leftOut) => {
  const client = (await startFirm()).store.db.$client;
  client.exec(change);
  expect(toAccountFor(client).filter((name) => !ACCOUNTED_FOR.includes(name))).toEqual([leftOut]);
});
