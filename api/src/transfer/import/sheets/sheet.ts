import type { Day } from '@pilotlight/sync-protocol/rules/days';

/** As in Excel. */
export const MOST_COLUMNS = 16_384;

const MOST_SAMPLED = 2_000_000;

/** A workbook's number, which is also how it stores a date. Only the column says which was meant. */
export interface NumberCell {
  /** As the person sees it, near enough: a date is day/month/year. */
  text: string;
  value: number;
  showsAsDate: boolean;
  /** The day that it stands for, by the workbook's own calendar. */
  day(): Day | null;
}

/** A cell that holds no value to read, and why. */
export interface BrokenCell {
  text: string;
  fault: string;
}

export type Cell = string | NumberCell | BrokenCell;

export interface Row {
  /** As a spreadsheet numbers it: blank rows count, and a line break inside a cell does not. */
  number: number;
  cells: Cell[];
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** What divides a text file's cells. */
  separator?: string;
  /** Reads from the top each time, leaving out blank rows. */
  rows(): AsyncGenerator<Row>;
  fractionRead(): number;
}

export interface Workbook extends Disposable {
  sheets: Sheet[];
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function isBlank(cell: Cell | undefined): boolean {
  return typeof cell !== 'object' && !cell?.trim();
}

/** Gives fewer if they are very long. */
export async function firstRows(sheet: Sheet, count: number): Promise<Row[]> {
  const rows: Row[] = [];
  let length = 0;
  for await (const row of sheet.rows()) {
    for (const cell of row.cells) length += textOf(cell).length;
    if (rows.push(row) === count || length > MOST_SAMPLED) break;
  }
  return rows;
}

/** A, B, … Z, AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
