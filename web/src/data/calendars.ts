import { eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffRest } from '@pilotlight/sync-protocol/wire/holidays';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { visitRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { NamedVisit, ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import type { CalendarEvent } from '@pilotlight/sync-protocol/wire/lookups';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export type CalendarJob = ListedReport & { visits: NamedVisit[] };

/** Keyed by day, so that the last month's entries stay on their own days while the next month loads. */
export type ByDay<Entry> = Map<Day, Entry[]>;

function useCalendar<Entry>(
  path: string,
  grid: DaySpan,
  read: (sent: never) => Entry,
): OfficeQuery<ByDay<Entry>> {
  return useOfficeQuery(
    `${path}/${grid.start.replaceAll('-', '')}`,
    (lists: never[][]) => new Map(eachDay(grid).map((day, index) => [day, lists[index]?.map(read) ?? []])),
    { keepPrevious: true },
  );
}

export function useJobsByDay(grid: DaySpan): OfficeQuery<ByDay<CalendarJob>> {
  return useCalendar('/api/calendarEvents', grid, (event: CalendarEvent) => ({
    ...listedReportRest.read(event),
    visits: event.visits.map((visit) => visitRest.read(visit)),
  }));
}

export function useTimeOffByDay(grid: DaySpan): OfficeQuery<ByDay<ListedTimeOff>> {
  return useCalendar('/api/holidayEvents', grid, (entry) => timeOffRest.read(entry));
}
