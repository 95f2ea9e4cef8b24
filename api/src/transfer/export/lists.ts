import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { getTableName, gt } from 'drizzle-orm';
import type { CsvColumn } from '../../features/lists/csv-cells.ts';
import {
  CUSTOMER_CSV_COLUMNS,
  PART_CSV_COLUMNS,
  REPORT_CSV_COLUMNS,
} from '../../features/lists/csv-columns.ts';
import { customerRows } from '../../features/lists/rows.ts';
import { listedReports } from '../../features/work-reports/replies.ts';
import type { Db } from '../../store/database.ts';
import type { RecordTable, RowOf } from '../../store/kinds.ts';
import { customers } from '../../store/tables/customers.ts';
import { parts } from '../../store/tables/parts.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import {
  needsApostrophe,
  readCode,
  readEmail,
  readLastName,
  readPhone,
  readText,
} from '../import/cells/text.ts';
import { IMPORTERS } from '../import/kinds/importers.ts';
import { ROWS_AT_ONCE, startCsv } from './csv-file.ts';

export interface Exporting {
  db: Db;
  today: Day;
  folder: string;
  /** Called as rows are written to the file of this name. */
  wrote(name: string, rows: number): void;
  /** Writes the file of this name. Damage to the database ends that file, and not the export. */
  rescue(name: string, write: () => void): void;
}

interface List<Table extends RecordTable, Row> {
  name: keyof typeof IMPORTERS;
  table: Table;
  columns: CsvColumn<Row>[];
  rowsOf(stored: RowOf<Table>[]): Row[];
}

/** The tables that these three files stand for. */
export const LISTED_TABLES: string[] = [customers, workReports, parts].map((table) => getTableName(table));

/** Marks text that an import would take for Excel's damage, such as a phone number stored with no zero. */
function exactly<Row>(column: CsvColumn<Row>, name: keyof typeof IMPORTERS): CsvColumn<Row>['write'] {
  const read = IMPORTERS[name].fields.find((field) => field.name === column.field)?.read;
  const isContact = read === readPhone || read === readEmail;
  const isText = isContact || read === readText || read === readLastName || read === readCode;
  return (row, today) => {
    const text = column.write(row, today);
    return isText && needsApostrophe(text, isContact) ? `'${text}` : text;
  };
}

function writeList<Table extends RecordTable, Row>(exporting: Exporting, list: List<Table, Row>): void {
  const { db, today, folder } = exporting;
  const { name } = list;
  const table: RecordTable = list.table;
  const columns = list.columns.filter(({ field }) =>
    IMPORTERS[name].fields.some((each) => each.name === field),
  );
  const writers = columns.map((column) => exactly(column, name));
  const add = startCsv({
    folder,
    name,
    titles: columns.map(({ title }) => title),
    maxBytes: LIMITS.importBytes,
  });
  for (let after: number | undefined = 0; after !== undefined;) {
    const page = db.select().from(table).where(gt(table.id, after)).orderBy(table.id).limit(ROWS_AT_ONCE);
    const stored = page.all() as RowOf<Table>[];
    add(list.rowsOf(stored).map((row) => writers.map((write) => write(row, today))));
    exporting.wrote(name, stored.length);
    after = stored.at(-1)?.id;
  }
}

function exportList<Table extends RecordTable, Row>(exporting: Exporting, list: List<Table, Row>): void {
  exporting.rescue(list.name, () => writeList(exporting, list));
}

/** The three files that can be imported again, with the columns of the office's own downloads. */
export function exportLists(exporting: Exporting): void {
  exportList(exporting, {
    name: 'customers',
    table: customers,
    columns: CUSTOMER_CSV_COLUMNS,
    rowsOf: (rows) =>
      customerRows(
        exporting.db,
        rows.map(({ id }) => id),
      ),
  });
  exportList(exporting, {
    name: 'jobs',
    table: workReports,
    columns: REPORT_CSV_COLUMNS,
    rowsOf: (jobs) => listedReports(exporting.db, jobs),
  });
  exportList(exporting, {
    name: 'inventory',
    table: parts,
    columns: PART_CSV_COLUMNS,
    rowsOf: (rows) => rows,
  });
}
