import type { Customer } from '../records/customer.ts';
import { shiftDay } from './calendar.ts';
import type { Day } from './days.ts';
import { foldText } from './folding.ts';

/** A record must have a last name, and every list and old app shows this one as it would any other. */
export const FORGOTTEN_NAME = 'Forgotten customer';

/** The time allowed for a claim on a contract. It also outlasts the two years that a gas safety record needs. */
export const YEARS_DOCUMENTS_ARE_KEPT = 6;

/** The first day on which a forgotten customer's signed document, invoice or credit note can be erased. */
export function dayDocumentCanGo({ date }: { date: Day }): Day {
  return shiftDay(date, { years: YEARS_DOCUMENTS_ARE_KEPT, days: 1 });
}

const bare = (text: string): string => foldText(text).replace(/[\s.,'-]/g, '');

/** Whether someone has typed this customer's name. Case, spacing, accents and the title make no difference. */
export function isTheirName(
  typed: string,
  name: Pick<Customer, 'title' | 'firstName' | 'lastName'>,
): boolean {
  const untitled = name.firstName + name.lastName;
  return typed.trim() !== '' && [untitled, name.title + untitled].map(bare).includes(bare(typed));
}
