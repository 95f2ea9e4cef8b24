import type { XeroPaper } from '@pilotlight/sync-protocol/wire/books';
import { eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { creditNoteKind } from '../../store/money-records.ts';
import { xeroExports } from '../../store/tables/xero-exports.ts';
import type { Write } from '../../store/write.ts';
import { issuedRow } from '../invoices/queries.ts';

/** One that is marked again keeps its first day. */
export function markExported(write: Write, papers: XeroPaper[], exported: boolean): void {
  requireAccess(write.actor, 'admin');
  const { db, today: exportedOn } = write;
  for (const { series, id } of papers) {
    const [field, row] =
      series === 'invoice'
        ? (['invoiceId', issuedRow(db, id)] as const)
        : (['creditNoteId', creditNoteKind.get(db, id)] as const);
    if (exported)
      db.insert(xeroExports)
        .values({ [field]: row.id, exportedOn })
        .onConflictDoNothing()
        .run();
    else db.delete(xeroExports).where(eq(xeroExports[field], row.id)).run();
  }
  write.touched.add('office');
}
