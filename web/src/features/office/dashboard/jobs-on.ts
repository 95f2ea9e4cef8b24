import { compareSlots } from '@pilotlight/sync-protocol/records/visit';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { covers } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, isOn, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

export interface DaysJob extends HeldJob {
  id: number;
  /** That day's, in order of arrival. */
  visits: Visit[];
}

function onDay(job: HeldJob, day: Day): DaysJob[] {
  const { id, dateWorkCarriedOut: start, dateWorkEnd: end, status } = job.report;
  const booked = onJob(job, job.pack.visits).filter((visit) => visit.status !== 'cancelled');
  const visits = booked
    .filter((visit) => isOn({ visit }, day))
    .toSorted((a, b) => compareSlots(a.slot, b.slot));
  const due = status !== 'cancelled' && covers({ start, end }, day);
  return visits.length > 0 || due ? [{ ...job, id, visits }] : [];
}

/** Every engineer's jobs on a day, in order of arrival. Those that nobody is going to come first. */
export function jobsOn(packs: CustomerPack[], day: Day): DaysJob[] {
  const order = ({ visits: [a] }: DaysJob, { visits: [b] }: DaysJob): number =>
    a && b ? compareSlots(a.slot, b.slot) : Number(Boolean(a)) - Number(Boolean(b));
  return allJobs(packs)
    .flatMap((job) => onDay(job, day))
    .toSorted((a, b) => order(a, b) || a.id - b.id);
}
