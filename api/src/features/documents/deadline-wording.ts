import { describeAppliance } from '@pilotlight/sync-protocol/paperwork/wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { dayChecked, deadlineOnRecord, leftUninspected } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { GasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { Deadline } from '@pilotlight/sync-protocol/rules/gas-deadline-replay';

/** Why the customer's deadline is not what their latest record would have the reader believe, if it is not. */
export function whyDeadlineDiffers(record: GasRecord, { due, byOffice }: Deadline): string | undefined {
  const { number, date, details } = record;
  const standing = `Gas Check Due is ${formatDay(due) || 'empty'}`;
  // Said even where the dates agree: a 0.1.0 app prints a moved date on such a record, and nothing says which app made it.
  const missed = leftUninspected(details).map((check) => describeAppliance(check));
  if (missed.length > 0)
    return `${number} does not move the deadline, whatever date its PDF gives. Not inspected: ${missed.join('; ')}. ${standing}.`;

  const printed = deadlineOnRecord(details, date);
  if (printed === due) return undefined;
  const differs = `${number} gives ${formatDay(printed)} for the next check, but ${standing}`;
  if (byOffice) return `${differs}, as the office set it. If the record is right, change it on the customer.`;
  if (dayChecked(record) !== date)
    return `${differs}. The record is dated ${formatDay(date)}, so it counts from the day that it arrived.`;
  return `${differs}. The record counted from a deadline of ${formatDay(details.deadline)}, which no longer stood.`;
}
