import type { GasSafety } from '../records/document-details.ts';
import { shiftDay } from '../rules/calendar.ts';
import { formatDay } from '../rules/days.ts';
import type { Day } from '../rules/days.ts';
import { MONTHS_BETWEEN_CHECKS } from '../rules/due.ts';
import {
  deadlineAllowedBy,
  deadlineOnRecord,
  gasRecordsOf,
  isComplete,
  leftUninspected,
  validInOrder,
} from '../rules/gas-deadline.ts';
import type { GasRecord } from '../rules/gas-deadline.ts';
import { versionsOf } from '../rules/voids.ts';
import type { Known } from './prefill.ts';
import { describeWithPlace } from './wording.ts';

/** A gas safety record that is being filled in. */
interface Check extends Pick<GasSafety, 'appliances'> {
  date: Day;
  replacing?: GasRecord;
}

/** The record whose work this one repeats, and which has already moved the customer's deadline. */
function repeated(known: Known, check: Check): GasRecord | undefined {
  if (check.replacing || !isComplete(check)) return check.replacing;
  return validInOrder(gasRecordsOf(known)).findLast(
    ({ date, details }) => date === check.date && isComplete(details),
  );
}

/** Whether the customer's deadline has since become one that no record accounts for. */
function isOverruled(known: Known, record: GasRecord): boolean {
  const { id, gasCheckDue } = known.customer;
  const sinceThen = validInOrder(gasRecordsOf(known)).filter(({ date }) => date >= record.date);
  return record.customerId === id && ![record, ...sinceThen].map(deadlineAllowedBy).includes(gasCheckDue);
}

/** The deadline that a check is made against, from which its record works out the next. */
export function deadlineCountedFrom(known: Known, check: Check): Day | null {
  const held = known.customer.gasCheckDue;
  const first = repeated(known, check);
  if (!first) return held;
  // A version in between may have been given a deadline only so that it would print the office's correction.
  const moved = versionsOf(gasRecordsOf(known), first).find(({ details }) => isComplete(details));
  if (!isComplete(check) && isComplete(first.details)) return (moved ?? first).details.deadline;
  if (!isOverruled(known, first)) return first.details.deadline;
  if (!isComplete(first.details)) return held;

  // The office's date is printed only if it is the earlier one, and this check can give it.
  const gives = (deadline: Day | null): Day | null => deadlineOnRecord({ ...check, deadline }, check.date);
  const corrected = held && shiftDay(held, { months: -MONTHS_BETWEEN_CHECKS });
  const follows = held && gives(corrected) === held && held < (gives(first.details.deadline) ?? '');
  return follows ? corrected : first.details.deadline;
}

/** Where the record and the customer's deadline are at odds, what the engineer should know before signing. */
export function deadlineCaution(known: Known, check: Check): string | null {
  const held = known.customer.gasCheckDue;
  const due = deadlineOnRecord({ ...check, deadline: deadlineCountedFrom(known, check) }, check.date);
  const first = repeated(known, check);
  if (first && isOverruled(known, first)) {
    const now = held ? `${formatDay(held)} as the deadline` : 'no deadline';
    const outcome =
      due === held ? 'This record agrees.' : 'This record differs, so ask them before you sign.';
    return `Since ${first.number}, the office has ${now}. ${outcome}`;
  }
  if (!held || !due || due >= held) return null;
  return `This is earlier than ${formatDay(held)}, which the office has as the deadline now.`;
}

/** What a record says when it does not move the deadline. Otherwise it is empty. */
export function whyDeadlineStays(details: Pick<GasSafety, 'appliances' | 'deadline'>): string {
  if (isComplete(details)) return '';
  const outcome = details.deadline
    ? `The deadline stays at ${formatDay(details.deadline)}`
    : 'This record sets no deadline';
  const left = leftUninspected(details).map(describeWithPlace).join('; ');
  return `${outcome}, because each of the landlord's appliances must be checked. Not inspected: ${left}.`;
}
