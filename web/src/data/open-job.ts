import { customerPackKey } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { locateByUidReplySchema, locateReplySchema } from '@pilotlight/sync-protocol/wire/pull';
import { useEffect, useState } from 'react';
import { isFailure } from '../offline/failure.ts';
import { queuedIn } from '../offline/outbox.ts';
import { noteOpened } from '../offline/replica.ts';
import { bookingOf } from '../offline/seen.ts';
import { parsedBy } from '../offline/transport.ts';
import { readView } from '../offline/view.ts';
import type { Rows } from '../offline/view.ts';
import { allJobs, onJob } from './jobs.ts';
import type { HeldJob } from './jobs.ts';
import { runtime } from './runtime.ts';
import { useMe } from './session.ts';
import { useSyncStatus } from './sync.ts';
import { useView } from './view.ts';

export type OpenedJob =
  | { state: 'ready'; job: HeldJob }
  | { state: 'loading' | 'not-permitted' | 'offline' }
  | { state: 'failed' | 'parked'; message: string };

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

/** A job's number or its uid. */
type JobName = number | string;

function nameIn(address: JobName): JobName {
  return /^\d+$/.test(String(address)) ? Number(address) : String(address).toLowerCase();
}

function findJob({ customers }: Rows, name: JobName): HeldJob | undefined {
  // Every unsent job has the id 0, which so names none.
  return allJobs(customers).find(({ report }) => report.uid === name || (report.id === name && name !== 0));
}

/** Gives the name that the job has on the server. A call-out that was attached to another job has that one's uid. */
async function fetchNamed(name: JobName): Promise<JobName> {
  if (typeof name === 'number') return fetchJob(name).then(() => name);
  const { customerUid, workReportUid } = await runtime().device.transport({
    path: `/api/sync/locate/uid/${encodeURIComponent(name)}`,
    read: parsedBy(locateByUidReplySchema),
  });
  await fetchCustomer(customerUid);
  return workReportUid;
}

/** Why the job is missing, if it is a call-out of this device's that was parked. */
async function whyParked(name: JobName): Promise<string | undefined> {
  const log = await queuedIn(runtime().device.outbox, ['settled']).catch(() => []);
  const parked = log.find(
    ({ operation, acknowledged }) =>
      acknowledged?.parked && operation.name === 'log-call-out' && operation.records[0] === name,
  );
  return (
    parked &&
    `${parked.reason} The office has this call-out, and anything that you saved on it goes to them too. It will open here if they accept it.`
  );
}

/** What to show meanwhile, and the name to wait for. */
async function lookFor(name: JobName): Promise<[OpenedJob, JobName?]> {
  const { device } = runtime();
  try {
    // The screen's view can be a moment behind a call-out that has just been saved.
    if (findJob(await readView(device), name)) return [{ state: 'loading' }];
    const known = await fetchNamed(name);
    return findJob(await readView(device), known)
      ? [{ state: 'loading' }, known]
      : [{ state: 'not-permitted' }];
  } catch (error) {
    const parked = await whyParked(name);
    if (parked) return [{ state: 'parked', message: parked }];
    if (isFailure(error, 'refused')) return [{ state: 'not-permitted' }];
    if (isFailure(error, 'unreachable')) return [{ state: 'offline' }];
    return [{ state: 'failed', message: error instanceof Error ? error.message : String(error) }];
  }
}

/**
 * The job from the device, by the number or uid in its address. If it is not there, or leaves, the server is asked for
 * it. Key the component by `address`.
 */
export function useJob(address: JobName): OpenedJob {
  const view = useView();
  const me = useMe();
  const { asOf } = useSyncStatus();
  const [absence, setAbsence] = useState<OpenedJob>({ state: 'loading' });
  const [name, setName] = useState(nameIn(address));
  const found = view ? findJob(view, name) : undefined;
  // Once open it goes by its uid, since a restore can give its number to another job.
  if (found && name !== found.report.uid) setName(found.report.uid);
  // Its page would say that the customer has no appliances, so it waits until the whole pack has been read.
  const job = found && view?.partial.includes(customerPackKey(found.pack.customer.uid)) ? undefined : found;

  const missing = view?.partial.length === 0 && !found;
  // A sync that has got through since is the cue to try again.
  const cue = ['offline', 'failed', 'parked'].includes(absence.state) ? asOf : null;
  useEffect(() => {
    if (!missing) return;
    void lookFor(name).then(([meanwhile, known]) => {
      setAbsence(meanwhile);
      if (known) setName(known);
    });
  }, [name, missing, cue]);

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

  if (job) return { state: 'ready', job };
  // A call-out that a restore has lost comes back once the receipts have been checked.
  return absence.state === 'not-permitted' && view?.checking ? { state: 'loading' } : absence;
}
