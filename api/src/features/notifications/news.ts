import { isDeepStrictEqual } from 'node:util';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { HELD_DAYS_AHEAD } from '@pilotlight/sync-protocol/rules/access';
import { addDays, overlaps } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { PushNews } from '@pilotlight/sync-protocol/rules/push-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { and, eq, or } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { callOutKind, customerKind, visitKind, workReportKind } from '../../store/records.ts';
import { documents, FOUND_UNSAFE } from '../../store/tables/documents.ts';
import type { PushTopic, VisitTopic } from '../../store/tables/pushes.ts';
import type { Reader } from '../../store/write.ts';
import { issuedDocument } from '../documents/queries.ts';
import { hasChosen } from './queries.ts';
import type { Subscriber } from './queries.ts';

type When = VisitTopic['was'];

export interface News extends PushNews {
  /** The screen that a tap opens. */
  path: string;
  /** It is urgent, or changes what the engineer last heard was urgent. Only this comes through at night. */
  wakes: boolean;
}

/** The topics of one job, with what there is to say of them now. That is nothing if the changes were undone. */
export interface Story {
  topics: PushTopic[];
  news: News[];
}

/** When a visit is in this user's diary, or null if it is not. */
export function whenFor(userId: number, visit: Visit | undefined): When {
  if (visit?.userId !== userId || visit.status === 'cancelled') return null;
  return { dateStart: visit.dateStart, dateEnd: visit.dateEnd, slot: visit.slot };
}

/** The days that have gone are no news, so a visit that is cut short to yesterday has left the diary. */
function fromToday(when: When, today: Day): When {
  if (!when || when.dateEnd < today) return null;
  return when.dateStart < today ? { ...when, dateStart: today } : when;
}

export function isSoon(when: When, today: Day): boolean {
  const soon = { start: today, end: addDays(today, 1) };
  return when !== null && overlaps({ start: when.dateStart, end: when.dateEnd }, soon);
}

export function tellsOfDanger(db: Db, documentId: number): boolean {
  const isUnsafe = or(FOUND_UNSAFE, eq(documents.kind, 'warning-notice'));
  const query = db.select({ id: documents.id }).from(documents);
  return query.where(and(eq(documents.id, documentId), isUnsafe)).get() !== undefined;
}

const postcodeOf = (db: Db, customerId: number): string => customerKind.find(db, customerId)?.postcode ?? '';

/** Compares what an engineer had on one job with what they have now, whichever visits carry it. */
function visitNews(
  { db, today }: Reader,
  userId: number,
  topics: VisitTopic[],
  had: VisitTopic['job'],
): News[] {
  const job = workReportKind.find(db, had.id);
  const { typeOfWork, customerId, urgent: isUrgent } = job ?? had;
  const about = { typeOfWork, isUrgent, postcode: postcodeOf(db, customerId) };
  const visits = topics
    .map(({ id, was }) => ({ was: fromToday(was, today), visit: visitKind.find(db, id) }))
    .filter(({ visit }) => !visit || !whenFor(userId, visit) || UNFINISHED.includes(visit.status));
  const left = visits.flatMap(({ was, visit }) => (was ? [{ was, visit }] : []));
  const news: News[] = [];
  const tell = (event: News['event'], when: NonNullable<When>, isOpen = true): void =>
    void news.push({
      ...about,
      event,
      when,
      wakes: isUrgent || (had.urgent && event !== 'new'),
      path: job && isOpen ? screens.job(job.uid) : screens.home,
    });

  const arrived = visits.flatMap(({ visit }) => {
    const when = fromToday(whenFor(userId, visit), today);
    const same = left.findIndex(({ was }) => isDeepStrictEqual(was, when));
    if (same === -1) return when ?? [];
    left.splice(same, 1);
    if (when && isUrgent && !had.urgent && isSoon(when, today)) tell('made-urgent', when);
    return [];
  });
  for (const when of arrived) {
    const was = left.shift()?.was ?? null;
    if (isSoon(when, today) || isSoon(was, today))
      tell(was ? 'moved' : 'new', when, when.dateStart <= addDays(today, HELD_DAYS_AHEAD));
  }
  // The job may no longer open for them, and Home has a note of what became of the visit.
  for (const { was, visit } of left)
    if (isSoon(was, today))
      tell(!job || visit?.status === 'cancelled' ? 'cancelled' : 'taken-away', was, false);
  return news;
}

function newsOfJob(db: Db, event: News['event'], jobId: number): News {
  const { uid, typeOfWork, customerId, urgent: isUrgent } = workReportKind.get(db, jobId);
  return {
    event,
    typeOfWork,
    isUrgent,
    wakes: isUrgent,
    postcode: postcodeOf(db, customerId),
    path: screens.job(uid),
  };
}

function callOutNews(db: Db, id: number): News[] {
  const callOut = callOutKind.find(db, id);
  return callOut && !callOut.seen ? [newsOfJob(db, 'call-out', callOut.workReportId)] : [];
}

function unsafeNews(db: Db, id: number): News[] {
  if (!tellsOfDanger(db, id)) return [];
  const { replacedBy, workReportId, customerId } = issuedDocument(db, id);
  if (replacedBy) return [];
  if (workReportId !== null) return [newsOfJob(db, 'unsafe', workReportId)];
  const path = screens.customer(customerId);
  return [{ event: 'unsafe', isUrgent: false, wakes: false, postcode: postcodeOf(db, customerId), path }];
}

/** Give the topics oldest first: the first for a visit says how it stood when the engineer last heard. */
export function storiesOf(reader: Reader, subscriber: Subscriber, topics: PushTopic[]): Story[] {
  const stories: Story[] = [];
  const byJob = new Map<number, { had: VisitTopic['job']; visits: VisitTopic[] }>();
  for (const topic of topics) {
    if (topic.kind === 'visit') {
      const { had, visits } = byJob.get(topic.job.id) ?? { had: topic.job, visits: [] };
      if (!visits.some(({ id }) => id === topic.id)) byJob.set(had.id, { had, visits: [...visits, topic] });
    } else if (hasChosen(subscriber, topic.kind)) {
      const news = (topic.kind === 'call-out' ? callOutNews : unsafeNews)(reader.db, topic.id);
      // A record and its warning notice are one piece of news.
      if (!stories.some((told) => isDeepStrictEqual(told.news, news)))
        stories.push({ topics: [topic], news });
    }
  }
  for (const { had, visits } of byJob.values())
    stories.push({ topics: visits, news: visitNews(reader, subscriber.userId, visits, had) });
  return stories.filter(({ news }) => news.length > 0);
}

/** The one job that it is about, or else the one that is urgent, or else Home. */
export function pathOf(news: News[]): string {
  const urgent = news.filter(({ isUrgent }) => isUrgent);
  const [path, another] = new Set((urgent.length > 0 ? urgent : news).map((each) => each.path));
  return path && !another ? path : screens.home;
}
