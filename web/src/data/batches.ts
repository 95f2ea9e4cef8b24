import {
  alreadyBookedRest,
  batchRest,
  plannedJobRest,
  workRest,
} from '@pilotlight/sync-protocol/wire/bookings';
import type { Batch, Booked, Plan, PlanReply, Undone } from '@pilotlight/sync-protocol/wire/bookings';
import { currentSession, onSessionChange } from '../auth/session.ts';
import { observable, useObserved } from './observable.ts';
import { officeWrite, useOfficeAnswer } from './office.ts';
import type { OfficeQuery } from './office.ts';

// Several homes booked together.

function spelt({ work, ...fields }: Batch): object {
  return { ...batchRest.write(fields), work: work.map((each) => workRest.write(each)) };
}

export function useBatchPlan(batch: Batch): OfficeQuery<Plan> {
  return useOfficeAnswer('/api/bookings/plan', spelt(batch), ({ jobs, alreadyBooked, gone }: PlanReply) => ({
    jobs: jobs.map((job) => plannedJobRest.read(job)),
    alreadyBooked: alreadyBooked.map((job) => alreadyBookedRest.read(job)),
    gone,
  }));
}

export interface LastBatch extends Booked, Omit<Batch, 'work'> {
  /** The path of the page that it was booked from. */
  page: string;
  undone?: Undone;
}

/** It outlives its page, so that someone can go and look at the jobs, come back and undo them. */
const last = observable<LastBatch | null>(null);

export const dismissBatch = (): void => last.set(null);

onSessionChange(() => currentSession() ?? dismissBatch());

export function useLastBatch(): LastBatch | null {
  return useObserved(last);
}

export async function bookBatch(batch: Batch, options: { idempotencyKey: string }): Promise<void> {
  const page = location.pathname;
  const booked = (await officeWrite('POST', '/api/bookings', spelt(batch), options)) as Booked;
  last.set({ ...batch, ...booked, page });
}

export async function undoBatch(batch: LastBatch): Promise<void> {
  const { jobs } = batch;
  const idempotencyKey = jobs[0]?.uid;
  const undone = (await officeWrite('POST', '/api/bookings/undo', { jobs }, { idempotencyKey })) as Undone;
  last.set({ ...batch, undone });
}
