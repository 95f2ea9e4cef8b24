import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { plainNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { readSearch } from '@pilotlight/sync-protocol/rules/search';
import type { Search } from '@pilotlight/sync-protocol/rules/search';

/** A filter's value that cannot be read. The message is fit to show after the parameter's name. */
export class BadFilter extends Error {}

/** Reads `aTOb`, where either end may be empty. One value alone is both ends. */
export function readRange<End>(
  typed: string,
  readEnd: (text: string) => End | undefined,
): (End | undefined)[] {
  const [from = '', to = from, ...more] = typed.split(/to/i).map((end) => end.trim());
  if (more.length > 0) throw new BadFilter('Must be one value, or a range such as aTOb');
  return [from, to].map((end) => (end === '' ? undefined : readEnd(end)));
}

/** Moves the point `places` to the right in the text itself, since 19.99 * 100 is not 1999. */
export function readNumber(typed: string, places = 0): number {
  const plain = plainNumber(typed);
  if (plain === null) throw new BadFilter('Must be a number, or a range such as 1TO20');
  return Number(`${plain}e${places}`);
}

export function readId(typed: string): number {
  if (!/^\d{1,15}$/.test(typed)) throw new BadFilter('Must be an id number');
  return Number(typed);
}

/** Scripts send 0 for an end that has no date. */
export function readDay(typed: string): Day | undefined {
  if (typed === '0') return undefined;
  const day = parseDay(typed);
  if (!day) throw new BadFilter('Must be a real date, or a range such as 2026-07-01TO2026-07-31');
  return day;
}

export function readFlag(typed: string): boolean {
  if (!/^(?:[01]|true|false)$/i.test(typed)) throw new BadFilter('Must be 1, 0, true or false');
  return /^(?:1|true)$/i.test(typed);
}

const MOST_SEARCH_WORDS = 50;

export function searchIn(typed: string): Search {
  const search = readSearch(typed);
  if (Math.max(search.words.length, new Set(typed.split(/\s+/)).size) > MOST_SEARCH_WORDS)
    throw new BadFilter(`Must be at most ${MOST_SEARCH_WORDS} words`);
  return search;
}
