import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { parsePounds, parseSignedPounds } from '@pilotlight/sync-protocol/rules/money';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';

const DAY_FIRST = [/^(\d\d?)[-/., ](\d\d?)[-/., ](\d\d|\d{4})$/, /^(\d\d)(\d\d)(\d\d|\d{4})$/];
const FIRST_YEAR_OF_LAST_CENTURY = 70;

function fullYear(year: string): string {
  if (year.length === 4) return year;
  return (Number(year) < FIRST_YEAR_OF_LAST_CENTURY ? '20' : '19') + year;
}

/** Reads 01/07/2026, 1.7.26, 010726 or 2026-07-01. A day that does not exist is never rolled over. */
export function readTypedDay(text: string): Day | undefined {
  const [, day, month, year] = DAY_FIRST.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  const iso =
    day && month && year ? `${fullYear(year)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text;
  return /^(?:19|20|21)\d\d-\d\d-\d\d$/.test(iso) ? (parseDay(iso) ?? undefined) : undefined;
}

/** Reads pounds as pence. */
export function readTypedPounds(text: string): number | undefined {
  const pounds = parseNumber(text.replace(/^£/, ''));
  return pounds === null ? undefined : (parsePounds(pounds) ?? undefined);
}

/** The same, for a price that may be a discount: -20, -£20 or £-20. */
export function readTypedSignedPounds(text: string): number | undefined {
  const pounds = parseNumber(text.replace(/^([-−–]?)\s*£/, '$1'));
  return pounds === null ? undefined : (parseSignedPounds(pounds) ?? undefined);
}

/** Reads 9:30, 09.30 or 0930 on the 24-hour clock, and 2pm or 2.30pm. A bare 2.30 could be either, so it is not read. */
export function readTypedTime(text: string): string | undefined {
  const [, digits, minute, half] =
    /^([01]?\d|2[0-3])(?:[:.]?([0-5]\d))?\s*(?:([ap])m)?$/.exec(text.toLowerCase()) ?? [];
  if (!digits) return undefined;
  const typed = Number(digits);
  if (half ? typed < 1 || typed > 12 : !minute || /^[1-6]$/.test(digits)) return undefined;
  const hour = half ? (typed % 12) + (half === 'p' ? 12 : 0) : typed;
  return `${String(hour).padStart(2, '0')}:${minute ?? '00'}`;
}
