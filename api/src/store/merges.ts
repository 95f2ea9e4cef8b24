import { and, eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { merges } from './tables/merges.ts';

type Merge = typeof merges.$inferSelect;

/** The id that a record goes by now: its own, unless it has been merged into another. */
export function survivorOf(db: Db, kind: Merge['kind'], id: number): number {
  const isIt = and(eq(merges.kind, kind), eq(merges.goneId, id));
  return db.select().from(merges).where(isIt).get()?.intoId ?? id;
}

/** The records that have been merged into this one, directly or by way of another. */
export function mergedInto(db: Db, kind: Merge['kind'], id: number): Merge[] {
  return db
    .select()
    .from(merges)
    .where(and(eq(merges.kind, kind), eq(merges.intoId, id)))
    .all();
}
