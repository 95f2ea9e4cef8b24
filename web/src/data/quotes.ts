import type {
  AcceptFields,
  FurtherWork,
  NewQuoteFields,
  Quote,
  QuoteFields,
} from '@pilotlight/sync-protocol/records/quote';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { customerSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import type { CustomerSummary } from '@pilotlight/sync-protocol/wire/lookups';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import {
  acceptRest,
  furtherWorkRest,
  newQuoteRest,
  quoteCountsSchema,
  quoteDraftRest,
  quoteRest,
  sendQuoteRest,
} from '@pilotlight/sync-protocol/wire/quotes';
import type { QuoteCounts } from '@pilotlight/sync-protocol/wire/quotes';
import type { Once } from './invoices.ts';
import { officeDownload, officeWrite, useOfficeQuery, useScrollingList } from './office.ts';
import type { OfficeQuery, ScrollingList } from './office.ts';

export const readQuote = (reply: unknown): Quote => quoteRest.read(reply);
const readFurtherWork = (reply: unknown): FurtherWork => furtherWorkRest.read(reply);

export function useQuote(id: number): OfficeQuery<Quote> {
  return useOfficeQuery(`/api/quotes/${id}`, readQuote);
}

/** Newest first. */
export function useQuotes(filters: Params): ScrollingList<Quote> {
  return useScrollingList('/api/quotes', { ...filters, sortDesc: true }, readQuote);
}

export function useQuoteCounts(): OfficeQuery<QuoteCounts> {
  return useOfficeQuery('/api/quotes/counts', (reply) => quoteCountsSchema.parse(reply));
}

export function useFurtherWork(filters: { search: string; notNeeded: boolean }): ScrollingList<FurtherWork> {
  return useScrollingList('/api/furtherWork', filters, readFurtherWork);
}

export function useJobSheet(id: number | null): OfficeQuery<FurtherWork> {
  return useOfficeQuery(`/api/furtherWork/${id}`, readFurtherWork, { enabled: id !== null });
}

export function useHomeChoices(accountId: number, quicksearch: string): ScrollingList<CustomerSummary> {
  const params = { simple: true, account_id: accountId, quicksearch, sortBy: 'address' };
  return useScrollingList('/api/customer/', params, (row) => customerSummaryRest.read(row));
}

export async function markNotNeeded(jobSheetId: number, notNeeded: boolean): Promise<void> {
  await officeWrite('PUT', `/api/furtherWork/${jobSheetId}`, { notNeeded });
}

export async function addQuote(fields: Partial<NewQuoteFields>, once: Once): Promise<Quote> {
  return readQuote(await officeWrite('POST', '/api/quotes', newQuoteRest.write(fields), once));
}

export async function updateQuote(
  id: number,
  changes: Partial<QuoteFields> & { version?: number },
): Promise<Quote> {
  const body = { ...quoteDraftRest.write(changes), version: changes.version };
  return readQuote(await officeWrite('PUT', `/api/quotes/${id}`, body));
}

export async function discardQuote(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/quotes/${id}`);
}

async function act(id: number, action: string, body: object = {}, once?: Once): Promise<Quote> {
  return readQuote(await officeWrite('POST', `/api/quotes/${id}/${action}`, body, once));
}

/** It is refused unless the draft still has the version and the total that were shown. */
export const markSent = (shown: Quote): Promise<Quote> =>
  act(shown.id, 'markSent', { ...sendQuoteRest.write(shown), version: shown.version });

export const acceptQuote = (id: number, fields: AcceptFields): Promise<Quote> =>
  act(id, 'accept', acceptRest.write(fields));

export const declineQuote = (id: number, reason: string): Promise<Quote> => act(id, 'decline', { reason });
export const extendQuote = (id: number, validUntil: Day): Promise<Quote> => act(id, 'extend', { validUntil });
export const setEarlyStart = (id: number, earlyStart: boolean): Promise<Quote> =>
  act(id, 'earlyStart', { earlyStart });
export const raiseDeposit = (id: number): Promise<Quote> => act(id, 'deposit');
export const reopenQuote = (id: number): Promise<Quote> => act(id, 'reopen');
export const reviseQuote = (id: number): Promise<Quote> => act(id, 'revise');

export const copyQuote = (id: number, customerId: number, once: Once): Promise<Quote> =>
  act(id, 'copy', { customer_id: customerId }, once);

export function quotePdf(id: number): Promise<Blob> {
  return officeDownload(`/api/quotes/${id}/pdf`);
}
