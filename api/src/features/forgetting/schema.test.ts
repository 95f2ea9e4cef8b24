import type Database from 'better-sqlite3';
import { getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { forget, livedInHome } from '../../../test/forgetting.ts';
import { BLANKS } from '../../store/anonymous.ts';
import { CHILDREN_FIRST } from '../../store/contents.ts';

// A new table or text column fails here until Forget erases it, or it is listed as holding nothing about a customer.

/** Whole rows go, so a new column needs nothing. The first are read from the code that erases them. */
const ROWS_ERASED = [
  ...CHILDREN_FIRST.filter(({ table }) => !BLANKS.has(table)).map(({ table }) => getTableName(table)),
  ...'accounts customers customer_search customer_surnames date_entries notices quotes uploads'.split(' '),
  'messages',
  'message_topics',
];

const COLUMNS_ERASED = [
  ...[...BLANKS].flatMap(([table, blanks]) =>
    Object.keys(blanks).map((name) => `${getTableName(table)}.${toSnakeCase(name)}`),
  ),
  'document_voids.reason',
  'history.changes',
  'parked_work.operation',
  'receipts.answer',
];

/** Each is frozen until its day, and then its row goes. A draft goes at once. */
const KEPT_BY_LAW = [
  'documents.record',
  'invoices.notes',
  'invoices.parties',
  'invoice_lines.description',
  'credit_notes.reason',
];

/** Every other table, with its text columns apart from `uid`. */
const IMPERSONAL = {
  allocations: '',
  bank_holiday_changes: 'date name',
  call_outs: 'reference',
  credit_note_lines: '',
  credit_notes: 'number date',
  customers_to_index: '',
  devices: 'key_hash name',
  document_voids: 'replaced_by',
  documents: 'kind number date replaces_uid path',
  doorstep_payments: 'method taken_on',
  firm: 'name address email phone gas_safe_number holiday_region logo_path vat_number company_number registered_office bank_account_name bank_sort_code bank_account_number price_list cancellation_notice cancellation_form xero_account_code xero_tax_standard xero_tax_reduced xero_tax_zero xero_tax_none message_wording',
  forgotten_uids: 'kind',
  former_assignments: '',
  handovers: 'visit_uid date_start date_end slot',
  history: 'kind deleted_uid action source',
  invoice_lines: '',
  invoices: 'number date tax_point due_date',
  merges: 'kind gone_uid',
  meta: 'key value',
  number_series: 'series next',
  open_balances: 'due_date',
  parked_work: 'reason upload_path state',
  part_uses: 'used_on flag',
  parts: 'part part_number comments',
  payments: 'kind date method doorstep_uid reversed_on',
  printouts: 'series path',
  push_subscriptions: 'endpoint public_key auth_secret trouble',
  pushes: 'topics state reason',
  receipts: 'key',
  registrations: 'warranty notification',
  stamps: 'topic stamp base',
  stock_counts: '',
  time_off: 'date_start date_end kind half_day',
  turns: 'queue',
  uncharged_jobs: 'reason',
  unquoted_sheets: '',
  unit_stamps: 'kind stamp',
  users: 'subject name roles gas_safe_card_number working_days work_start work_end',
  visits: 'date_start date_end slot status',
  work_reports: 'type_of_work date_work_carried_out date_work_end boiler_install_date engineer covers status',
  xero_exports: 'exported_on',
};

const DECLARED = [
  ...ROWS_ERASED,
  ...COLUMNS_ERASED,
  ...KEPT_BY_LAW,
  ...Object.entries(IMPERSONAL).flatMap(([table, columns]) => [
    table,
    ...columns.split(' ').flatMap((column) => (column ? `${table}.${column}` : [])),
  ]),
];

/** Each table and, unless its rows are erased, each of its columns that can hold text. */
function toDeclare(client: Database.Database) {
  const tables = client.prepare<[], string>(
    `select name from pragma_table_list where schema = 'main' and type in ('table', 'virtual')
      and name not glob 'sqlite_*' and name not glob '__*'`,
  );
  const columns = client.prepare<[string], string>(
    `select name from pragma_table_xinfo(?) where lower(type) not in ('integer', 'real') and name <> 'uid'`,
  );
  const textOf = (table: string) =>
    columns
      .pluck()
      .all(table)
      .map((column) => `${table}.${column}`);
  return tables
    .pluck()
    .all()
    .flatMap((table) => [table, ...(ROWS_ERASED.includes(table) ? [] : textOf(table))]);
}

test('every table and text column is erased by Forget, or is declared to be impersonal', async () => {
  const { store } = await startFirm();
  expect(toDeclare(store.db.$client).toSorted()).toEqual(DECLARED.toSorted());
});

test.each([
  ['create table surveys (customer_id integer, words text)', ['surveys', 'surveys.words']],
  ['alter table visits add gate_code text', ['visits.gate_code']],
])('"%s" is found to be left out', async (change, leftOut) => {
  const client = (await startFirm()).store.db.$client;
  client.exec(change);
  expect(toDeclare(client).filter((name) => !DECLARED.includes(name))).toEqual(leftOut);
});

test('the tables whose rows are said to go are empty once the only customer is forgotten', async () => {
  const firm = await startFirm();
  await forget(firm, (await livedInHome(firm)).customer);
  const hasRows = (table: string) => firm.store.db.$client.prepare(`select 1 from ${table}`).get();
  expect(ROWS_ERASED.filter(hasRows)).toEqual(['customers']);
});
