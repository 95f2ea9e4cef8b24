import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { textOf } from '../sheets/sheet.ts';
import type { Cell } from '../sheets/sheet.ts';

/** Why a cell cannot be read. The message follows the cell's quoted text: "is not a date." */
export class Fault {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** What a date shows about its file. `month-first` is impossible day first, and `day-first` the reverse. */
export type DateOrder = 'day-first' | 'month-first';

export interface ReadingContext {
  today: Day;
  sawDateOrder(order: DateOrder): void;
  /** Tells the person how something was read. */
  note(text: string): void;
}

export type Value = string | number | boolean | string[];

/** Reads a cell that is not blank. Undefined means that it says "none", as N/A does. */
export type CellReader = (cell: Cell, context: ReadingContext) => Value | Fault | undefined;

const NONE = /^(?:[-–—]+|n\/?a|n\.a\.?|none|nil|null|never|unknown|not known|tb[ac]|\?)$/;

/** For a cell that holds a value and not prose: one line, in small letters and ordinary digits. */
export function plain(cell: Cell): string {
  const text = textOf(cell).normalize('NFKC').toLowerCase();
  return text
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()
    .replace(/^'/, '');
}

export function saysNone(text: string): boolean {
  return text === '' || NONE.test(text);
}

/** A spreadsheet's error, or a formula that was never worked out. No column can take either. */
export function brokenCell(cell: Cell): Fault | undefined {
  if (typeof cell === 'object') return 'fault' in cell ? new Fault(cell.fault) : undefined;
  return /^\s*#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|#{4,})\s*$/.test(cell)
    ? new Fault('is a spreadsheet error. Mend the cell or clear it.')
    : undefined;
}

export function showsAsDate(cell: Cell): boolean {
  return typeof cell === 'object' && 'showsAsDate' in cell && cell.showsAsDate;
}
