import { and, eq, ne } from 'drizzle-orm';
import { pushes, pushSubscriptions } from '../../store/tables/pushes.ts';
import type { Write } from '../../store/write.ts';
import { storiesOf } from './news.ts';
import type { News, Story } from './news.ts';
import { subscriberOn } from './queries.ts';
import type { Subscriber } from './queries.ts';
import { endLapsedSubscriptions } from './subscriptions.ts';
import { whenAwake } from './timing.ts';

/** After this, as when the server has been off, it is no longer news. */
export const STALE_MS = 24 * 60 * 60_000;

/**
 * Folds all that is waiting for a row's device into that row, and gives what there is to say now. At night what is not
 * urgent is left in a row for the morning. With nothing to say, the row goes.
 */
export function gather(write: Write, id: number): { to: Subscriber; news: News[] } | undefined {
  const { db, now } = write;
  // A user can be changed from the command line, where nothing is listening.
  endLapsedSubscriptions(write);
  const row = db.select().from(pushes).where(eq(pushes.id, id)).get();
  const to = row && subscriberOn(db, row.deviceId);
  if (!to) return undefined;

  const { deviceId } = to;
  const isWaiting = and(eq(pushes.deviceId, deviceId), eq(pushes.state, 'queued'));
  const waiting = db.select().from(pushes).where(isWaiting).orderBy(pushes.id).all();
  const fresh = waiting.filter(({ queuedAt }) => now - queuedAt < STALE_MS);
  const stories = storiesOf(
    write,
    to,
    fresh.flatMap(({ topics }) => topics),
  );
  const morning = whenAwake(now);
  const mayGo = ({ news }: Story): boolean => morning === now || news.some(({ wakes }) => wakes);
  const going = stories.filter(mayGo);
  const later = stories.filter((story) => !mayGo(story)).flatMap(({ topics }) => topics);

  db.delete(pushes)
    .where(and(isWaiting, going.length > 0 ? ne(pushes.id, id) : undefined))
    .run();
  if (later.length > 0)
    db.insert(pushes)
      .values({ deviceId, topics: later, priority: 1, queuedAt: now, notBefore: morning })
      .run();
  if (going.length === 0) return undefined;
  db.update(pushes)
    .set({ topics: going.flatMap(({ topics }) => topics) })
    .where(eq(pushes.id, id))
    .run();
  db.update(pushSubscriptions).set({ lastPushAt: now }).where(eq(pushSubscriptions.deviceId, deviceId)).run();
  return { to, news: going.flatMap(({ news }) => news) };
}
