import { saysNone } from '../cells/reading.ts';
import { wordsOf } from '../kinds/customer-keys.ts';
import { textIn } from './entries.ts';
import type { Entries } from './entries.ts';

const wordsIn = (entries: Entries, field: string): string[] => wordsOf(textIn(entries[field]?.[0]));

/** Whether this is the row's person again, as "Garth, Una" and "Ms U M Garth" are, and "Garth Lettings" is not. */
export function isOwnName(entries: Entries, name: string): boolean {
  const [words, surname] = [wordsOf(name), wordsIn(entries, 'lastName')];
  if (surname.length === 0 || !surname.every((word) => words.includes(word))) return false;
  const given = wordsIn(entries, 'firstName');
  const isGiven = (word: string): boolean => word.length === 1 || given.includes(word);
  const rest = words.filter((word) => !surname.includes(word));
  return (
    rest.every(isGiven) || (words.at(-1) === surname.at(-1) && (given.length === 0 || rest.some(isGiven)))
  );
}

/** Leaves a row one last name, and a company only where that is someone else's. */
export function settleName(entries: Entries): void {
  const companies = entries.company?.filter((entry) => !saysNone(textIn(entry).toLowerCase())) ?? [];
  const [name = companies[0], ...others] = entries.lastName ?? [];
  if (!name) return;
  entries.lastName = [name];
  const fullNames = others.filter(({ meaning }) => meaning.piece === 'full name');
  entries.company = [...companies, ...fullNames]
    .filter((entry) => entry !== name && !isOwnName(entries, textIn(entry)))
    .slice(0, 1);
  if (name.meaning.piece !== 'full name') return;
  const [words, given] = [wordsOf(textIn(name)), wordsIn(entries, 'firstName')];
  if (given.length > 0 && given.every((word) => words.includes(word))) entries.firstName = [];
}
