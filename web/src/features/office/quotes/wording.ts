import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { lastDayToCancel, startsTooSoon } from '@pilotlight/sync-protocol/rules/quotes';

/** The day that matters most, as it stands. */
export function standing({ status, validUntil, acceptedOn, declinedOn, sentOn }: Quote): string {
  return {
    draft: '',
    sent: `Valid until ${formatDay(validUntil)}`,
    expired: `Was valid until ${formatDay(validUntil)}`,
    accepted: `Accepted ${formatDay(acceptedOn)}`,
    declined: `Declined ${formatDay(declinedOn)}`,
    replaced: `Sent ${formatDay(sentOn)}`,
  }[status];
}

/** There is nothing left to put right once the days have passed. */
export function earlyStartWarnings(start: Parameters<typeof startsTooSoon>[0], today: Day): string[] {
  if (!start.acceptedOn || !startsTooSoon(start)) return [];
  const lastDay = lastDayToCancel(start.acceptedOn);
  if (lastDay < today) return [];
  return [
    `The job is on ${formatDay(start.jobDate)}, and they can cancel until ${formatDay(lastDay)}. They have not asked for an early start, so if they cancel they may owe nothing for work done.`,
  ];
}
