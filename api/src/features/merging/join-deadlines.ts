import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { OfficeDeadline } from '@pilotlight/sync-protocol/records/office-deadline';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { gasRecordsOf, isComplete, validInOrder } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { GasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { replayDeadline } from '@pilotlight/sync-protocol/rules/gas-deadline-replay';
import type { GasHistory } from '@pilotlight/sync-protocol/rules/gas-deadline-replay';
import { versionsOf } from '@pilotlight/sync-protocol/rules/voids';
import { inArray } from 'drizzle-orm';
import { customerKind, officeDeadlineKind } from '../../store/records.ts';
import { insertWithoutHistory } from '../../store/rows.ts';
import { officeDeadlines } from '../../store/tables/office-deadlines.ts';
import type { Write } from '../../store/write.ts';
import { gasHistoryOf, noteOfficeDate, settleDeadline } from '../documents/deadline.ts';
import type { Pair } from './combine.ts';

interface Side {
  due: Day | null;
  history: GasHistory;
  records: GasRecord[];
}

/** The side whose deadline stands comes first: that with the latest full check, or else with the earlier date. */
function leaderFirst([kept, gone]: [Side, Side], check: GasRecord | undefined): [Side, Side] {
  const goneLeads = check
    ? gone.records.includes(check)
    : gone.due !== null && (kept.due === null || gone.due < kept.due);
  return goneLeads ? [gone, kept] : [kept, gone];
}

/** A side's office dates, each at the same point among the records of both. An empty one gives way to the other's date. */
function renumbered(side: Side, other: Side, records: GasRecord[]): OfficeDeadline[] {
  return side.history.officeDeadlines
    .filter(({ gasCheckDue }) => gasCheckDue !== null || other.due === null)
    .map(({ gasCheckDue, recordsBefore }) => ({
      gasCheckDue,
      recordsBefore: records.findIndex((each) => each === side.records[recordsBefore - 1]) + 1,
    }));
}

/**
 * Runs `move`, which gives one customer the other's documents, and makes one gas history of their two. The other
 * side's dates go before the latest check, where they cannot outrank it but stand again if it is voided.
 */
export function joiningDeadlines<Moved>(
  write: Write,
  { kept, gone }: Pair<Customer>,
  move: () => Moved,
): Moved {
  const { db } = write;
  const sideOf = (customer: Customer): Side => {
    const history = noteOfficeDate(write, customer);
    return { due: customer.gasCheckDue, history, records: gasRecordsOf(history) };
  };
  const sides: [Side, Side] = [sideOf(kept), sideOf(gone)];
  const records = sides.flatMap((side) => side.records).toSorted((a, b) => a.id - b.id);
  const check = validInOrder(records).findLast(({ details }) => isComplete(details));
  const [leader, other] = leaderFirst(sides, check);
  const latestTurn = check ? records.indexOf(versionsOf(records, check)[0] ?? check) : records.length;
  const dates = [
    ...renumbered(other, leader, records).map((date) => ({
      ...date,
      recordsBefore: Math.min(date.recordsBefore, latestTurn),
    })),
    ...renumbered(leader, other, records),
  ];

  const moved = move();
  const customer = customerKind.get(db, kept.id);
  const { due } = replayDeadline({ ...gasHistoryOf(db, customer), officeDeadlines: dates });
  const isAsSafe = check && due !== null && leader.due !== null && due < leader.due;
  if (leader.due !== null && due !== leader.due && !isAsSafe)
    dates.push({ gasCheckDue: leader.due, recordsBefore: records.length });

  db.delete(officeDeadlines)
    .where(inArray(officeDeadlines.customerId, [kept.id, gone.id]))
    .run();
  for (const date of dates) insertWithoutHistory(write, officeDeadlineKind, { ...date, customerId: kept.id });
  settleDeadline(write, customer, leader.history);
  return moved;
}
