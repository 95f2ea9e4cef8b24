import type { OfficeDeadline } from '../records/office-deadline.ts';
import type { Day } from './days.ts';
import { nextGasCheckDue } from './due.ts';
import { dayChecked, deadlineAllowedBy, gasRecordsOf, isComplete, validInOrder } from './gas-deadline.ts';
import type { GasRecord, Paperwork } from './gas-deadline.ts';
import { versionsOf } from './voids.ts';

// A customer's deadline is worked out afresh from their records and the office's dates, so it follows back when
// a record is replaced or voided. docs/gas-deadline.md has the rules, with examples.

export interface GasHistory extends Paperwork {
  officeDeadlines: OfficeDeadline[];
}

export interface Deadline {
  due: Day | null;
  /** False when a record gave it. */
  byOffice: boolean;
}

interface Replayed extends Deadline {
  /** The latest check so far, and the deadline that it was counted from. */
  check?: GasRecord;
  countedFrom: Day | null;
}

/** The phone may have counted from a deadline that no longer stood. The earlier result is the safe one. */
function afterCheck(before: Replayed, check: GasRecord): Replayed {
  const isRepeat = !before.byOffice && check.details.deadline !== before.due;
  const countedFrom = isRepeat ? before.countedFrom : before.due;
  const [due = null] = [check.details.deadline, countedFrom]
    .map((deadline) => nextGasCheckDue({ deadline, checkedOn: dayChecked(check) }))
    .toSorted();
  return { due, byOffice: false, check, countedFrom };
}

/** Of a replacement and the office's correction to what it replaces, the earlier stands. */
function afterReplacement(before: Replayed, record: GasRecord): Replayed {
  const allowed = deadlineAllowedBy(record);
  const isEarlier = before.byOffice && before.due !== null && allowed !== null && allowed < before.due;
  return isEarlier ? { ...before, due: allowed, byOffice: false } : before;
}

export function replayDeadline(history: GasHistory): Deadline {
  const records = gasRecordsOf(history);
  const valid = validInOrder(records);
  // A replacement takes the turn of the first version that moved the deadline, ahead of any correction to that.
  const turns = new Map(
    valid.map((each) => [each, versionsOf(records, each).find(({ details }) => isComplete(details)) ?? each]),
  );
  // Release 0.1.0 kept no office dates, so its first record is all that says what stood before.
  const first = records[0]?.details.deadline ?? null;
  let now: Replayed = { due: first, byOffice: true, countedFrom: first };

  for (let turn = 0; turn <= records.length; turn += 1) {
    const typed = history.officeDeadlines.findLast(({ recordsBefore }) => recordsBefore === turn);
    if (typed) now = { ...now, due: typed.gasCheckDue, byOffice: true };
    for (const [record, inPlaceOf] of turns) {
      if (now.check && valid.indexOf(now.check) > valid.indexOf(record)) continue;
      if (inPlaceOf === records[turn]) now = isComplete(record.details) ? afterCheck(now, record) : now;
      else if (record === records[turn]) now = afterReplacement(now, record);
    }
  }
  return { due: now.due, byOffice: now.byOffice };
}

/**
 * The office's date that is not yet among `officeDeadlines`, if there is one. Ask before a record is issued or
 * voided: a stored deadline that the history does not explain can only have been typed or imported.
 */
export function unnotedDeadline(history: GasHistory, gasCheckDue: Day | null): OfficeDeadline | undefined {
  const recordsBefore = gasRecordsOf(history).length;
  const isExplained = recordsBefore > 0 && replayDeadline(history).due === gasCheckDue;
  return isExplained ? undefined : { gasCheckDue, recordsBefore };
}
