import { addDays, eachDay, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { numberAfter } from '@pilotlight/sync-protocol/rules/number-series';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { eq } from 'drizzle-orm';
import { bankHolidaysIn } from '../../../features/holidays/bank-holidays.ts';
import { nextNumber, storeNextNumber } from '../../../features/invoices/numbers.ts';
import { found } from '../../../platform/problem.ts';
import { users } from '../../../store/tables/users.ts';
import type { Write } from '../../../store/write.ts';
import { DEMO_ADMIN } from '../../people.ts';

/** It is handed the office's write, as of its own day. */
export type Task = (then: Write) => void;
type NumberedTask = (then: Write, number: string) => void;

/** What the office does on each past day. Living through them in order puts every number in date order. */
export interface Agenda {
  /** A task waits for a workday. One for today or later has yet to happen, so it never runs. */
  on(day: Day, task: Task): void;
  /** The same, for a task that is handed the next number of a series. */
  numbered(day: Day, series: Series, task: NumberedTask): void;
  liveThrough(everyDay: Task): void;
}

/** The series is read and stored once for them all, which a large firm notices. */
function numberInTurn(then: Write, series: Series, tasks: NumberedTask[]): void {
  let number = nextNumber(then.db, series);
  for (const task of tasks) {
    task(then, number);
    number = numberAfter(number);
  }
  storeNextNumber(then, series, number);
}

/** Gives the office's write as of any past day. */
export function asOffice(write: Write): (day: Day) => Write {
  const { id, subject, name } = found(
    write.db.select().from(users).where(eq(users.subject, DEMO_ADMIN.subject)).get(),
    'The office',
  );
  return (today) => {
    const now = Date.parse(`${today}T16:00Z`);
    return { ...write, actor: { id, subject, name, roles: ['admin'] }, today, now, doneAt: now };
  };
}

export function openAgenda(write: Write, start: Day): Agenda {
  const span = { start, end: addDays(write.today, -1) };
  const bankHolidays = new Set(bankHolidaysIn(write.db, span).map(({ date }) => date));
  const tasks = new Map<Day, Task[]>();
  const officeOn = asOffice(write);
  const runs = new Map<string, NumberedTask[]>();

  function on(day: Day, task: Task): void {
    let workday = day;
    while (weekdayOf(workday) > 5 || bankHolidays.has(workday)) workday = addDays(workday, 1);
    if (!tasks.get(workday)?.push(task)) tasks.set(workday, [task]);
  }

  return {
    on,
    numbered(day, series, task) {
      const key = `${day} ${series}`;
      if (runs.get(key)?.push(task)) return;
      const run = [task];
      runs.set(key, run);
      on(day, (then) => {
        runs.delete(key);
        numberInTurn(then, series, run);
      });
    },
    liveThrough(everyDay) {
      for (const today of eachDay(span)) {
        const then = officeOn(today);
        everyDay(then);
        // A task may add another to its own day.
        for (const task of tasks.get(today) ?? []) task(then);
        tasks.delete(today);
      }
    },
  };
}
