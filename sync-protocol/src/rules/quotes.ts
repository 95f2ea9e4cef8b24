import type { LineFields, PricedLine } from '../records/line.ts';
import type { Quote, QuoteStatus, WayToAccept } from '../records/quote.ts';
import { addDays, weekdayOf } from './days.ts';
import type { Day } from './days.ts';
import { byRate, share, sumOf } from './vat.ts';

const CANCELLATION_DAYS = 14;

/** An older job sheet's further work no longer waits for a quote. */
export const FURTHER_WORK_DAYS = 90;

export const QUOTE_STATUS_WORDS: Record<QuoteStatus, string> = {
  draft: 'Draft',
  sent: 'Sent',
  accepted: 'Accepted',
  declined: 'Declined',
  expired: 'Expired',
  replaced: 'Replaced',
};

export const WAY_WORDS: Record<WayToAccept, string> = {
  phone: 'By phone',
  email: 'By email or text',
  'in-person': 'In person',
  'in-writing': 'By a signed copy',
};

/** A householder always has it. */
export function canBeCancelled(quote: Pick<Quote, 'accountId' | 'isForBusiness'>): boolean {
  return quote.accountId === null || !quote.isForBusiness;
}

/** The days are counted from the one after acceptance. */
export function lastDayToCancel(acceptedOn: Day): Day {
  return addDays(acceptedOn, CANCELLATION_DAYS);
}

type Start = Pick<Quote, 'accountId' | 'isForBusiness' | 'acceptedOn' | 'earlyStart'>;

/** The first weekday, from today, on which the work may start. */
export function usualJobDate(quote: Start & { acceptedOn: Day }, today: Day): Day {
  const mustWait = canBeCancelled(quote) && !quote.earlyStart;
  const lastDay = lastDayToCancel(quote.acceptedOn);
  const first = mustWait && lastDay >= today ? addDays(lastDay, 1) : today;
  return weekdayOf(first) > 5 ? addDays(first, 8 - weekdayOf(first)) : first;
}

/** Whether the job falls while they can still cancel, and they have not asked for that. */
export function startsTooSoon({ acceptedOn, jobDate, ...quote }: Start & Pick<Quote, 'jobDate'>): boolean {
  if (!acceptedOn || !jobDate || quote.earlyStart || !canBeCancelled(quote)) return false;
  return jobDate <= lastDayToCancel(acceptedOn);
}

/** A deposit's share at each rate, with VAT. The running total is what is rounded, so the shares add up exactly. */
export function depositByRate(
  lines: PricedLine[],
  depositPence: number,
): Pick<LineFields, 'vatRate' | 'unitPricePence'>[] {
  const rates = byRate(lines);
  if (rates.length === 0) return [{ vatRate: null, unitPricePence: depositPence }];
  const upTo = (count: number): number =>
    share(depositPence, sumOf(rates.slice(0, count)).totalPence, sumOf(rates).totalPence);
  return rates
    .map(({ vatRate }, at) => ({ vatRate, unitPricePence: upTo(at + 1) - upTo(at) }))
    .filter(({ unitPricePence }) => unitPricePence !== 0);
}

/** An acceptance cannot be undone while its job is on this invoice. */
export function whyStillAccepted({ number }: { number: string | null }): string {
  return `Its job is on ${number ? `${number}. Credit` : 'a draft invoice. Discard'} that first.`;
}
