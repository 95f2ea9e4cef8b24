import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { compareSlots } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, onJob } from '../../../data/jobs.ts';
import type { HeldReport } from '../../../data/jobs.ts';

export type Job = HeldReport & { pack: CustomerPack; visits: Visit[] };

/** A job on one engineer's day. With no visit, it needs an engineer. */
export interface Call {
  job: Job;
  visit?: Visit;
}

export interface EngineersDay {
  jobCount: number;
  /** The urgent ones come first. */
  needEngineer: Call[];
  /** Each engineer's calls in order of arrival, by their id. */
  rounds: Map<number, Call[]>;
}

export function dayByEngineer(day: Day, packs: CustomerPack[]): EngineersDay {
  const held = allJobs(packs).map((job) => ({
    ...job.report,
    pack: job.pack,
    visits: onJob(job, job.pack.visits),
  }));
  const jobs = jobsOn(day, held);
  const calls = jobs
    .flatMap((job) => job.attending.map((visit) => ({ job, visit })))
    .toSorted((a, b) => compareSlots(a.visit.slot, b.visit.slot) || a.job.id - b.job.id);
  const rounds = new Map<number, Call[]>();
  for (const call of calls) rounds.set(call.visit.userId, [...(rounds.get(call.visit.userId) ?? []), call]);
  return {
    jobCount: jobs.length,
    needEngineer: jobs
      .filter((job) => job.needsEngineer)
      .toSorted((a, b) => Number(b.urgent) - Number(a.urgent))
      .map((job) => ({ job })),
    rounds,
  };
}
