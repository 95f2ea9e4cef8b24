import type { Visit } from '../records/visit.ts';
import type { WorkReport } from '../records/work-report.ts';
import { covers } from './days.ts';
import type { Day } from './days.ts';
import { UNFINISHED } from './job-status.ts';
import { compareSlots } from './visit-wording.ts';

type DatedVisit = Pick<Visit, 'dateStart' | 'dateEnd' | 'slot' | 'status'>;

export interface VisitedJob extends Pick<WorkReport, 'id' | 'status' | 'dateWorkCarriedOut' | 'dateWorkEnd'> {
  visits: DatedVisit[];
}

/** A job as it stands on one day. */
export type JobOnDay<Job extends VisitedJob> = Job & {
  /** That day's visits that are going ahead, in order of arrival. */
  attending: Job['visits'][number][];
  needsEngineer: boolean;
};

export function isOn(visit: Pick<Visit, 'dateStart' | 'dateEnd'>, day: Day): boolean {
  return covers({ start: visit.dateStart, end: visit.dateEnd }, day);
}

function onDay<Job extends VisitedJob>(job: Job, day: Day): JobOnDay<Job>[] {
  const { dateWorkCarriedOut: start, dateWorkEnd: end, status } = job;
  const live = job.visits.filter((visit) => visit.status !== 'cancelled');
  const attending = live.filter((visit) => isOn(visit, day)).toSorted((a, b) => compareSlots(a.slot, b.slot));
  if (attending.length > 0) return [{ ...job, attending, needsEngineer: false }];
  if (status === 'cancelled' || !covers({ start, end }, day)) return [];
  // An imported job can be done with no visit.
  if (live.length === 0) return [{ ...job, attending, needsEngineer: status !== 'done' }];

  // A job goes where its visits have moved to. While they stay inside its dates, a day that they miss is a gap.
  const open = live.filter((visit) => UNFINISHED.includes(visit.status));
  const isGap = open.some(({ dateStart, dateEnd }) => start <= dateStart && dateEnd <= end);
  return isGap ? [{ ...job, attending, needsEngineer: true }] : [];
}

/** The jobs that are on a day: those that need an engineer, then the rest in order of arrival. */
export function jobsOn<Job extends VisitedJob>(day: Day, jobs: Job[]): JobOnDay<Job>[] {
  const slotOf = ({ attending }: JobOnDay<Job>): string => attending[0]?.slot ?? '';
  return jobs
    .flatMap((job) => onDay(job, day))
    .toSorted(
      (a, b) =>
        Number(b.needsEngineer) - Number(a.needsEngineer) ||
        compareSlots(slotOf(a), slotOf(b)) ||
        a.id - b.id,
    );
}
