import type { TimeOff } from '../records/time-off.ts';
import type { User } from '../records/user.ts';
import type { Visit } from '../records/visit.ts';
import {
  AFTERNOON,
  DAY_MINUTES,
  isTime,
  minutesAt,
  MORNING,
  sharedMinutes,
  stretchOn,
  WHOLE_DAY,
  without,
} from './clock.ts';
import type { Stretch } from './clock.ts';
import { addDays } from './days.ts';
import type { Day } from './days.ts';
import { isWorked } from './holiday-year.ts';
import { isOn } from './jobs-on.ts';
import { compareSlots } from './visit-wording.ts';

export const WARNINGS = ['overlap', 'time-off', 'not-working'] as const;
export type Warning = (typeof WARNINGS)[number];

export type Engineer = Pick<User, 'id' | 'name' | 'active' | 'workingDays' | 'workStart' | 'workEnd'>;
export type Absence = Pick<TimeOff, 'userId' | 'dateStart' | 'dateEnd' | 'kind' | 'halfDay'>;

/** Who goes, when, and for how long. */
export type Placing = Pick<Visit, 'userId' | 'dateStart' | 'dateEnd' | 'slot' | 'durationMinutes'>;
export type Planned = Placing & Pick<Visit, 'id' | 'status'> & { postcode: string };

/** Everything that says who is free. It has no cancelled visits. */
export interface Rota<Booked extends Planned = Planned> {
  engineers: Engineer[];
  visits: Booked[];
  timeOff: Absence[];
  bankHolidays: { date: Day; name: string }[];
}

export interface EngineerDay<Booked extends Planned = Planned> {
  engineer: Engineer;
  day: Day;
  /** Whether they would work that day, time off aside. */
  isWorked: boolean;
  /** Its name, if the day is one. */
  bankHoliday?: string;
  hours: Stretch;
  timeOff: Absence[];
  /** In order of arrival. */
  visits: Booked[];
  bookedMinutes: number;
}

export interface Diary<Booked extends Planned = Planned> {
  dayOf(engineer: Engineer, day: Day): EngineerDay<Booked>;
  /** The clock times that their visits take, with those of the nights on either side, bar the visit `except`. */
  busy(userId: number, day: Day, except?: number): Stretch[];
  /** What is wrong with a visit on these of its days. It need not be in the diary. */
  warnings(visit: Placing & { id?: number }, days: Day[]): Warning[];
}

export function stretchOff({ halfDay }: Pick<Absence, 'halfDay'>): Stretch {
  return halfDay ? { am: MORNING, pm: AFTERNOON }[halfDay] : WHOLE_DAY;
}

/** The part of the day in which a visit with no set time must be made. */
export function windowOf(slot: string): Stretch {
  return { morning: MORNING, afternoon: AFTERNOON }[slot] ?? WHOLE_DAY;
}

/** Whether that day's time off leaves no way to make a visit. One for any time can go in the other half of the day. */
export function isOffFor(
  { slot, durationMinutes }: Pick<Placing, 'slot' | 'durationMinutes'>,
  day: Day,
  timeOff: Pick<Absence, 'halfDay'>[],
): boolean {
  const off = timeOff.map(stretchOff);
  if (!isTime(slot)) return without(windowOf(slot), off).length === 0;
  return off.some((each) => sharedMinutes(each, stretchOn(day, slot, durationMinutes)) > 0);
}

function byUser<Row extends { userId: number }>(rows: Row[]): (userId: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) if (!groups.get(row.userId)?.push(row)) groups.set(row.userId, [row]);
  return (userId) => groups.get(userId) ?? [];
}

export function diaryOf<Booked extends Planned>(rota: Rota<Booked>): Diary<Booked> {
  const [visitsOf, timeOffOf] = [byUser(rota.visits), byUser(rota.timeOff)];
  const engineers = new Map(rota.engineers.map((engineer) => [engineer.id, engineer]));

  const bankHolidays = rota.bankHolidays.map(({ date }) => date);
  const works = ({ active, workingDays }: Engineer, day: Day): boolean =>
    active && isWorked(day, { workingDays, bankHolidays });

  const busy: Diary['busy'] = (userId, day, except) =>
    [-1, 0, 1].flatMap((shift) => {
      const on = addDays(day, shift);
      return visitsOf(userId)
        .filter((visit) => isOn(visit, on) && visit.id !== except && isTime(visit.slot))
        .map((visit) => stretchOn(on, visit.slot, visit.durationMinutes))
        .map(({ from, to }) => ({ from: from + shift * DAY_MINUTES, to: to + shift * DAY_MINUTES }));
    });

  return {
    busy,
    dayOf(engineer, day) {
      const visits = visitsOf(engineer.id)
        .filter((visit) => isOn(visit, day))
        .toSorted((a, b) => compareSlots(a.slot, b.slot) || a.id - b.id);
      return {
        engineer,
        day,
        isWorked: works(engineer, day),
        bankHoliday: rota.bankHolidays.find(({ date }) => date === day)?.name,
        hours: { from: minutesAt(engineer.workStart), to: minutesAt(engineer.workEnd) },
        timeOff: timeOffOf(engineer.id).filter((absence) => isOn(absence, day)),
        visits,
        bookedMinutes: visits.reduce((sum, visit) => sum + visit.durationMinutes, 0),
      };
    },
    warnings(visit, days) {
      const { id, userId, slot, durationMinutes } = visit;
      const engineer = engineers.get(userId);
      const holds: Record<Warning, (day: Day) => boolean> = {
        overlap: (day) =>
          isTime(slot) &&
          busy(userId, day, id).some(
            (other) => sharedMinutes(other, stretchOn(day, slot, durationMinutes)) > 0,
          ),
        'time-off': (day) =>
          isOffFor(
            visit,
            day,
            timeOffOf(userId).filter((absence) => isOn(absence, day)),
          ),
        'not-working': (day) => engineer !== undefined && !works(engineer, day),
      };
      return WARNINGS.filter((warning) => days.some(holds[warning]));
    },
  };
}
