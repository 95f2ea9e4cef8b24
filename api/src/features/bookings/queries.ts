import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { appliancesFor, inDueOrder } from '@pilotlight/sync-protocol/rules/covers';
import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { keepsAnniversary } from '@pilotlight/sync-protocol/rules/due';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import {
  alreadyBookedRest,
  DAY_HAS_GONE,
  MOST_HOMES_BOOKED,
  plannedJobRest,
  TOO_MANY_HOMES,
} from '@pilotlight/sync-protocol/wire/bookings';
import type { Batch, Plan, PlannedJob, PlanReply, Work } from '@pilotlight/sync-protocol/wire/bookings';
import { count, eq } from 'drizzle-orm';
import { invalid } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { applianceKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { customersWithIds } from '../customers/queries.ts';
import { requireBookable } from '../dates.ts';
import { jobsDoing, openWork } from '../due/coming-work.ts';
import { dueKeys } from '../due/queries.ts';
import type { DueKey } from '../due/queries.ts';

/** What one row of the due list is about. */
type Task = Pick<DueKey, 'kind' | 'applianceId'>;

const isSame = (one: Task, other: Task): boolean =>
  one.kind === other.kind && one.applianceId === other.applianceId;

const kindsIn = (tasks: Pick<Task, 'kind'>[]): DueKind[] => inDueOrder(tasks.map(({ kind }) => kind));

const byHome = <Row extends { customerId: number }>(rows: Row[]): Map<number, Row[]> =>
  Map.groupBy(rows, ({ customerId }) => customerId);

/** Each piece of work once. An appliance that has gone, or is another home's, gives none. */
function tasksIn(work: Work[], appliances: Appliance[]): Task[] {
  return kindsIn(work).flatMap((kind) => {
    const inUse = appliancesFor(kind, appliances).map(({ id }) => id);
    const isAskedFor = (id: number | null): boolean =>
      work.some((each) => each.kind === kind && (kind === 'gas-safety' || (each.applianceId ?? id) === id));
    return (inUse.length > 0 ? inUse : [null])
      .filter(isAskedFor)
      .map((applianceId) => ({ kind, applianceId }));
  });
}

/** A job with nothing ticked covers them all, including any that is put on record later. */
function appliancesToTick(tasks: Task[], appliances: Appliance[]): number[] {
  const ids = tasks.flatMap(({ applianceId }) => applianceId ?? []);
  return ids.length < kindsIn(tasks).flatMap((kind) => appliancesFor(kind, appliances)).length ? ids : [];
}

function cautionsOf(
  home: Customer,
  { day, covers }: Pick<PlannedJob, 'day' | 'covers'>,
  today: Day,
): PlannedJob['cautions'] {
  const former = home.currentCustomer ? [] : (['former'] as const);
  const deadline = covers.includes('gas-safety') ? home.gasCheckDue : null;
  // No day can save a deadline that has gone.
  if (deadline === null || deadline < today || keepsAnniversary(deadline, day)) return [...former];
  return [...former, day > deadline ? 'late' : 'early'];
}

/** A gas check goes by its deadline whatever comes with it, which keeps its anniversary. */
function trayDay(home: Customer, tasks: Task[], due: DueKey[]): Day | undefined {
  const deadline = tasks.some(({ kind }) => kind === 'gas-safety') ? home.gasCheckDue : null;
  return deadline ?? due.find((row) => tasks.some((task) => isSame(task, row)))?.dueDate;
}

export function requireSoundBatch({ work, day, userId }: Batch, today: Day): void {
  if (byHome(work).size > MOST_HOMES_BOOKED) throw invalid({ work: TOO_MANY_HOMES });
  if (userId && !day) throw invalid({ day: 'Is required for an engineer' });
  if (day && day < today) throw invalid({ day: DAY_HAS_GONE });
  if (day) requireBookable({ start: day, end: day }, today, { start: 'day', end: 'day' });
}

/** One job for each home, for whatever of its work is not booked already. */
export function planBatch(db: Db, { work, day: chosenDay }: Batch, today: Day): Plan {
  const asked = byHome(work);
  const ids = [...asked.keys()];
  const homes = new Map(customersWithIds(db, ids).map((home) => [home.id, home]));
  const appliancesAt = byHome(applianceKind.of(db, ids));
  const openAt = byHome(openWork(db, today, homes));
  const dueAt = byHome(chosenDay ? [] : dueKeys(db, { today, customerIds: ids }));
  const plan: Plan = { jobs: [], alreadyBooked: [], gone: 0 };

  for (const [customerId, itsWork] of asked) {
    const home = homes.get(customerId);
    const appliances = appliancesAt.get(customerId) ?? [];
    const wanted = tasksIn(itsWork, appliances);
    if (!home || home.forgottenOn || wanted.length === 0) {
      plan.gone++;
      continue;
    }
    const place = { customerId, address: addressOrName(home) };
    const booked = (openAt.get(customerId) ?? []).filter((open) => wanted.some((task) => isSame(task, open)));
    for (const { jobId, ...job } of jobsDoing(booked))
      plan.alreadyBooked.push({ ...place, ...job, workReportId: jobId });

    const tasks = wanted.filter((task) => !booked.some((open) => isSame(task, open)));
    if (tasks.length === 0) continue;
    const day = chosenDay ?? trayDay(home, tasks, dueAt.get(customerId) ?? []) ?? today;
    const job = { day: day < today ? today : day, covers: kindsIn(tasks) };
    plan.jobs.push({
      ...place,
      ...job,
      applianceIds: appliancesToTick(tasks, appliances),
      gasCheckDue: home.gasCheckDue,
      cautions: cautionsOf(home, job, today),
    });
  }
  return plan;
}

export function batchPlan(db: Db, { batch, today }: { batch: Batch; today: Day }): PlanReply {
  const { jobs, alreadyBooked, gone } = planBatch(db, batch, today);
  return {
    jobs: jobs.map((job) => plannedJobRest.write(job)),
    alreadyBooked: alreadyBooked.map((job) => alreadyBookedRest.write(job)),
    gone,
  };
}

/** It grows with every change to a job, and with everything that is put on it. */
export function historyLength(db: Db, jobId: number): number {
  return db.select({ total: count() }).from(history).where(eq(history.workReportId, jobId)).get()?.total ?? 0;
}
