import { addDays, eachDay, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { eq } from 'drizzle-orm';
import { bankHolidaysIn } from '../../../features/holidays/bank-holidays.ts';
import { found } from '../../../platform/problem.ts';
import { users } from '../../../store/tables/users.ts';
import type { Write } from '../../../store/write.ts';
import { DEMO_ADMIN } from '../../people.ts';

/** It is handed the office's write, as of its own day. */
export type Task = (then: Write) => void;

/** What the office does on each past day. Living through them in order puts every number in date order. */
export interface Agenda {
  /** A task waits for a workday. One for today or later has yet to happen, so it never runs. */
  on(day: Day, task: Task): void;
  liveThrough(everyDay: Task): void;
}

export function openAgenda(write: Write, start: Day): Agenda {
  const span = { start, end: addDays(write.today, -1) };
  const bankHolidays = new Set(bankHolidaysIn(write.db, span).map(({ date }) => date));
  const tasks = new Map<Day, Task[]>();
  const { id, subject, name } = found(
    write.db.select().from(users).where(eq(users.subject, DEMO_ADMIN.subject)).get(),
    'The office',
  );
  return {
    on(day, task) {
      let workday = day;
      while (weekdayOf(workday) > 5 || bankHolidays.has(workday)) workday = addDays(workday, 1);
      if (!tasks.get(workday)?.push(task)) tasks.set(workday, [task]);
    },
    liveThrough(everyDay) {
      for (const today of eachDay(span)) {
        const now = Date.parse(`${today}T16:00Z`);
        const then: Write = {
          ...write,
          actor: { id, subject, name, roles: ['admin'] },
          today,
          now,
          doneAt: now,
        };
        everyDay(then);
        // A task may add another to its own day.
        for (const task of tasks.get(today) ?? []) task(then);
        tasks.delete(today);
      }
    },
  };
}
