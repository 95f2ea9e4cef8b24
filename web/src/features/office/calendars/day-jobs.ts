import { compareSlots } from '@pilotlight/sync-protocol/records/visit';
import { covers } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import type { CalendarJob } from '../../../data/calendars.ts';

export const NO_ENGINEER = 'No Engineer Assigned';

/** One engineer's id, the jobs that nobody is going to, or everything. */
export type EngineerFilter = number | 'unassigned' | null;

/** A job as it stands on one day. */
export interface DayJob extends CalendarJob {
  /** That day's visits that are going ahead, in order of arrival. Under a filter, that engineer's comes first. */
  attending: NamedVisit[];
}

function attendingOn(job: CalendarJob, day: Day, filter: EngineerFilter): NamedVisit[] {
  return job.visits
    .filter(
      (visit) => visit.status !== 'cancelled' && covers({ start: visit.dateStart, end: visit.dateEnd }, day),
    )
    .toSorted(
      (a, b) => Number(b.userId === filter) - Number(a.userId === filter) || compareSlots(a.slot, b.slot),
    );
}

function passes(
  { attending, dateWorkCarriedOut: start, dateWorkEnd: end }: DayJob,
  day: Day,
  filter: EngineerFilter,
): boolean {
  if (filter === 'unassigned') return attending.length === 0 && covers({ start, end }, day);
  return filter === null || attending[0]?.userId === filter;
}

/** Urgent and unassigned jobs come first, where a busy day does not fold them away. The rest go by arrival. */
export function jobsOn(day: Day, jobs: CalendarJob[], filter: EngineerFilter): DayJob[] {
  const need = (job: DayJob): number => (job.urgent ? 2 : Number(job.attending.length === 0));
  const slotOf = (job: DayJob): string => job.attending[0]?.slot ?? '';
  return jobs
    .map((job) => ({ ...job, attending: attendingOn(job, day, filter) }))
    .filter((job) => passes(job, day, filter))
    .toSorted((a, b) => need(b) - need(a) || compareSlots(slotOf(a), slotOf(b)));
}
