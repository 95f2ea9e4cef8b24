import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { JobOnDay } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { CalendarJob } from '@pilotlight/sync-protocol/wire/calendar';

/** One engineer's id, the jobs that still need one, or everything. */
export type EngineerFilter = number | 'unassigned' | null;

export type DayJob = JobOnDay<CalendarJob>;

/** One engineer's jobs in the order of their own arrivals, each with their visit before their mates'. */
function diaryOf(userId: number, day: Day, jobs: DayJob[]): DayJob[] {
  const own = jobs.map((job) => ({
    ...job,
    whole: job,
    visits: job.attending.filter((visit) => visit.userId === userId),
  }));
  return jobsOn(
    day,
    own.filter(({ visits }) => visits.length > 0),
  ).map(({ whole, attending }) => ({
    ...whole,
    attending: [...attending, ...whole.attending.filter((visit) => visit.userId !== userId)],
  }));
}

/** Urgent jobs come first, where a busy day does not fold them away. */
export function entriesOn(day: Day, jobs: CalendarJob[], filter: EngineerFilter): DayJob[] {
  const all = jobsOn(day, jobs);
  const shown =
    typeof filter === 'number'
      ? diaryOf(filter, day, all)
      : all.filter((job) => !filter || job.needsEngineer);
  return shown.toSorted((a, b) => Number(b.urgent) - Number(a.urgent));
}
