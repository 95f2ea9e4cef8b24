import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { printouts } from '../../store/tables/invoices.ts';
import { findUpload } from '../../store/uploads.ts';

export interface Numbered {
  series: Series;
  recordId: number;
}

export function findPrintout(db: Db, { series, recordId }: Numbered): Upload | undefined {
  const isThis = and(eq(printouts.series, series), eq(printouts.recordId, recordId));
  const row = db.select().from(printouts).where(isThis).get();
  return row && findUpload(db, row.path);
}
