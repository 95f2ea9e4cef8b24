import { customerPackKey } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { locateReplySchema } from '@pilotlight/sync-protocol/wire/pull';
import { useEffect, useState } from 'react';
import { isFailure } from '../offline/failure.ts';
import { readPacks } from '../offline/read-packs.ts';
import { noteOpened } from '../offline/replica.ts';
import { bookingOf } from '../offline/seen.ts';
import { parsedBy } from '../offline/transport.ts';
import { sortPacks } from '../offline/view.ts';
import { allJobs, onJob } from './jobs.ts';
import type { HeldJob } from './jobs.ts';
import { runtime } from './runtime.ts';
import { useMe } from './session.ts';
import { useSyncStatus } from './sync.ts';
import { useView } from './view.ts';

export type OpenedJob =
  | { state: 'ready'; job: HeldJob }
  | { state: 'loading' | 'not-permitted' | 'offline' }
  | { state: 'failed'; message: string };

async function fetchCustomer(uid: string): Promise<void> {
  const { device, engine } = runtime();
  await noteOpened(device.replica, uid);
  const error = await engine.pull();
  if (error) throw error;
}

/** Brings a job's pack on to the device, so that its screen has one source. */
export async function fetchJob(id: number): Promise<void> {
  const { customerUid } = await runtime().device.transport({
    path: `/api/sync/locate/${id}`,
    read: parsedBy(locateReplySchema),
  });
  await fetchCustomer(customerUid);
}

/** An office screen's way to a customer's pack. It is undefined until it has been fetched. */
export function useCustomerPack(uid: string): CustomerPack | undefined {
  // A failure shows in the sync status, and the next pull brings the pack.
  useEffect(() => void fetchCustomer(uid).catch(() => {}), [uid]);
  return useView()?.customers.find(({ customer }) => customer.uid === uid);
}

async function lookFor(id: number): Promise<OpenedJob> {
  try {
    await fetchJob(id);
    const { customers } = sortPacks((await readPacks(runtime().device.replica)).packs);
    return { state: allJobs(customers).some(({ report }) => report.id === id) ? 'loading' : 'not-permitted' };
  } catch (error) {
    if (isFailure(error, 'refused')) return { state: 'not-permitted' };
    if (isFailure(error, 'unreachable')) return { state: 'offline' };
    return { state: 'failed', message: error instanceof Error ? error.message : String(error) };
  }
}

/** The job from the device. If it is not there, or leaves, the server is asked for it. Key the component by `id`. */
export function useJob(id: number): OpenedJob {
  const view = useView();
  const me = useMe();
  const { asOf } = useSyncStatus();
  const [absence, setAbsence] = useState<OpenedJob>({ state: 'loading' });
  const found = view ? allJobs(view.customers).find(({ report }) => report.id === id) : undefined;
  // Its page would say that the customer has no appliances, so it waits until the whole pack has been read.
  const job = found && view?.partial.includes(customerPackKey(found.pack.customer.uid)) ? undefined : found;

  const missing = view?.partial.length === 0 && !found;
  // A sync that has got through since is the cue to try again.
  const cue = absence.state === 'offline' || absence.state === 'failed' ? asOf : null;
  useEffect(() => {
    if (missing) void lookFor(id).then(setAbsence);
  }, [id, missing, cue]);

  const customerUid = job?.pack.customer.uid;
  const bookings = job
    ? onJob(job, job.pack.visits)
        .filter((visit) => visit.userId === me.id)
        .map(bookingOf)
        .join('\n')
    : '';
  useEffect(() => {
    if (!customerUid) return;
    const { device, engine } = runtime();
    noteOpened(device.replica, customerUid, bookings.split('\n').filter(Boolean)).then(
      () => engine.reportSeen(),
      () => {},
    );
  }, [customerUid, bookings]);

  return job ? { state: 'ready', job } : absence;
}
