import type { CommissioningRecord } from '../records/document-details.ts';
import type { IssuedDocument } from '../records/document.ts';
import { shiftDay } from './calendar.ts';
import { parseReading } from './combustion.ts';
import { formatDay } from './days.ts';
import type { Day } from './days.ts';
import { validInOrder } from './gas-deadline.ts';

export const LONGEST_WARRANTY_YEARS = 30;
/** To register the warranty, and to notify Building Regulations. */
export const DAYS_TO_REGISTER = 30;

/** The last day of the warranty that a record gives: ten years from 1 July 2026 end on 30 June 2036. */
export function warrantyEndOn(
  { warrantyYears }: Pick<CommissioningRecord, 'warrantyYears'>,
  date: Day,
): Day | null {
  const years = parseReading(warrantyYears);
  if (!years || years > LONGEST_WARRANTY_YEARS || !Number.isInteger(years * 2)) return null;
  return shiftDay(shiftDay(date, { months: years * 12 }), { days: -1 });
}

/** It is never stored, so voiding or replacing the appliance's latest commissioning record takes it back. */
export function warrantyEndOf({ uid }: { uid: string }, documents: IssuedDocument[]): Day | null {
  const ends = validInOrder(documents).flatMap(({ details, date }) =>
    details.kind === 'commissioning-record' && details.appliance.uid === uid
      ? [warrantyEndOn(details, date)]
      : [],
  );
  return ends.at(-1) ?? null;
}

export function warrantyLabel(end: Day, today: Day): string {
  return `Warranty ${end < today ? 'ended' : 'to'} ${formatDay(end)}`;
}
