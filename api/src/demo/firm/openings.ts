import { minutesAt } from '@pilotlight/sync-protocol/rules/clock';
import { addDays, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { and, count, eq, gte, lte, notExists } from 'drizzle-orm';
import { usualLength } from '../../features/work-reports/queries.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { itemAt } from './dice.ts';
import { hasHoursFor, roundFor } from './rounds.ts';
import { daysOff, inventedEngineers } from './staff.ts';

/** How many jobs each engineer has, from today onwards. The diary thins out as a real one does. */
const JOBS_AHEAD = [4, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];
/** Each engineer fits a boiler on one of these days of the week. */
const INSTALL_DAYS = [2, 4, 3, 1, 5];
const UNASSIGNED_JOBS = 3;
/** Among the engineers, the owner. He fits a boiler today, which leaves the others their rounds. */
const TODAYS_FITTER = 2;
/** The first engineer's last call today. */
const GAS_CHECK_TURN = 3;

export interface Opening {
  /** Null for a job that is left for a visitor to book. */
  userId: number | null;
  day: Day;
  daysAhead: number;
  /** Its place in the engineer's day, from 0. */
  turn: number;
  slot: string;
  isInstall?: boolean;
  isGasCheck?: boolean;
  /** Where it is not the usual length. */
  durationMinutes?: number;
}

type IsOff = ReturnType<typeof daysOff>;

function emptyDays({ db, today }: Write, isOff: IsOff): Opening[] {
  const engineers = inventedEngineers(db);
  const installMinutes = usualLength(db, 'Install');
  return JOBS_AHEAD.flatMap((usual, daysAhead) => {
    const day = addDays(today, daysAhead);
    const onThatDay = and(lte(visits.dateStart, day), gte(visits.dateEnd, day));
    const booked = db.select({ userId: visits.userId }).from(visits).where(onThatDay).all();
    const busy = new Set(booked.map(({ userId }) => userId));
    // Today and tomorrow are what a visitor sees, so they are full even at a weekend or on a holiday.
    const shown = daysAhead < 2;
    const length = shown || weekdayOf(day) <= 5 ? usual : 1;
    return engineers.flatMap((engineer, index): Opening[] => {
      if (busy.has(engineer.id) || (!shown && isOff(engineer, day))) return [];
      const opening = { userId: engineer.id, day, daysAhead };
      const install = { ...opening, turn: 0, slot: engineer.workStart, isInstall: true };
      if (daysAhead === 0 && index === TODAYS_FITTER)
        return [{ ...install, durationMinutes: minutesAt(engineer.workEnd) - minutesAt(engineer.workStart) }];
      if (!shown && weekdayOf(day) === itemAt(INSTALL_DAYS, index) && hasHoursFor(engineer, installMinutes))
        return [install];
      const slotAt = roundFor(engineer, index + (shown ? 0 : daysAhead));
      return Array.from({ length }, (_, turn) => ({
        ...opening,
        turn,
        slot: slotAt(turn),
        isGasCheck: daysAhead === 0 && index === 0 && turn === GAS_CHECK_TURN,
      }));
    });
  });
}

/** Those that are still waiting count, whatever their day, so that they never pile up. */
function unassigned({ db, today }: Write, isOff: IsOff): Opening[] {
  const engineers = inventedEngineers(db);
  const hasNoVisit = notExists(db.select().from(visits).where(eq(visits.workReportId, workReports.id)));
  const waiting = db
    .select({ total: count() })
    .from(workReports)
    .where(and(eq(workReports.status, 'booked'), hasNoVisit))
    .get();
  return JOBS_AHEAD.map((_, daysAhead) => ({ day: addDays(today, daysAhead), daysAhead }))
    .filter(({ day, daysAhead }) => daysAhead === 0 || engineers.some((engineer) => !isOff(engineer, day)))
    .slice(0, Math.max(0, UNASSIGNED_JOBS - (waiting?.total ?? 0)))
    .map((when) => ({ ...when, userId: null, turn: 0, slot: '' }));
}

/** What it takes to fill each engineer's empty days and the schedule's tray, the most pressing first. */
export function findOpenings(write: Write): Opening[] {
  const { db, today } = write;
  const isOff = daysOff(db, { start: today, end: addDays(today, JOBS_AHEAD.length) });
  const rank = ({ userId, daysAhead }: Opening): number => (userId === null ? 2 : Math.max(daysAhead, 1));
  return [...unassigned(write, isOff), ...emptyDays(write, isOff)].toSorted(
    (a, b) => rank(a) - rank(b) || a.turn - b.turn,
  );
}
