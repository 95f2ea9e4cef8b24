import { MOST_LINES } from '@pilotlight/sync-protocol/records/line';
import type { XeroFile, XeroFiles, XeroPaper } from '@pilotlight/sync-protocol/wire/books';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import type { Period } from './period.ts';

/** Years of invoices are offered some at a time. */
const MOST_FILES = 50;

/** Selects what was issued on those days. */
function issuedIn({ from = '', to = '9999-12-31' }: Period): SQL {
  return sql`
    select 'invoice' as series, id, date from invoices where date between ${from} and ${to}
    union all
    select 'credit-note', id, date from credit_notes where date between ${from} and ${to}`;
}

/** A credit note follows its invoice. */
const IN_ORDER = sql`order by date, series desc, id`;

/** A credit note's id is made negative, so that many years of both fit in one small array. */
export function xeroKeys(db: Db, period: Period): Float64Array {
  const { keys } = db.get<{ keys: string }>(
    sql`select json_group_array(iif(series = 'invoice', id, -id) ${IN_ORDER}) as keys from (${issuedIn(period)})`,
  );
  return Float64Array.from(JSON.parse(keys) as number[]);
}

export function paperWithKey(key: number): XeroPaper {
  return { series: key > 0 ? 'invoice' : 'credit-note', id: Math.abs(key) };
}

const IS_EXPORTED = sql`iif(series = 'invoice',
  exists (select 1 from xero_exports where invoice_id = papers.id),
  exists (select 1 from xero_exports where credit_note_id = papers.id))`;

/** Shares the period out between files that Xero will take, without splitting an invoice. */
export function xeroFiles(db: Db, { onlyNew, ...period }: Period & { onlyNew: boolean }): XeroFiles {
  const issued = sql`(${issuedIn(period)}) as papers`;
  const counts = db.get<{ issued: number; exported: number }>(
    sql`select count(*) as issued, count(*) filter (where ${IS_EXPORTED}) as exported from ${issued}`,
  );
  const papers = db.all<XeroPaper & { date: string; rows: number }>(sql`
    select series, id, date, iif(series = 'invoice',
      (select count(*) from invoice_lines where invoice_id = papers.id),
      (select count(*) from credit_note_lines where credit_note_id = papers.id)) as rows
    from (
      select * from ${issued} where ${onlyNew ? sql`not ${IS_EXPORTED}` : sql`true`}
      ${IN_ORDER} limit ${MOST_FILES * MOST_LINES}
    ) as papers ${IN_ORDER}`);

  const files: XeroFile[] = [];
  for (const { series, id, date, rows } of papers) {
    let file = files.at(-1);
    if (!file || file.rows + rows > MOST_LINES) {
      if (files.length === MOST_FILES) break;
      files.push((file = { from: date, to: date, rows: 0, papers: [] }));
    }
    file.papers.push({ series, id });
    file.rows += rows;
    file.to = date;
  }
  const offered = files.reduce((sum, file) => sum + file.papers.length, 0);
  return { files, ...counts, leftOut: counts.issued - (onlyNew ? counts.exported : 0) - offered };
}
