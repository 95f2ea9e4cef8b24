import { randomUUID } from 'node:crypto';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { startOfDay } from '@pilotlight/sync-protocol/rules/calendar';
import { isTime, minutesAt } from '@pilotlight/sync-protocol/rules/clock';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Db } from '../../store/database.ts';
import { directInsert } from '../../store/direct.ts';
import { commentKind, visitKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { seededDice } from './dice.ts';
import type { Done } from './past-day.ts';

const MINUTE_MS = 60_000;
/** When a visit with no set time turned out to begin. */
const BEGAN_AT: Record<string, string> = { morning: '10:00', afternoon: '13:00' };
const NO_ACCESS_CHANCE = 0.045;
const RETURN_CHANCE = 0.17;
/** An engineer with this many visits had no room for one that came to nothing. */
const FULL_DAY_VISITS = 4;

const insertEntry = directInsert(history);

type Booking = Done & Pick<Visit, 'workReportId' | 'durationMinutes'>;

interface Workday {
  day: Day;
  midnight: number;
  /** For each engineer at work, how many more visits they had room for. */
  room: Map<number, number>;
}

/** Adds the visit that finished each of a workday's jobs, and sometimes one that came to nothing on the workday before. */
export type AddVisits = (day: Day, crewIds: number[], jobs: Booking[]) => void;

/** From `tappedFrom` each status is in the history, as if it had been tapped, which gives a time on site. */
export function pastVisits(db: Db, tappedFrom: Day): AddVisits {
  const dice = seededDice('past visits');
  let before: Workday | undefined;

  /** Gives when the engineer left. */
  function attend(
    { day, midnight }: Workday,
    visit: Booking & Partial<Visit> & { status: VisitStatus },
  ): number {
    const { workReportId, customerId, userId, slot, status } = visit;
    const arrived =
      midnight +
      (minutesAt(isTime(slot) ? slot : (BEGAN_AT[slot] ?? '15:00')) + dice.between(0, 10)) * MINUTE_MS;
    const left = arrived + Math.round((visit.durationMinutes * dice.between(55, 105)) / 100) * MINUTE_MS;
    const arrival = status !== 'no-access' && dice.chance(0.93) ? [{ to: 'on-site', at: arrived }] : [];
    const taps =
      day >= tappedFrom ? [...arrival, { to: status, at: status === 'no-access' ? arrived : left }] : [];
    const dates = { dateStart: day, dateEnd: day };
    const { id: recordId } = visitKind.insert(db, {
      ...visit,
      ...dates,
      uid: randomUUID(),
      version: taps.length + 1,
    });
    const entry = {
      kind: visitKind.name,
      action: 'changed',
      source: 'sync',
      recordId,
      customerId,
      workReportId,
      userId,
    };
    for (const [index, { to, at }] of taps.entries())
      insertEntry(db, {
        ...entry,
        at,
        version: index + 2,
        changes: { status: { from: taps[index - 1]?.to ?? 'booked', to } },
      });
    return left;
  }

  function failFirst(booking: Booking): boolean {
    const { fields, part } = booking;
    const room = before?.room.get(booking.userId) ?? 0;
    if (!before || before.day < tappedFrom || room < 1 || fields.typeOfWork === 'Install') return false;
    const lackedPart = part !== undefined && dice.chance(RETURN_CHANCE);
    if (!lackedPart && !dice.chance(NO_ACCESS_CHANCE)) return false;
    before.room.set(booking.userId, room - 1);
    const setback = lackedPart
      ? { status: 'needs-return' as const, returnReason: 'The part is not on the van', returnPart: part }
      : { status: 'no-access' as const };
    attend(before, { ...booking, ...setback, slot: '', ownDates: true });
    return true;
  }

  return (day, crewIds, jobs) => {
    const workday = {
      day,
      midnight: startOfDay(day),
      room: new Map(crewIds.map((id) => [id, FULL_DAY_VISITS])),
    };
    for (const job of jobs) {
      const { workReportId, userId, fields, writeUp: text } = job;
      const isReturn = failFirst(job);
      const writtenAt = attend(workday, { ...job, status: 'done', isReturn, round: Number(isReturn) });
      if (dice.chance(0.8))
        commentKind.insert(db, { uid: randomUUID(), workReportId, authorId: userId, text, writtenAt });
      workday.room.set(userId, fields.typeOfWork === 'Install' ? 0 : (workday.room.get(userId) ?? 0) - 1);
    }
    before = workday;
  };
}
