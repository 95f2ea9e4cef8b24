import { cell } from '../../features/lists/csv-cells.ts';
import type { Db } from '../../store/database.ts';
import { ROWS_AT_ONCE, startCsv } from './csv-file.ts';
import { LISTED_TABLES } from './lists.ts';
import type { Exporting } from './lists.ts';

/** The install's own workings, which hold its signing key and none of the firm's records. */
const WORKINGS = ['meta', 'receipts', 'turns', 'stamps', 'customers_to_index', 'customer_surnames'];
/** Whoever had these could send to people's phones. */
const NOTIFYING = ['push_subscriptions', 'pushes'];
const SECRET = /(?:^|_)(?:key|secret|token|password|passcode)(?:_|$)/;

export function quotedName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Asks the database, so a table added later is exported without anyone having to remember it. */
export function recordTables(db: Db): string[] {
  const all = db.$client.prepare<[], string>(
    `select name from pragma_table_list where type = 'table' order by name`,
  );
  return all
    .pluck()
    .all()
    .filter((name) => !/^(?:sqlite_|__)/.test(name) && ![...WORKINGS, ...NOTIFYING].includes(name));
}

export function columnsOf(db: Db, table: string): string[] {
  return db.$client.prepare<[string], string>('select name from pragma_table_info(?)').pluck().all(table);
}

function spelt(column: string, value: unknown): string {
  if (typeof value === 'string') return cell.text(value);
  if (Buffer.isBuffer(value)) return cell.text(value.toString('base64'));
  if (typeof value !== 'number') return '';
  if (column.endsWith('_pence')) return cell.pounds(value);
  return /(?:^|_)at$/.test(column) ? new Date(value).toISOString() : String(value);
}

function exportTable(exporting: Exporting, table: string): void {
  const { db, folder } = exporting;
  const name = table.replaceAll('_', '-');
  const columns = columnsOf(db, table).filter((column) => !SECRET.test(column));
  const add = startCsv({
    folder,
    name,
    titles: columns.map((column) => column.replace(/_pence$/, '_pounds')),
  });
  const select = `select ${columns.map(quotedName).join(', ')} from ${quotedName(table)}`;
  const rows: string[][] = [];
  const flush = (): void => {
    exporting.wrote(name, rows.length);
    add(rows.splice(0));
  };
  exporting.rescue(name, () => {
    for (const values of db.$client.prepare<[], unknown[]>(select).raw().iterate()) {
      if (rows.push(columns.map((column, index) => spelt(column, values[index]))) === ROWS_AT_ONCE) flush();
    }
  });
  flush();
}

/** Every other table, as it is stored. Uploads have their own list, which says where each was put. */
export function exportTables(exporting: Exporting): void {
  for (const table of recordTables(exporting.db)) {
    if (!LISTED_TABLES.includes(table) && table !== 'uploads') exportTable(exporting, table);
  }
}
