import { isAdmin, READ_DAYS_AFTER_VISIT } from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { and, eq, gte, sql } from 'drizzle-orm';
import type { Actor } from '../platform/access.ts';
import { prepared } from '../store/database.ts';
import { inJsonList } from '../store/lists.ts';
import { latestSequence, topicsChangedSince } from '../store/stamps.ts';
import type { Topic } from '../store/stamps.ts';
import type { Store } from '../store/store.ts';
import { watchWrites } from '../store/table-use.ts';
import { visits } from '../store/tables/visits.ts';
import { workReports } from '../store/tables/work-reports.ts';

const WATCH_EVERY_MS = 250;

/** After a change this broad, such as an import, it is cheaper for everyone to look. */
const TOPICS_WORTH_READING = 500;

const STAFF_TOPICS: Topic[] = ['users', 'settings', 'parts', 'forgotten'];

/** A change is `personal` when it touches the user's own visits or time off. */
export type Concerns = (actor: Actor) => 'personal' | 'general' | 'none';

const visitorsOf = prepared((db) =>
  db
    .selectDistinct({ userId: visits.userId })
    .from(workReports)
    .crossJoin(visits)
    .where(
      and(
        inJsonList(workReports.customerId, 'ids'),
        eq(visits.workReportId, workReports.id),
        gte(sql`+${visits.dateEnd}`, sql.placeholder('since')),
      ),
    )
    .prepare(),
);

function concernedBy(store: Store, topics: Topic[]): Concerns {
  if (topics.length === TOPICS_WORTH_READING) return () => 'general';
  const idsIn = (kind: string): number[] =>
    topics
      .filter((topic) => topic.startsWith(`${kind}:`))
      .map((topic) => Number(topic.slice(kind.length + 1)));
  const since = addDays(store.today(), -READ_DAYS_AFTER_VISIT);
  const visitors = visitorsOf(store.db).all({ ids: JSON.stringify(idsIn('customer')), since });
  const users = new Set([...idsIn('diary'), ...idsIn('own'), ...visitors.map((visit) => visit.userId)]);
  const isForAllStaff = STAFF_TOPICS.some((topic) => topics.includes(topic));
  return (actor) => {
    if (users.has(actor.id)) return 'personal';
    return isForAllStaff || isAdmin(actor) ? 'general' : 'none';
  };
}

/**
 * Says whom each change concerns and which tables it wrote, until the function that it gives back is called.
 * It watches the database itself, so it also hears of what a worker or the command line commits.
 */
export function watchChanges(
  store: Store,
  onChange: (concerns: Concerns, changed: Tables) => void,
): () => void {
  let seen = latestSequence(store.db);
  let day = store.today();
  const written = watchWrites(store.db);
  let soon: NodeJS.Immediate | undefined;

  const look = (): void => {
    clearImmediate(soon);
    soon = undefined;
    const latest = latestSequence(store.db);
    if (latest === seen) return;
    const topics = topicsChangedSince(store.db, seen, TOPICS_WORTH_READING);
    seen = latest;
    const changed = written();
    // What is due, or falls in this week, changes with the day as well as with the tables.
    const isNewDay = day !== store.today();
    day = store.today();
    onChange(concernedBy(store, topics), isNewDay ? 'any' : changed);
  };
  const lookSoon = (): void => void (soon ??= setImmediate(look));

  const timer = setInterval(look, WATCH_EVERY_MS).unref();
  store.commitListeners.add(lookSoon);
  return () => {
    clearInterval(timer);
    clearImmediate(soon);
    store.commitListeners.delete(lookSoon);
  };
}
