import { currentVisit } from '@pilotlight/sync-protocol/rules/current-visit';
import { onJob } from './jobs.ts';
import type { HeldJob } from './jobs.ts';
import { useMe } from './session.ts';
import { useToday } from './today.ts';

/** The user's visit that a tap on this job is meant for, if they are on it. */
export function useOwnVisit(job: HeldJob): HeldJob['pack']['visits'][number] | undefined {
  const { id } = useMe();
  const own = onJob(job, job.pack.visits).filter(({ userId }) => userId === id);
  return currentVisit(own, useToday());
}
