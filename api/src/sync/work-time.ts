import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { and, asc, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { prepared } from '../store/database.ts';
import { directInsert } from '../store/direct.ts';
import { turns } from '../store/tables/sync.ts';
import type { Write } from '../store/write.ts';

const MOST_ROOM_MS = 1000;

// SQLite compiles an ordered query again for each use if it has a bound limit, or equates a column with a bound value.
// That takes five times as long as running it. A subquery hides the value, and `get` reads one row without a limit.
const inQueue = and(
  eq(turns.userId, sql`(select ${sql.placeholder('userId')})`),
  eq(turns.queue, sql`(select ${sql.placeholder('queue')})`),
);
const isEarlier = and(inQueue, lt(turns.number, sql.placeholder('number')));
const isNoEarlier = and(inQueue, gte(turns.number, sql.placeholder('number')));

const lastBefore = prepared((db) =>
  db.select().from(turns).where(isEarlier).orderBy(desc(turns.number)).prepare(),
);
const firstFrom = prepared((db) =>
  db.select().from(turns).where(isNoEarlier).orderBy(asc(turns.number)).prepare(),
);
const forgetFrom = prepared((db) => db.delete(turns).where(isNoEarlier).prepare());
const insertTurn = directInsert(turns);

/**
 * Decides, once, when an operation was done: when its device says, but no later than now, and between its
 * neighbours in that device's queue, in whatever order they arrive.
 */
export function settleTime({ db, actor, now }: Write, { doneAt: claimed = 0, turn }: Operation): number {
  let doneAt = claimed > 0 ? Math.min(claimed, now) : now;
  if (!turn) return doneAt;

  const place = { ...turn, userId: actor.id };
  const [before, after] = [lastBefore(db).get(place), firstFrom(db).get(place)];
  // A number comes twice only from a phone that has been put back from its own backup.
  const isRewound = after?.number === turn.number;
  if (isRewound) forgetFrom(db).run(place);
  const next = isRewound ? undefined : after;
  // A millisecond is left for each turn between, so that one still to come can be told from both.
  const roomTo = ({ number }: { number: number }): number =>
    Math.min(Math.abs(number - turn.number), MOST_ROOM_MS);
  if (next) doneAt = Math.min(doneAt, next.doneAt - roomTo(next));
  if (before) doneAt = Math.max(doneAt, before.doneAt + roomTo(before));
  doneAt = Math.min(doneAt, next?.doneAt ?? now, now);

  insertTurn(db, { ...place, doneAt });
  return doneAt;
}
