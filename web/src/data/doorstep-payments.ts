import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { stands } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { onJob } from './jobs.ts';
import type { HeldJob } from './jobs.ts';

/** What has been taken on a job, and not reversed. */
export function receivedOn(job: HeldJob): DoorstepPayment[] {
  return onJob(job, job.pack.doorstepPayments).filter(stands);
}

export function showsPayment({ details }: IssuedDocument, payment: Pick<DoorstepPayment, 'uid'>): boolean {
  return details.kind === 'job-sheet' && (details.payments ?? []).some(({ uid }) => uid === payment.uid);
}
