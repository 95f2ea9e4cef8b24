import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { BOOK_NAMES } from '@pilotlight/sync-protocol/wire/books';
import { gt, sql } from 'drizzle-orm';
import { BOOKS } from '../../features/books/csv-files.ts';
import { invoicePaper, readCreditNote } from '../../features/invoices/pdfs.ts';
import { PRINT_TASKS } from '../../features/printing/print-worker.ts';
import type { PrintJob } from '../../features/printing/print-worker.ts';
import { logoOf } from '../../features/printing/printer.ts';
import { quotePaper } from '../../features/quotes/pdfs.ts';
import type { Db } from '../../store/database.ts';
import type { Store } from '../../store/store.ts';
import { ROWS_AT_ONCE, startCsv } from './csv-file.ts';
import type { Exporting } from './lists.ts';
import { freeName } from './uploads.ts';

/** The office's own downloads. The tables are exported as they are stored too, but hold no balance and no name. */
export function exportBooks(exporting: Exporting): void {
  const { db, folder } = exporting;
  for (const bookName of BOOK_NAMES) {
    const [name, book] = [`books-${bookName}`, BOOKS[bookName]];
    const { table } = book.list(db);
    const add = startCsv({ folder, name, titles: book.titles });
    exporting.rescue(name, () => {
      for (let after: number | undefined = 0; after !== undefined;) {
        const page = db.select({ id: table.id }).from(table).where(gt(table.id, after)).orderBy(table.id);
        const ids: number[] = page
          .limit(ROWS_AT_ONCE)
          .all()
          .map(({ id }) => Number(id));
        const rows = book.rows(exporting, ids);
        add(rows);
        exporting.wrote(name, rows.length);
        after = ids.at(-1);
      }
    });
  }
}

export interface Unprinted {
  series: Series;
  id: number;
}

/** A PDF is stored just after its paper is issued, so a crash between the two leaves it unmade. */
export function unprintedPapers(db: Db): Unprinted[] {
  return db.all<Unprinted>(sql`
    select series, id from (
      select 'invoice' as series, id from invoices where number is not null
      union all select 'credit-note', id from credit_notes
      union all select 'quote', id from quotes where number is not null
    ) as papers
    where not exists (select 1 from printouts where printouts.series = papers.series and record_id = papers.id)`);
}

function jobFor(store: Store, { series, id }: Unprinted): PrintJob & { name: string } {
  if (series === 'quote') {
    const quoted = quotePaper(store, id);
    return { layout: series, paper: quoted, logo: logoOf(store), name: `Quote ${quoted.quote.number}` };
  }
  const note = series === 'credit-note' ? readCreditNote(store.db, id) : undefined;
  const paper = { ...invoicePaper(store, note?.invoiceId ?? id), note };
  const name = note ? `Credit note ${note.number}` : `Invoice ${paper.invoice.number}`;
  return { layout: series, paper, logo: logoOf(store), name };
}

/** Puts them beside the stored ones, and leaves the data folder as it was. */
export async function exportUnprinted(
  store: Store,
  { folder, papers }: { folder: string; papers: Unprinted[] },
  onProgress?: (printed: number) => void,
): Promise<void> {
  const within = path.join(folder, 'uploads', 'printouts');
  for (const [at, paper] of papers.entries()) {
    const job = jobFor(store, paper);
    mkdirSync(within, { recursive: true });
    const name = freeName(within, { fileName: `${job.name}.pdf`, mediaType: 'application/pdf' });
    writeFileSync(path.join(within, name), await PRINT_TASKS.print(null, job));
    onProgress?.(at + 1);
  }
}
