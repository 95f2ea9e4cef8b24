import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Notice } from '@pilotlight/sync-protocol/wire/notices';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { acceptReplySchema, attachReplySchema } from '@pilotlight/sync-protocol/wire/parked';
import type { AcceptReply, AttachRequest, ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { Failure, officeDownload, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

/** The newest rows, and how many there are in all. */
export type Newest<Row> = OfficeQuery<[Row[], number]>;

function useNewest<Row>(path: string, params: Params): Newest<Row> {
  return useOfficeQuery(withParams(path, params), (reply: [Row[], number]) => reply, { keepPrevious: true });
}

export function useParked(state: 'waiting' | 'dismissed', size: number): Newest<ParkedItem> {
  return useNewest('/api/parked', { state, size });
}

/** A piece of parked work and what else is waiting from its job, in the order that it was done. */
export function useParkedOnSameJob(id: number): OfficeQuery<ParkedItem[]> {
  return useOfficeQuery(`/api/parked/${id}/same-job`, (items: ParkedItem[]) => items);
}

export function loadParkedBytes({ path }: Upload): Promise<Blob> {
  return officeDownload(`/api/sync/bytes/${path}`);
}

/** Gives the ids of the pieces that went to the job. Any other that was asked for is still parked. */
export async function attachParked(id: number, request: AttachRequest): Promise<number[]> {
  return attachReplySchema.parse(await officeWrite('POST', `/api/parked/${id}/attach`, request)).attached;
}

export async function acceptCallOut(id: number): Promise<AcceptReply> {
  return acceptReplySchema.parse(await officeWrite('POST', `/api/parked/${id}/accept`));
}

/** True when the job refused the work as it is, but would take it as a comment. */
export function fitsOnlyAsComment(error: unknown): boolean {
  return error instanceof Failure && error.problem?.code === 'cannot-attach';
}

export async function dismissParked(id: number): Promise<void> {
  await officeWrite('POST', `/api/parked/${id}/dismiss`);
}

export function useNotices(size: number): Newest<Notice> {
  return useNewest('/api/notices', { size });
}

export async function dismissNotices(ids: number[]): Promise<void> {
  await officeWrite('POST', '/api/notices/dismiss', { ids });
}
