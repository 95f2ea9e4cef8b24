import { covers, eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { readCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import type { CalendarJob, WorkCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import { timeOffRest } from '@pilotlight/sync-protocol/wire/holidays';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

/** Keyed by day, so that the last month's entries stay on their own days while the next month loads. */
export type ByDay<Entry> = Map<Day, Entry[]>;

function useCalendar<Entry>(
  path: string,
  grid: DaySpan,
  read: (reply: never) => (day: Day, index: number) => Entry[],
): OfficeQuery<ByDay<Entry>> {
  return useOfficeQuery(
    `${path}/${grid.start.replaceAll('-', '')}`,
    (reply) => {
      const entriesOn = read(reply);
      return new Map(eachDay(grid).map((day, index) => [day, entriesOn(day, index)]));
    },
    { keepPrevious: true },
  );
}

function touches(job: CalendarJob, day: Day): boolean {
  const ownDays = { start: job.dateWorkCarriedOut, end: job.dateWorkEnd };
  return covers(ownDays, day) || job.visits.some((visit) => isOn(visit, day));
}

export function useJobsByDay(grid: DaySpan): OfficeQuery<ByDay<CalendarJob>> {
  return useCalendar('/api/workCalendar', grid, (reply: WorkCalendar) => {
    const jobs = readCalendar(reply);
    return (day) => jobs.filter((job) => touches(job, day));
  });
}

export function useTimeOffByDay(grid: DaySpan): OfficeQuery<ByDay<ListedTimeOff>> {
  return useCalendar(
    '/api/holidayEvents',
    grid,
    (lists: unknown[][]) => (_day, index) => lists[index]?.map((entry) => timeOffRest.read(entry)) ?? [],
  );
}
