import { isDeepStrictEqual } from 'node:util';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { eq } from 'drizzle-orm';
import type { RowChange } from '../../store/history.ts';
import {
  callOutKind,
  deviceKind,
  documentKind,
  userKind,
  visitKind,
  workReportKind,
} from '../../store/records.ts';
import { pushes } from '../../store/tables/pushes.ts';
import type { PushTopic, VisitTopic } from '../../store/tables/pushes.ts';
import { isNews } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { isSoon, tellsOfDanger, whenFor } from './news.ts';
import { hasChosen, subscribers } from './queries.ts';
import type { Subscriber } from './queries.ts';
import { endLapsedSubscriptions } from './subscriptions.ts';
import { whenToPush } from './timing.ts';

interface Change<Row> {
  before?: Row;
  after?: Row;
}

interface OnAJob {
  id: number;
  workReportId: number | null;
}

/** Nobody hears of their own change. */
function listeners({ db, actor, attachedBy }: Write): Subscriber[] {
  return subscribers(db).filter(({ userId }) => userId !== actor.id && userId !== attachedBy);
}

function queue(
  { db, now }: Write,
  { deviceId, lastPushAt }: Subscriber,
  topic: PushTopic,
  isUrgent: boolean,
): void {
  const timing = {
    queuedAt: now,
    notBefore: whenToPush(now, isUrgent, lastPushAt),
    priority: isUrgent ? 0 : 1,
  };
  db.insert(pushes)
    .values({ deviceId, topics: [topic], ...timing })
    .run();
}

function visitTopic(visit: Visit, job: WorkReport, was: VisitTopic['was']): VisitTopic {
  const { id, customerId, typeOfWork, urgent } = job;
  return { kind: 'visit', id: visit.id, job: { id, customerId, typeOfWork, urgent }, was };
}

/** A job that has ceased to be urgent has a row waiting until the engineer would next be told anything. */
function lastHeardUrgent({ db }: Write, { deviceId }: Subscriber, { id }: WorkReport): boolean {
  const waiting = db.select().from(pushes).where(eq(pushes.deviceId, deviceId)).all();
  return waiting
    .flatMap(({ topics }) => topics)
    .some((topic) => topic.kind === 'visit' && topic.job.id === id && topic.job.urgent);
}

function visitChanged(write: Write, { before, after }: Change<Visit>): void {
  const visit = [after, before].find((each) => each && UNFINISHED.includes(each.status));
  if (!visit) return;
  for (const listener of listeners(write)) {
    const [was, now] = [whenFor(listener.userId, before), whenFor(listener.userId, after)];
    if (isDeepStrictEqual(was, now) || !(isSoon(was, write.today) || isSoon(now, write.today))) continue;
    const job = workReportKind.get(write.db, visit.workReportId);
    queue(write, listener, visitTopic(visit, job, was), job.urgent || lastHeardUrgent(write, listener, job));
  }
}

/** Ceasing to be urgent is noted too, so that putting it back is known to be no news. */
function jobChanged(write: Write, { before, after }: Change<WorkReport>): void {
  if (!before || !after || before.urgent === after.urgent) return;
  for (const listener of listeners(write)) {
    for (const visit of visitKind.of(write.db, [after.id])) {
      const was = whenFor(listener.userId, visit);
      if (isSoon(was, write.today)) queue(write, listener, visitTopic(visit, before, was), after.urgent);
    }
  }
}

function tellAdmins(write: Write, kind: 'call-out' | 'unsafe', { before, after: row }: Change<OnAJob>): void {
  if (before || !row) return;
  const admins = listeners(write).filter((each) => hasChosen(each, kind));
  if (admins.length === 0 || (kind === 'unsafe' && !tellsOfDanger(write.db, row.id))) return;
  const isUrgent = row.workReportId !== null && workReportKind.get(write.db, row.workReportId).urgent;
  for (const admin of admins) queue(write, admin, { kind, id: row.id }, isUrgent);
}

/** Hears of every row that is written, so no command has to remember to notify anyone. */
export function queuePushes(write: Write, { kind, ...change }: RowChange): void {
  if (kind === userKind.name || kind === deviceKind.name) return endLapsedSubscriptions(write);
  if (!isNews(write)) return;
  if (kind === visitKind.name) visitChanged(write, change as Change<Visit>);
  else if (kind === workReportKind.name) jobChanged(write, change as Change<WorkReport>);
  else if (kind === callOutKind.name) tellAdmins(write, 'call-out', change as Change<OnAJob>);
  else if (kind === documentKind.name) tellAdmins(write, 'unsafe', change as Change<OnAJob>);
}
