import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import type { Diary, Engineer } from '@pilotlight/sync-protocol/rules/diary';
import type { Gap } from '@pilotlight/sync-protocol/rules/gaps';
import { bankHolidayRest } from '@pilotlight/sync-protocol/wire/holidays';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { RestRecord } from '@pilotlight/sync-protocol/wire/rest';
import {
  absenceRest,
  engineerRest,
  gapRest,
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

export interface Schedule {
  /** While other days load, these are the ones that it holds. */
  span: DaySpan;
  engineers: Engineer[];
  diary: Diary<ScheduledVisit>;
}

export function useSchedule(span: DaySpan, enabled = true): OfficeQuery<Schedule> {
  return useOfficeQuery(
    withParams('/api/schedule', { from: span.start, to: span.end }),
    (reply: ScheduleReply) => {
      const engineers = readAll(engineerRest, reply.engineers);
      const diary = diaryOf({
        engineers,
        visits: readAll(scheduledVisitRest, reply.visits),
        timeOff: readAll(absenceRest, reply.timeOff),
        bankHolidays: readAll(bankHolidayRest, reply.bankHolidays),
      });
      return { span, engineers, diary };
    },
    { keepPrevious: true, enabled },
  );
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
  proposed: Gap | null;
}

export function useCover(userId: number, during?: DaySpan): OfficeQuery<Cover[]> {
  return useOfficeQuery(
    withParams('/api/schedule/cover', { appuser_id: userId, from: during?.start, to: during?.end }),
    (reply: CoverReply) =>
      reply.map(({ visit, proposed }) => ({
        visit: scheduledVisitRest.read(visit),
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
