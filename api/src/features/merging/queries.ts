import { MERGED_WHO } from '@pilotlight/sync-protocol/wire/history';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { history } from '../../store/tables/history.ts';
import { merges } from '../../store/tables/merges.ts';

/** The name and address that a merged customer had. Only History still knows them. */
export function formerName(db: Db, goneId: number): string {
  const entry = db
    .select({ changes: history.changes })
    .from(merges)
    .innerJoin(history, eq(history.deletedUid, merges.goneUid))
    .where(and(eq(merges.kind, 'customer'), eq(merges.goneId, goneId)))
    .get();
  const who = entry?.changes[MERGED_WHO]?.from;
  return typeof who === 'string' ? who : '';
}
