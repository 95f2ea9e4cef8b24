import { parsePounds } from '@pilotlight/sync-protocol/rules/money';
import { plainNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { QUANTITY_PLACES, roundQuantity } from '@pilotlight/sync-protocol/rules/quantities';
import type { Cell } from '../sheets/sheet.ts';
import { Fault, plain, saysNone } from './reading.ts';

const LARGEST_ID = 999_999_999_999;

/** Gives plain digits with a point, or null. Beyond what people type, a file may have 1.250,50 or 1e3. */
function decimalIn(text: string): string | null {
  if (/^\d(?:\.\d+)?e[+-]?\d\d?$/.test(text)) return String(Number(text));
  const isContinental = /^[1-9]\d{0,2}(?:[. ]\d{3})+,\d\d?$/.test(text);
  return plainNumber(isContinental ? text.replace(/[. ]/g, '') : text);
}

function signed(text: string): { negative: boolean; rest: string } {
  const match = /^(?:[-−–] ?(.+)|(.+)-|\((.+)\))$/.exec(text);
  return { negative: match !== null, rest: (match?.[1] ?? match?.[2] ?? match?.[3] ?? text).trim() };
}

/** In text, 1.250 is a thousand to some and one to others. A workbook's number has no such doubt. */
function pointOrThousands(cell: Cell, text: string): Fault | undefined {
  if (typeof cell !== 'string' || !/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  return new Fault(`could be ${Number(text)} or ${text.replace('.', '')}. Write the one that is meant.`);
}

export function readPence(cell: Cell): number | Fault | undefined {
  const text = plain(cell).replace(/ ?(?:£|gbp|pounds?) ?/, '');
  if (saysNone(text)) return undefined;
  if (/^(?:free|foc|no charge)$/.test(text)) return 0;
  if (/^\d\d?p$/.test(text)) return parseInt(text, 10);
  const { negative, rest } = signed(text);
  const decimal = decimalIn(rest);
  if (decimal === null) return new Fault('is not an amount in pounds, such as 14.50.');
  if (negative && Number(decimal) > 0) return new Fault('is negative, and an amount cannot be.');
  // Programs that hold money as floating point write 14.5 as 14.499999999999998.
  const pence = parsePounds(decimal) ?? parsePounds(Number(Number(decimal).toFixed(9)));
  if (pence !== null) return pointOrThousands(cell, rest) ?? pence;
  return new Fault(Number(decimal) < 1e12 ? 'has more than two decimals.' : 'is too large an amount.');
}

export function readWholeNumber(cell: Cell): number | Fault | undefined {
  const text = plain(cell);
  if (saysNone(text)) return undefined;
  const { negative, rest } = signed(text.replace(/^(\d+)(?:st|nd|rd|th)(?: of .*month)?$/, '$1'));
  const number = Number(decimalIn(rest) ?? Number.NaN);
  if (!Number.isInteger(number)) return pointOrThousands(cell, rest) ?? new Fault('is not a whole number.');
  return pointOrThousands(cell, rest) ?? (negative && number > 0 ? -number : number);
}

export function readQuantity(cell: Cell): number | Fault | undefined {
  const text = plain(cell);
  if (saysNone(text)) return undefined;
  const { negative, rest } = signed(text);
  const number = Number(decimalIn(rest) ?? Number.NaN);
  if (Number.isNaN(number)) return new Fault('is not a number, such as 12 or 2.5.');
  const quantity = roundQuantity(negative ? -number : number);
  if (Math.abs(Math.abs(quantity) - number) > 1e-9)
    return new Fault(`has more than ${QUANTITY_PLACES} decimals.`);
  // Our own files write 1.125, but never a last zero, which is how thousands tend to look.
  return (rest.endsWith('0') ? pointOrThousands(cell, rest) : undefined) ?? quantity;
}

/** Old systems write 0 for a customer who has no pay day. */
export function readPayDay(cell: Cell): number | Fault | undefined {
  const day = readWholeNumber(cell);
  return day === 0 ? undefined : day;
}

export function readId(cell: Cell): number | Fault | undefined {
  const text = plain(cell).replace(/^#/, '');
  if (saysNone(text)) return undefined;
  if (text.includes('e+')) return new Fault('has been rounded by Excel, so it is no longer an id.');
  const id = readWholeNumber(text);
  if (typeof id === 'number' && id >= 1 && id <= LARGEST_ID) return id;
  return new Fault('is not an id, which is a whole number from 1, of up to 12 digits.');
}
