import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Placing } from '@pilotlight/sync-protocol/rules/diary';
import { lengthLabel, VISIT_STATUS_LABELS, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import { visitRest } from '@pilotlight/sync-protocol/wire/listed';
import { undoSchema } from '@pilotlight/sync-protocol/wire/schedule';
import type { Move, Undo } from '@pilotlight/sync-protocol/wire/schedule';
import { requireAccess } from '../../platform/access.ts';
import { found, invalid, Problem } from '../../platform/problem.ts';
import { visitKind, workReportKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';
import { updateWorkReport } from '../work-reports/commands.ts';
import { followVisits } from '../work-reports/follow-visits.ts';
import { settleJob } from '../work-reports/job-status.ts';
import {
  assignEngineer,
  restoreVisit,
  unassignEngineer,
  updateVisit,
} from '../work-reports/visit-commands.ts';
import { plannedJobs } from './jobs.ts';
import type { PlannedJob } from './jobs.ts';

function plannedJob({ db }: Write, id: number): PlannedJob {
  return found(plannedJobs(db, [id])[0], `Work report ${id}`);
}

/** Refuses to act on a job that is no longer as the caller saw it, and says how it stands. */
function requireAsSeen(write: Write, { workReportId, seen }: Pick<Move, 'workReportId' | 'seen'>): void {
  const { card, visits } = plannedJob(write, workReportId);
  if (card.seen === seen) return;
  const now = visits.map(
    (visit) =>
      `${visit.name}, ${visitWhen(visit)}, ${lengthLabel(visit.durationMinutes)}, ${VISIT_STATUS_LABELS[visit.status]}`,
  );
  throw new Problem(
    'stale',
    `The job for ${card.customerName} has changed, so nothing was moved. It is now: ${now.join('; ') || 'not assigned'}.`,
    {
      current: {
        item_id: workReportId,
        seen: card.seen,
        visits: visits.map((visit) => visitRest.write(visit)),
      },
    },
  );
}

/** Ends a visit on the day before `splitAt`, and books the rest as a visit of its own. */
function split(write: Write, visit: Visit, { splitAt, ...booking }: Placing & { splitAt: Day }): Visit {
  if (splitAt <= visit.dateStart || splitAt > visit.dateEnd)
    throw invalid({ splitAt: "Must be one of the visit's days, after its first" });
  const kept = { dateStart: visit.dateStart, dateEnd: addDays(splitAt, -1) };
  updateVisit(write, visit.id, kept);
  const rest = assignEngineer(write, { ...booking, workReportId: visit.workReportId });
  // The days that the rest has left behind need nobody, unless a mate is still on them.
  const job = workReportKind.get(write.db, visit.workReportId);
  const isLeft = (other: Visit): boolean =>
    other.status === 'cancelled' || other.dateEnd <= kept.dateEnd || other.id === rest.id;
  if (
    rest.dateStart !== splitAt &&
    job.dateWorkEnd === visit.dateEnd &&
    job.dateWorkCarriedOut < splitAt &&
    visitKind.of(write.db, [job.id]).every(isLeft)
  )
    updateWorkReport(write, job.id, { dateWorkEnd: kept.dateEnd });
  return rest;
}

function applyMove(write: Write, move: Move): Visit {
  const { id, splitAt, workReportId, userId, dateStart, dateEnd, slot, durationMinutes } = move;
  const booking = { userId, dateStart, dateEnd, slot, durationMinutes };
  const visits = visitKind.of(write.db, [workReportId]);
  const visit =
    id === null
      ? undefined
      : found(
          visits.find((each) => each.id === id),
          `Visit ${id} of this job`,
        );
  if (visit && splitAt) return split(write, visit, { ...booking, splitAt });
  const placed = visit
    ? updateVisit(write, visit.id, booking)
    : assignEngineer(write, { ...booking, workReportId });
  if (placed.dateStart !== visit?.dateStart) followVisits(write, workReportId);
  return visitKind.get(write.db, placed.id);
}

/** Books, moves, hands over or lengthens each visit. All are made or none is. */
export function moveVisits(write: Write, moves: Move[]): { visits: Visit[]; undo: Undo[] } {
  requireAccess(write.actor, 'admin');
  for (const move of moves) requireAsSeen(write, move);
  const before = [...new Set(moves.map((move) => move.workReportId))].map((workReportId) => ({
    workReportId,
    job: workReportKind.get(write.db, workReportId),
    visits: visitKind.of(write.db, [workReportId]),
  }));
  const visits = moves.map((move) => applyMove(write, move));
  const undo = before.map((was) =>
    undoSchema.parse({ ...was, seen: plannedJob(write, was.workReportId).card.seen }),
  );
  return { visits, undo };
}

/** Refused if anyone has touched those jobs' visits since, so it never undoes their work. */
export function undoMoves(write: Write, undo: Undo[]): void {
  requireAccess(write.actor, 'admin');
  for (const each of undo) requireAsSeen(write, each);
  for (const { workReportId, job, visits } of undo) {
    const now = visitKind.of(write.db, [workReportId]);
    const was = (id: number): Undo['visits'][number] | undefined => visits.find((visit) => visit.id === id);
    // Putting the job back moves its visits by the usual rules, so they are put back after it.
    updateWorkReport(write, workReportId, job);
    for (const held of now) {
      const earlier = was(held.id);
      if (earlier) restoreVisit(write, held, earlier);
    }
    for (const { id } of now) if (!was(id)) unassignEngineer(write, id);
    settleJob(write, workReportId);
  }
}
