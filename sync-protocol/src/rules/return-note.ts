import type { Visit, VisitStatus } from '../records/visit.ts';
import { lengthLabel } from './visit-wording.ts';

/** What an engineer says of the return that their visit needs. */
export type ReturnNote = Pick<Visit, 'returnReason' | 'returnPart' | 'returnMinutes'>;

export const NO_RETURN_NOTE: ReturnNote = { returnReason: '', returnPart: '', returnMinutes: null };

/** A note lasts for as long as the visit needs a return. */
export function returnNoteAfter(
  visit: Pick<Visit, 'status'>,
  { status, returnNote }: { status: VisitStatus; returnNote?: ReturnNote },
): Partial<ReturnNote> {
  if (status === 'needs-return' && returnNote) return returnNote;
  return status === visit.status ? {} : NO_RETURN_NOTE;
}

/** Such as "Fan is seized · Part: Fan assembly · Needs 1h 30m". It is empty if they said nothing. */
export function returnInWords({ returnReason, returnPart, returnMinutes }: ReturnNote): string {
  return [
    returnReason,
    returnPart && `Part: ${returnPart}`,
    returnMinutes && `Needs ${lengthLabel(returnMinutes)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
