import { randomUUID } from 'node:crypto';
import { and, eq, gt, max, sql } from 'drizzle-orm';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { inJsonList } from './lists.ts';
import { stamps, unitStamps } from './tables/sync.ts';
import type { Touched } from './touched.ts';

/**
 * What a write changes. Most topics are a pack. `diary` says that an engineer's scope may have changed,
 * `office` covers whatever only the office's screens show, and `forgotten` has every device look for someone to erase.
 */
export type Topic =
  | 'users'
  | 'settings'
  | 'parts'
  | 'reminders'
  | 'office'
  | 'forgotten'
  | `customer:${number}`
  | `own:${number}`
  | `diary:${number}`;

export const UNSTAMPED = '0';

const latest = prepared((db) =>
  db
    .select({ sequence: max(stamps.sequence) })
    .from(stamps)
    .prepare(),
);

const upsert = prepared((db) =>
  db
    .insert(stamps)
    .values({
      topic: sql.placeholder('topic'),
      stamp: sql.placeholder('stamp'),
      sequence: sql.placeholder('sequence'),
      base: sql.placeholder('base'),
    })
    .onConflictDoUpdate({
      target: stamps.topic,
      set: {
        stamp: sql`excluded.stamp`,
        sequence: sql`excluded.sequence`,
        base: sql`iif(excluded.base is null, null, coalesce(${stamps.base}, ${stamps.stamp}))`,
      },
    })
    .prepare(),
);

const upsertUnit = prepared((db) =>
  db
    .insert(unitStamps)
    .values({ kind: sql.placeholder('kind'), id: sql.placeholder('id'), stamp: sql.placeholder('stamp') })
    .onConflictDoUpdate({ target: [unitStamps.kind, unitStamps.id], set: { stamp: sql`excluded.stamp` } })
    .prepare(),
);

const ofUnits = prepared((db) =>
  db
    .select({ id: unitStamps.id, stamp: unitStamps.stamp })
    .from(unitStamps)
    .where(and(eq(unitStamps.kind, sql.placeholder('kind')), inJsonList(unitStamps.id, 'ids')))
    .prepare(),
);

const named = prepared((db) => db.select().from(stamps).where(inJsonList(stamps.topic, 'topics')).prepare());

const newer = prepared((db) =>
  db
    .select({ topic: stamps.topic })
    .from(stamps)
    .where(gt(stamps.sequence, sql.placeholder('sequence')))
    .limit(sql.placeholder('limit'))
    .prepare(),
);

export function latestSequence(db: Db): number {
  return latest(db).get()?.sequence ?? 0;
}

/** Stamps are random, not counted, so that a restored database cannot repeat one with other contents. */
export function renewStamps(db: Db, touched: Touched): void {
  if (touched.isEmpty) return;
  const sequence = latestSequence(db) + 1;
  const stamp = randomUUID().replaceAll('-', '').slice(-14);
  for (const { topic, wholly } of touched.topics())
    upsert(db).run({ topic, stamp, sequence, base: wholly ? null : UNSTAMPED });
  for (const { kind, id } of touched.units()) upsertUnit(db).run({ kind, id, stamp });
}

export function readStamps(db: Db, topics: Topic[]): (topic: Topic) => string {
  const rows = named(db).all({ topics: JSON.stringify(topics) });
  const byTopic = new Map(rows.map((row) => [row.topic, row.stamp]));
  return (topic) => byTopic.get(topic) ?? UNSTAMPED;
}

/** While this stays the same, the stamps of the topic's units tell of every change to them. */
export function baseStamp(db: Db, topic: Topic): string {
  const row = named(db).get({ topics: JSON.stringify([topic]) });
  return row?.base ?? row?.stamp ?? UNSTAMPED;
}

export function readUnitStamps(db: Db, kind: string, ids: number[]): (id: number) => string {
  const rows = ofUnits(db).all({ kind, ids: JSON.stringify(ids) });
  const byId = new Map(rows.map((row) => [row.id, row.stamp]));
  return (id) => byId.get(id) ?? UNSTAMPED;
}

export function topicsChangedSince(db: Db, sequence: number, limit: number): Topic[] {
  return newer(db)
    .all({ sequence, limit })
    .map((row) => row.topic as Topic);
}
