import type {
  CreditNote,
  CreditNoteFields,
  Invoice,
  InvoiceFields,
  Payer,
  UnchargedReason,
} from '@pilotlight/sync-protocol/records/invoice';
import {
  creditNoteRest,
  draftRest,
  fromJobsRest,
  invoiceRest,
  issueRest,
  newCreditNoteRest,
} from '@pilotlight/sync-protocol/wire/invoices';
import { jobBillingRest, jobToPriceRest } from '@pilotlight/sync-protocol/wire/job-billing';
import type { JobBilling, JobToPrice } from '@pilotlight/sync-protocol/wire/job-billing';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { officeDownload, officeWrite, useOfficeQuery, useScrollingList } from './office.ts';
import type { OfficeQuery, ScrollingList } from './office.ts';

export interface Once {
  idempotencyKey: string;
}

export const readInvoice = (reply: unknown): Invoice => invoiceRest.read(reply);

export function useInvoice(id: number | null): OfficeQuery<Invoice> {
  return useOfficeQuery(`/api/invoices/${id}`, readInvoice, { enabled: id !== null });
}

export function useJobBilling(workReportId: number): OfficeQuery<JobBilling> {
  return useOfficeQuery(`/api/items/${workReportId}/billing`, (reply) => jobBillingRest.read(reply));
}

export function useJobsToPrice(invoiceId: number | null): OfficeQuery<JobToPrice[]> {
  const read = (rows: unknown[]): JobToPrice[] => rows.map((row) => jobToPriceRest.read(row));
  return useOfficeQuery(`/api/invoices/${invoiceId}/jobs`, read, { enabled: invoiceId !== null });
}

/** A home's take in those that its landlord pays. */
export function filterFor({ customerId, accountId }: Payer): Params {
  return accountId === null ? { customer_id: customerId } : { account_id: accountId };
}

/** Newest first. */
export function useInvoices(filters: Params, options?: { enabled: boolean }): ScrollingList<Invoice> {
  return useScrollingList('/api/invoices', { ...filters, sortDesc: true }, readInvoice, options);
}

export async function addDraft(fields: Partial<InvoiceFields>, once: Once): Promise<Invoice> {
  return readInvoice(await officeWrite('POST', '/api/invoices', draftRest.write(fields), once));
}

/** Asked twice, it gives the same draft. */
export async function draftFromJobs(workReportIds: number[], invoiceAgain = false): Promise<Invoice> {
  const body = fromJobsRest.write({ workReportIds, invoiceAgain });
  return readInvoice(await officeWrite('POST', '/api/invoices/fromJobs', body));
}

export async function updateDraft(
  id: number,
  changes: Partial<InvoiceFields> & { version?: number },
): Promise<Invoice> {
  const body = { ...draftRest.write(changes), version: changes.version };
  return readInvoice(await officeWrite('PUT', `/api/invoices/${id}`, body));
}

export async function discardDraft(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/invoices/${id}`);
}

/** It is refused unless the draft still has the version and the total that were shown. */
export async function issueInvoice(shown: Pick<Invoice, 'id' | 'version' | 'totalPence'>): Promise<Invoice> {
  const body = { ...issueRest.write(shown), version: shown.version };
  return readInvoice(await officeWrite('POST', `/api/invoices/${shown.id}/issue`, body));
}

export async function issueCreditNote(
  invoiceId: number,
  fields: CreditNoteFields,
  once: Once,
): Promise<CreditNote> {
  const path = `/api/invoices/${invoiceId}/creditNotes`;
  return creditNoteRest.read(await officeWrite('POST', path, newCreditNoteRest.write(fields), once));
}

/** Null takes the mark away. */
export async function markUncharged(workReportId: number, reason: UnchargedReason | null): Promise<void> {
  await officeWrite('PUT', `/api/items/${workReportId}/noCharge`, { reason });
}

export function invoicePdf(id: number): Promise<Blob> {
  return officeDownload(`/api/invoices/${id}/pdf`);
}

export function creditNotePdf(id: number): Promise<Blob> {
  return officeDownload(`/api/creditNotes/${id}/pdf`);
}
