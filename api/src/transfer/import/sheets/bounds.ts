import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { Problem } from '../../../platform/problem.ts';
import type { Cell } from './sheet.ts';

// What keeps a file of any shape within an import's memory. A small zip can describe a vast workbook.

export const LONGEST_ROW = 4 * 1024 * 1024;

/** As in Excel. */
export const LONGEST_CELL = 32_767;

export const ROW_TOO_LONG = 'This row is over 4 MB long.';

const CELL_TOO_LONG = `is over ${LIMITS.textLength.toLocaleString('en-GB')} characters long. Shorten it.`;

/** No field could take such a text, and a column that is ignored need not hold it whole. */
export function cutIfLong(cell: Cell): Cell {
  if (typeof cell !== 'string' || cell.length <= LONGEST_CELL) return cell;
  // Copied, because a slice keeps the whole text in memory.
  return { text: structuredClone(cell.slice(0, LONGEST_CELL)), fault: CELL_TOO_LONG };
}

/** `what` follows "This workbook". */
export function oversized(what: string): Problem {
  return new Problem('too-large', `This workbook ${what}. Save the list as CSV, and import that.`);
}

export function requireAtMost(most: number, count: number, things: string): void {
  if (count > most) throw oversized(`has more than ${most.toLocaleString('en-GB')} ${things}`);
}
