import { addDays, daysWithin } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import type { Diary, Placing, Rota } from '@pilotlight/sync-protocol/rules/diary';
import { warningsInFull } from '@pilotlight/sync-protocol/rules/diary-wording';
import type { Gap } from '@pilotlight/sync-protocol/rules/gaps';
import { bankHolidayRest } from '@pilotlight/sync-protocol/wire/holidays';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { RestRecord } from '@pilotlight/sync-protocol/wire/rest';
import {
  absenceRest,
  engineerRest,
  gapRest,
  MOST_SCHEDULE_DAYS,
  moveRest,
  scheduledVisitRest,
  waitingJobRest,
} from '@pilotlight/sync-protocol/wire/schedule';
import type {
  CoverReply,
  Move,
  MovesReply,
  ScheduledVisit,
  ScheduleReply,
  TrayReply,
  Undo,
  WaitingJob,
} from '@pilotlight/sync-protocol/wire/schedule';
import { noteOwnChange } from './diary-watch.ts';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

// Time passing takes gaps away, and sends no poke.
const REFRESH_GAPS_MS = 60_000;

function readAll<Fields>(record: RestRecord<Fields>, rows: unknown[]): Fields[] {
  return rows.map((row) => record.read(row));
}

export interface Schedule extends Rota<ScheduledVisit> {
  /** While other days load, these are the ones that it holds. */
  span: DaySpan;
  diary: Diary<ScheduledVisit>;
  unassigned: WaitingJob[];
}

/** With `userId`, it is that engineer's alone. */
export function useSchedule(
  span: DaySpan,
  { userId, enabled }: { userId?: number; enabled?: boolean } = {},
): OfficeQuery<Schedule> {
  return useOfficeQuery(
    withParams('/api/schedule', { from: span.start, to: span.end, appuser_id: userId }),
    (reply: ScheduleReply) => {
      const rota = {
        engineers: readAll(engineerRest, reply.engineers),
        visits: readAll(scheduledVisitRest, reply.visits),
        timeOff: readAll(absenceRest, reply.timeOff),
        bankHolidays: readAll(bankHolidayRest, reply.bankHolidays),
      };
      return { ...rota, span, diary: diaryOf(rota), unassigned: readAll(waitingJobRest, reply.unassigned) };
    },
    { keepPrevious: userId === undefined, enabled },
  );
}

/**
 * What is wrong with a booking in its first six weeks, in sentences. With no engineer, nothing is asked.
 * `alongside` are visits as they will be once they have been saved with it.
 */
export function useWarnings(visit: Placing & { id?: number }, alongside: ScheduledVisit[] = []): string[] {
  const { userId, dateStart: start, dateEnd } = visit;
  const last = addDays(start, MOST_SCHEDULE_DAYS - 1);
  const span = { start, end: dateEnd < last ? dateEnd : last };
  const enabled = userId > 0 && start <= dateEnd;
  const { data } = useSchedule(span, { userId, enabled });
  const engineer = data?.engineers[0];
  if (!enabled || !engineer) return [];
  const others = data.visits.filter(({ id }) => !alongside.some((each) => each.id === id));
  const diary = diaryOf({ ...data, visits: [...others, ...alongside] });
  return warningsInFull(diary, { engineer, visit, days: daysWithin(span, visit) });
}

/** What a form hands to the panel that shows who is free. The engineer is 0 until one is chosen. */
export interface Planning {
  placing: Placing & { id?: number };
  customerId: number;
  onChange: (changes: Partial<Placing>) => void;
}

/** The first of them, and how many there are in all. */
export interface Waiting<Row> {
  rows: Row[];
  total: number;
}

export interface Tray {
  unassigned: Waiting<WaitingJob>;
  toRebook: Waiting<WaitingJob>;
  /** Visits of an engineer who is off or has left. */
  stranded: Waiting<ScheduledVisit>;
}

export function useTray(): OfficeQuery<Tray> {
  const read = <Row>(record: RestRecord<Row>, [rows, total]: [unknown[], number]): Waiting<Row> => ({
    rows: readAll(record, rows),
    total,
  });
  return useOfficeQuery('/api/schedule/tray', (reply: TrayReply) => ({
    unassigned: read(waitingJobRest, reply.unassigned),
    toRebook: read(waitingJobRest, reply.toRebook),
    stranded: read(scheduledVisitRest, reply.stranded),
  }));
}

export interface GapQuestion {
  customerId: number;
  from: Day;
  durationMinutes: number;
  days: number;
  /** A visit that is being moved, whose own time is free for it. */
  except?: number;
}

export function useGaps({ customerId, ...question }: GapQuestion, enabled: boolean): OfficeQuery<Gap[]> {
  return useOfficeQuery(
    withParams('/api/schedule/gaps', { ...question, customer_id: customerId || null }),
    (rows: unknown[]) => readAll(gapRest, rows),
    { keepPrevious: true, refetchEveryMs: REFRESH_GAPS_MS, enabled },
  );
}

export interface Cover {
  visit: ScheduledVisit;
  splitAt: Day | null;
  proposed: Gap | null;
}

export function useCover(userId: number, during?: DaySpan): OfficeQuery<Cover[]> {
  return useOfficeQuery(
    withParams('/api/schedule/cover', { appuser_id: userId, from: during?.start, to: during?.end }),
    (reply: CoverReply) =>
      reply.map(({ visit, splitAt, proposed }) => ({
        visit: scheduledVisitRest.read(visit),
        splitAt,
        proposed: proposed && gapRest.read(proposed),
      })),
    // Proposals that changed while they were being read would be accepted unseen.
    { once: true },
  );
}

function noteOwnChanges(undo: Undo[]): void {
  // At worst they are told what they already know.
  for (const { workReportId: jobId } of undo) noteOwnChange({ jobId }).catch(() => {});
}

export async function moveVisits(moves: Move[]): Promise<{ visits: ScheduledVisit[]; undo: Undo[] }> {
  const body = { moves: moves.map((move) => moveRest.write(move)) };
  const { visits, undo } = (await officeWrite('POST', '/api/schedule/moves', body)) as MovesReply;
  noteOwnChanges(undo);
  return { visits: readAll(scheduledVisitRest, visits), undo };
}

export async function undoMoves(undo: Undo[]): Promise<void> {
  await officeWrite('POST', '/api/schedule/undo', { undo });
  noteOwnChanges(undo);
}
