import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Cell, NumberCell } from '../sheets/sheet.ts';
import { dayOfSerial } from '../sheets/xlsx-numbers.ts';
import { Fault, plain, saysNone } from './reading.ts';
import type { ReadingContext } from './reading.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const YEARS_AHEAD = 10;

// Serials for 1950 to 2099. A smaller number is more likely to be a year, or something in the wrong column.
const SERIALS = { first: 18_264, last: 73_050 };

const TIME = /(?:,? (?:at )?|t)(?:\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?|\d\d?(?:\.\d\d)? ?[ap]m)$/;
const ZONE = /:\d\d(?:\.\d+)? ?(?:z|utc|gmt|[+-]\d\d(?::?\d\d)?)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? /;
const NO_DATE = /^(?:0|0000-00-00|00\/0[01]\/(?:00|0000|1900)|30\/12\/1899)$/;

const NOT_A_DATE = new Fault('is not a date. Write it as day/month/year, such as 03/04/2026.');
const NO_SUCH_DAY = new Fault('is not a day that exists.');
const MONTH_FIRST = new Fault('has the month first. Write it as day/month/year.');

// Not Luxon: a large file has millions of dates, and it would take most of the time.
function dayOf(year: number, month: number, day: number): Day | Fault {
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return NO_SUCH_DAY;
  return `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

/** Two digits mean the latest such year that is at most ten years away. */
function fullYear(digits: string, today: Day): number {
  if (digits.length === 4) return Number(digits);
  const year = 2000 + Number(digits);
  return year > Number(today.slice(0, 4)) + YEARS_AHEAD ? year - 100 : year;
}

function fromSerial({ value, showsAsDate, day }: Omit<NumberCell, 'text'>): Day | Fault {
  const found = showsAsDate || (value >= SERIALS.first && value <= SERIALS.last) ? day() : null;
  return found ?? NOT_A_DATE;
}

function fromWords(text: string, today: Day): Day | Fault {
  const words = text.replace(WEEKDAY, '').replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?/, '');
  const parts =
    /^(?<day>\d\d?)[ ./-]*(?<month>[a-z]{3,})[ ,./'-]*(?<year>\d\d|\d{4})$/.exec(words) ??
    /^(?<month>[a-z]{3,})[ ./-]*(?<day>\d\d?)[ ,./'-]+(?<year>\d\d|\d{4})$/.exec(words) ??
    /^(?<year>\d{4})[ ./-](?<month>[a-z]{3,})[ ./-](?<day>\d\d?)$/.exec(words);
  const { day = '', month = '?', year = '' } = parts?.groups ?? {};
  const number = MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return number === 0 ? NOT_A_DATE : dayOf(fullYear(year, today), number, Number(day));
}

function fromText(text: string, context: ReadingContext): Day | Fault {
  const dayFirst = /^(?:[a-z]{3,9},? )?(\d\d?)[ ./-]+(\d\d?)[ ./-]+(\d\d|\d{4})$/.exec(text);
  if (dayFirst) {
    const [first, second] = [Number(dayFirst[1]), Number(dayFirst[2])];
    const year = fullYear(dayFirst[3] ?? '', context.today);
    const day = dayOf(year, second, first);
    if (day instanceof Fault && dayOf(year, first, second) instanceof Fault) return day;
    if (first > 12 || second > 12) context.sawDateOrder(first > 12 ? 'day-first' : 'month-first');
    return second > 12 ? MONTH_FIRST : day;
  }
  const yearFirst =
    /^(\d{4})[./-](\d\d?)[./-](\d\d?)$/.exec(text) ?? /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return dayOf(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]));
  if (!/^\d{5}(?:\.\d+)?$/.test(text)) return fromWords(text, context.today);
  return fromSerial({ value: Number(text), showsAsDate: false, day: () => dayOfSerial(Number(text), 1900) });
}

/** Any year is read, since a stored date can be in any. One that a row would set is judged afterwards. */
export function readDate(cell: Cell, context: ReadingContext): Day | Fault | undefined {
  if (typeof cell === 'object' && 'value' in cell && cell.value > 0 && cell.value < 1e6) {
    const day = fromSerial(cell);
    // Excel leaves a month-first 04/25 as text and misreads 04/03 as a date, so its dates are evidence too.
    if (typeof day === 'string' && day.slice(8) > '12') context.sawDateOrder('day-first');
    return day;
  }
  const text = plain(cell);
  if (ZONE.test(text)) {
    const iso = text.replace(/ ?(?:z|utc|gmt)$/, 'z').replace(/ (?=[+-])/, '');
    const day = parseDay(iso.toUpperCase());
    return day ? fromText(day, context) : NOT_A_DATE;
  }
  const date = text.includes(':') || text.endsWith('m') ? text.replace(TIME, '') : text;
  return saysNone(date) || NO_DATE.test(date) ? undefined : fromText(date, context);
}
