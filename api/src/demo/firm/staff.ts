import type { UserFields } from '@pilotlight/sync-protocol/records/user';
import { knownRoles } from '@pilotlight/sync-protocol/rules/access';
import { addDays, eachDay, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { Engineer } from '@pilotlight/sync-protocol/rules/diary';
import { isWorked } from '@pilotlight/sync-protocol/rules/holiday-year';
import { and, eq, like } from 'drizzle-orm';
import { bankHolidaysIn } from '../../features/holidays/bank-holidays.ts';
import { createTimeOff } from '../../features/holidays/commands.ts';
import type { Db } from '../../store/database.ts';
import { userKind } from '../../store/records.ts';
import { insertRow } from '../../store/rows.ts';
import { timeOff } from '../../store/tables/time-off.ts';
import { users } from '../../store/tables/users.ts';
import type { Write } from '../../store/write.ts';
import { DEMO_ADMIN, DEMO_ENGINEERS, engineerSubject } from '../people.ts';
import type { DemoPerson } from '../people.ts';
import { seededDice } from './dice.ts';
import type { Dice } from './dice.ts';
import { inventPerson } from './names.ts';

/** Weeks from this one. None falls in the coming fortnight, when everyone has jobs. */
const TIME_OFF = [
  { week: -40, days: 5, kind: 'holiday' },
  { week: -30, days: 2, kind: 'training' },
  { week: -22, days: 5, kind: 'holiday' },
  { week: -13, days: 1, kind: 'sick' },
  { week: -8, days: 1, kind: 'holiday', halfDay: 'pm' },
  { week: -3, days: 2, kind: 'holiday' },
  { week: 3, days: 3, kind: 'holiday' },
  { week: 12, days: 5, kind: 'holiday' },
] as const;

/** The owner keeps short days for the paperwork, and covers Saturdays. */
const OWNERS_PATTERN = { workingDays: [1, 2, 3, 4, 5, 6], workStart: '09:00', workEnd: '15:00' };

function addTimeOff(write: Write, userId: number, dice: Dice): void {
  const monday = addDays(write.today, 1 - weekdayOf(write.today));
  for (const { week, days, ...fields } of TIME_OFF) {
    const dateStart = addDays(monday, (week + (userId % 3)) * 7 + dice.between(0, 5 - days));
    createTimeOff(write, { ...fields, userId, dateStart, dateEnd: addDays(dateStart, days - 1) });
  }
}

export function addStaff(write: Write, engineers: number): void {
  const dice = seededDice('staff');
  const add = ({ subject, name, roles }: DemoPerson, fields: Partial<UserFields> = {}): number =>
    insertRow(write, userKind, { ...fields, subject, name, roles: knownRoles(roles) }).id;
  add(DEMO_ADMIN);

  const people = new Map(DEMO_ENGINEERS.slice(0, engineers).map((person) => [person.name, person]));
  while (people.size < engineers) {
    const { firstName, lastName } = inventPerson(dice);
    const name = `${firstName} ${lastName}`;
    if (people.has(name) || name === DEMO_ADMIN.name) continue;
    people.set(name, { subject: engineerSubject(people.size + 1), name, roles: ['engineer'] });
  }
  for (const person of people.values()) {
    const pattern = person.roles.includes('admin') && OWNERS_PATTERN;
    addTimeOff(write, add(person, { ...pattern, gasSafeCardNumber: `000${dice.digits(4)}` }), dice);
  }
}

export function inventedEngineers(db: Db): Engineer[] {
  const invented = and(like(users.subject, 'engineer-%'), eq(users.active, true));
  return db.select().from(users).where(invented).orderBy(users.id).all();
}

/** For days in the span: whether it is time off, a bank holiday or not one of their working days. */
export function daysOff(db: Db, span: DaySpan): (engineer: Engineer, day: Day) => boolean {
  const bankHolidays = bankHolidaysIn(db, span).map(({ date }) => date);
  const off = new Set<string>();
  for (const { userId, dateStart: start, dateEnd: end } of db.select().from(timeOff).all()) {
    for (const day of eachDay({ start, end })) off.add(`${userId} ${day}`);
  }
  return ({ id, workingDays }, day) =>
    off.has(`${id} ${day}`) || !isWorked(day, { workingDays, bankHolidays });
}
