import type { TimeOff, TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { daysBetween, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import { timeOffKind, userKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { checkedSpan } from '../dates.ts';
import { findTimeOff } from './queries.ts';

// Anything longer is a slip in typing the year.
const MAX_YEARS = 5;

/** Of two entries on the same day. Someone can fall ill on holiday, and is then given those days back. */
function mayShareDay(a: TimeOff, b: TimeOff): boolean {
  const kinds = [a.kind, b.kind];
  if (kinds.includes('holiday') && kinds.includes('sick')) return true;
  return a.halfDay !== null && b.halfDay !== null && a.halfDay !== b.halfDay;
}

/** Checks the row as it now stands. A refusal rolls the write back. */
function checked({ db }: Write, entry: TimeOff): TimeOff {
  const span = checkedSpan(entry.dateStart, entry.dateEnd, 'dateEnd');
  if (entry.halfDay && span.start !== span.end) throw invalid({ halfDay: 'Is only for a single day' });
  if (daysBetween(span.start, span.end) > MAX_YEARS * 366) {
    throw invalid({ dateEnd: `Must be within ${MAX_YEARS} years of the start date` });
  }
  const clash = findTimeOff(db, { userId: entry.userId, span }).find(
    (other) => other.id !== entry.id && !mayShareDay(entry, other),
  );
  if (!clash) return entry;
  const days = formatSpan({ start: clash.dateStart, end: clash.dateEnd });
  throw new Problem(
    'overlap',
    `${clash.engineerName} already has time off then: ${timeOffLabel(clash)}, ${days}.`,
  );
}

export function createTimeOff(write: Write, fields: Partial<TimeOffFields>): TimeOff {
  requireAccess(write.actor, 'admin');
  const userId = userKind.get(write.db, required(fields.userId, 'userId')).id;
  const { dateStart = write.today, dateEnd = dateStart, kind, halfDay } = fields;
  return checked(write, insertRow(write, timeOffKind, { userId, dateStart, dateEnd, kind, halfDay }));
}

export function updateTimeOff(write: Write, id: number, edit: Edit<TimeOffFields>): TimeOff {
  requireAccess(write.actor, 'admin');
  const before = timeOffKind.get(write.db, id);
  if (edit.userId !== undefined) userKind.get(write.db, edit.userId);
  return checked(write, updateRow(write, timeOffKind, before, edit));
}

export function deleteTimeOff(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  deleteRow(write, timeOffKind, timeOffKind.get(write.db, id));
}
