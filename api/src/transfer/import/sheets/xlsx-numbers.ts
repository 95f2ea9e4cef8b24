import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { cell } from '../../../features/lists/csv-cells.ts';
import { requireAtMost } from './bounds.ts';
import type { NumberCell } from './sheet.ts';
import type { ZippedXml } from './zipped-xml.ts';

export type DateSystem = 1900 | 1904;

/** What matters about the way that a number is shown. */
export interface NumberFormat {
  date?: boolean;
  time?: boolean;
  twoDecimals?: boolean;
  /** A format of zeros alone pads a number, such as a phone's, to this width. */
  digits?: number;
}

const DAY_MS = 86_400_000;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const LAST_SERIAL = 2_900_000;

// Excel itself stops at 65,490 styles, and at 255 characters in a format.
const MOST_STYLES = 200_000;
const LONGEST_FORMAT = 255;

// The built-in formats, which a workbook names by number alone.
const BUILT_IN: [ids: number[], code: string][] = [
  [[2, 4, 7, 8, 39, 40, 43, 44], '0.00'],
  [[14, 15, 16, 17, 22], 'dd/mm/yyyy'],
  [[18, 19, 20, 21, 45, 46, 47], 'hh:mm'],
];

/** Excel counts a 29 February 1900 that never was, so nothing before March of that year is read. */
export function dayOfSerial(serial: number, system: DateSystem): Day | null {
  if (!(serial >= (system === 1900 ? 61 : 1) && serial < LAST_SERIAL)) return null;
  return new Date(DAY_ZERO[system] + Math.floor(serial + 1e-8) * DAY_MS).toISOString().slice(0, 10);
}

function formatOf(code: string): NumberFormat {
  const [shown = ''] = code
    .slice(0, LONGEST_FORMAT)
    .replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')
    .split(';');
  if (/[dy]|mmm/i.test(shown)) return { date: true };
  if (/[hs]/i.test(shown)) return { time: true };
  if (/^0[0 -]+$/.test(shown)) return { digits: shown.replace(/\D/g, '').length };
  return { twoDecimals: /\.00(?![0#%E])/i.test(shown) };
}

/** One for each style, in the order that cells number them. */
export async function readNumberFormats(zip: ZippedXml, part: string | undefined): Promise<NumberFormat[]> {
  const formats = new Map(BUILT_IN.flatMap(([ids, code]) => ids.map((id) => [id, formatOf(code)] as const)));
  const styles: number[] = [];
  let section = '';
  if (part) {
    await zip.read(part, {
      open(tag, { numFmtId = '0', formatCode = '' }) {
        if (tag === 'numFmts' || tag === 'cellXfs') section = tag;
        if (section === 'numFmts' && tag === 'numFmt') formats.set(Number(numFmtId), formatOf(formatCode));
        if (section === 'cellXfs' && tag === 'xf') styles.push(Number(numFmtId));
        requireAtMost(MOST_STYLES, Math.max(formats.size, styles.length), 'styles');
      },
      close(tag) {
        if (tag === section) section = '';
      },
    });
  }
  return styles.map((id) => formats.get(id) ?? {});
}

function numberText(value: number, format: NumberFormat): string {
  if (format.time) return new Date(Math.round((value % 1) * 1440) * 60_000).toISOString().slice(11, 16);
  // Excel keeps 15 digits. A longer number has lost its end, and this spelling says so.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  if (format.twoDecimals) return (Math.round(Number((value * 100).toPrecision(15))) / 100).toFixed(2);
  return String(Number(value.toPrecision(15))).padStart(format.digits ?? 0, '0');
}

export function numberCell(value: number, format: NumberFormat, system: DateSystem): NumberCell {
  const day = (): Day | null => dayOfSerial(value, system);
  const date = format.date ? cell.day(day()) : '';
  return { text: date || numberText(value, format), value, showsAsDate: date !== '', day };
}
