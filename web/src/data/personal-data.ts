import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import { dropUnwatched, officeDownload, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';
import { forgetSearches } from './remembered.ts';

/** A large firm's whole database is rewritten before the answer comes. */
const FORGET_TIMEOUT_MS = 10 * 60 * 1000;

export function useForgetPreview(id: number): OfficeQuery<ForgetPreview> {
  return useOfficeQuery(`/api/customer/${id}/forget`, (reply: ForgetPreview) => reply);
}

export function downloadOwnData(id: number): Promise<Blob> {
  return officeDownload(`/api/customer/${id}/data`);
}

export async function forgetCustomer(id: number): Promise<void> {
  try {
    await officeWrite('POST', `/api/customer/${id}/forget`, undefined, { timeoutMs: FORGET_TIMEOUT_MS });
  } finally {
    // A failure can come after the erasure itself.
    forgetSearches();
    dropUnwatched();
  }
}
