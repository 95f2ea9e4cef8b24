import { asDialled } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { unguardFormula } from '../../../features/lists/csv-cells.ts';
import { textOf } from '../sheets/sheet.ts';
import type { Cell } from '../sheets/sheet.ts';
import { brokenCell, Fault, saysNone, showsAsDate } from './reading.ts';

const RETYPE = 'Format the column as Text and enter it again.';

// Excel shows a long number as 2.12E+27, or keeps 15 digits and fills the rest with zeros.
const ROUNDED = /^(?:\d+(?:[.,]\d+)?e\+\d+|\d[.,]\d+e\d\d|[1-9]\d{14}0{4,})$/i;
const LOST_ZERO = /^(?:[1-37-9]\d{9}|[18]\d{8})$/;
const LOST_PLUS = /^44[1-9]\d{9}$/;
// Google puts this between two values in one cell.
const NEXT_VALUE = ' ::: ';
const PLACEHOLDER = /^(?:[-–—]+|n\/a|n\.a\.?)$/i;

/** Takes out the differences that cannot be seen: line endings, odd spaces, split accents, control codes. */
export function tidyText(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text.trim();
  return text
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, '')
    .normalize('NFC')
    .trim();
}

function phoneDigits(text: string): string {
  return text.replace(/ |\.0+$/g, '');
}

/** "None" or "Unknown" can be an answer in other text, but is nobody's phone or email. */
function meansEmpty(text: string, isContact: boolean): boolean {
  return isContact ? saysNone(text.toLowerCase()) : PLACEHOLDER.test(text);
}

/** Whether a bare cell with this text would be refused or changed. An apostrophe before it prevents that. */
export function needsApostrophe(text: string, isContact: boolean): boolean {
  const bare = text.replace(/^'+/, '');
  if (brokenCell(bare) || ROUNDED.test(bare) || /^\d+\.0$/.test(bare)) return true;
  // It would look like a quotation mark that was never closed.
  if (bare.startsWith('"') && /[\r\n]/.test(bare)) return true;
  // A hyphen has its apostrophe already, as the start of a formula.
  if (/^[^-]/.test(bare) && meansEmpty(bare, isContact)) return true;
  return isContact && (LOST_ZERO.test(phoneDigits(bare)) || LOST_PLUS.test(phoneDigits(bare)));
}

function unguarded(text: string, isContact: boolean): string {
  return text.startsWith("'") && needsApostrophe(text, isContact) ? text.slice(1) : unguardFormula(text);
}

function unlessEmpty(text: string, isContact: boolean): string | undefined {
  return meansEmpty(text, isContact) ? undefined : unguarded(text, isContact) || undefined;
}

export function readText(cell: Cell): string | undefined {
  return unlessEmpty(tidyText(textOf(cell)), false);
}

export function readEmail(cell: Cell): string | undefined {
  return unlessEmpty(tidyText(textOf(cell)), true)?.replaceAll(NEXT_VALUE, ', ');
}

/** A customer must have a last name, so even "N/A" is kept. */
export function readLastName(cell: Cell): string | undefined {
  return unguarded(tidyText(textOf(cell)), false) || undefined;
}

/** A serial, part or invoice number, which Excel spoils when it takes it for a quantity or a date. */
export function readCode(cell: Cell): string | Fault | undefined {
  const text = tidyText(textOf(cell));
  if (showsAsDate(cell)) return new Fault(`has been turned into a date by Excel. ${RETYPE}`);
  if (ROUNDED.test(text))
    return new Fault(`has been rounded by Excel, and its last digits are lost. ${RETYPE}`);
  // ="00123" is how many programs stop Excel from dropping the zeros.
  const kept = /^="(.*)"$/.exec(text) ?? /^'(0[\d ]+)$/.exec(text) ?? /^(\d+)\.0$/.exec(text);
  return (kept?.[1] ?? unlessEmpty(text, false)) || undefined;
}

const spacings = new Map<string, string>();

/** The spacing follows from the dialling code, and looking it up costs more than the rest of a row. */
function spacedPhone(digits: string): string {
  const likeIt = digits.slice(0, 6).padEnd(digits.length, '0');
  const spacing = spacings.get(likeIt) ?? parsePhoneNumberFromString(likeIt, 'GB')?.formatNational() ?? '';
  spacings.set(likeIt, spacing);
  let next = 0;
  return spacing.replaceAll(' ', '') === likeIt
    ? spacing.replace(/\d/g, () => digits.charAt(next++))
    : digits;
}

export function readPhone(cell: Cell): string | Fault | undefined {
  const text = tidyText(textOf(cell));
  if (text.startsWith("'") && needsApostrophe(text, true)) return text.slice(1);
  if (meansEmpty(text, true)) return undefined;
  if (text.includes(NEXT_VALUE)) return text.replaceAll(NEXT_VALUE, ' / ');
  const digits = phoneDigits(text);
  if (LOST_PLUS.test(digits)) return parsePhoneNumberFromString(`+${digits}`)?.formatInternational() ?? text;
  if (!LOST_ZERO.test(digits)) return readCode(cell);
  if (text.includes(' ')) return `0${text}`;
  return spacedPhone(`0${digits}`);
}

export function sameText(stored: string, read: string): boolean {
  return stored === read || tidyText(stored) === read;
}

/** A code that has only lost its leading zeros in a spreadsheet has not been changed. */
export function sameCode(stored: string, read: string): boolean {
  return sameText(stored, read) || stored.replace(/^0+(?=\d+$)/, '') === read || stored === `${read}.0`;
}

/** A number that has only been spelt another way has not been changed. A note beside it is part of the text. */
export function samePhone(stored: string, read: string): boolean {
  const isBare = (text: string): boolean => /^[\d ()+.-]+$/.test(text);
  if (sameText(stored, read) || phoneDigits(stored) === phoneDigits(read)) return true;
  return isBare(stored) && isBare(read) && asDialled(phoneDigits(stored)) === asDialled(phoneDigits(read));
}
