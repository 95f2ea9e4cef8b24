import { and, eq, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { merges } from './tables/merges.ts';

type Merge = typeof merges.$inferSelect;
export type MergedKind = Merge['kind'];

const selectMerge = prepared((db) =>
  db
    .select()
    .from(merges)
    .where(and(eq(merges.kind, sql.placeholder('kind')), eq(merges.goneId, sql.placeholder('id'))))
    .prepare(),
);

/** The id that a record goes by now: its own, unless it has been merged into another. */
export function survivorOf(db: Db, kind: Merge['kind'], id: number): number {
  return selectMerge(db).get({ kind, id })?.intoId ?? id;
}

/** The records that have been merged into this one, directly or by way of another. */
export function mergedInto(db: Db, kind: Merge['kind'], id: number): Merge[] {
  return db
    .select()
    .from(merges)
    .where(and(eq(merges.kind, kind), eq(merges.intoId, id)))
    .all();
}

/** The uid that a merged record goes by now. Queued work, signed documents and unsubscribe links keep the one that they had. */
export function uidNow(uid: SQLWrapper): SQL<string> {
  return sql`coalesce((select case merges.kind
      when 'customer' then (select uid from customers where customers.id = merges.into_id)
      when 'account' then (select uid from accounts where accounts.id = merges.into_id)
      when 'appliance' then (select uid from appliances where appliances.id = merges.into_id)
    end from merges where merges.gone_uid = ${uid}), ${uid})`;
}

const selectUidNow = prepared((db) =>
  db
    .select({ uid: uidNow(sql.placeholder('uid')) })
    .from(sql`(select 1)`)
    .prepare(),
);

export function survivingUid(db: Db, uid: string): string {
  return selectUidNow(db).get({ uid })?.uid ?? uid;
}

/** A 404 that says where the record went, for the app to follow. */
export function refuseIfMerged(db: Db, kind: MergedKind, id: number): void {
  const survivor = survivorOf(db, kind, id);
  if (survivor === id) return;
  const detail = `This ${kind}, number ${id}, has been merged into ${kind} ${survivor}.`;
  throw new Problem('not-found', detail, { mergedInto: survivor });
}
