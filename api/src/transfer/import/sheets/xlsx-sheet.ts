import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { Problem } from '../../../platform/problem.ts';
import { fileRefusal } from '../refusals.ts';
import { cutIfLong, LONGEST_ROW, ROW_TOO_LONG } from './bounds.ts';
import { columnLetters, isBlank, MOST_COLUMNS, textOf } from './sheet.ts';
import type { Cell, Row, Sheet } from './sheet.ts';
import { numberCell } from './xlsx-numbers.ts';
import type { DateSystem, NumberFormat } from './xlsx-numbers.ts';
import { textGatherer, unescaped } from './xlsx-strings.ts';
import type { SharedStrings } from './xlsx-strings.ts';
import { damaged } from './zipped-xml.ts';
import type { XmlVisitor, ZippedXml } from './zipped-xml.ts';

const NO_RESULT = 'is a formula with no saved result. Open the workbook, save it and try again.';

export interface Book {
  zip: ZippedXml;
  strings: SharedStrings;
  formats: NumberFormat[];
  system: DateSystem;
}

function columnOf(reference: string): number {
  let number = 0;
  for (const letter of reference) {
    if (letter < 'A') break;
    number = number * 26 + letter.charCodeAt(0) - 64;
  }
  return number - 1;
}

/** XML has two spellings of each boolean. Excel writes digits, and some other programs words. */
export function isTrue(text = ''): boolean {
  return /^(?:1|true)$/i.test(text.trim());
}

function cellOf(book: Book, { t: type, s: style }: Record<string, string | undefined>, text: string): Cell {
  if (text === '') return '';
  if (type === 's') return book.strings.at(Number(text));
  if (type === 'b') return isTrue(text) ? 'TRUE' : 'FALSE';
  const value = Number(text);
  if ((type && type !== 'n') || !Number.isFinite(value)) return unescaped(text);
  return numberCell(value, book.formats[Number(style ?? 0)] ?? {}, book.system);
}

function rowGatherer(book: Book, finished: Row[]): XmlVisitor {
  let row: Row = { number: 0, cells: [] };
  let cell: Record<string, string | undefined> = {};
  let column = -1;
  let isFormula = false;
  // One shared text can stand in any number of cells, so the size of the zip bounds neither of these.
  const length = { row: 0, sheet: 0 };
  const tooLong = (): Problem =>
    fileRefusal({
      row: row.number,
      column: `Column ${columnLetters(column)}`,
      message: `${ROW_TOO_LONG} Shorten or clear its longest cells.`,
    });
  const gatherer = textGatherer(tooLong);

  function keep(read: Cell): void {
    length.row += textOf(read).length;
    length.sheet += textOf(read).length;
    if (length.row > LONGEST_ROW) throw tooLong();
    if (length.sheet > LIMITS.importBytes)
      throw new Problem('too-large', `A sheet can hold at most ${formatBytes(LIMITS.importBytes)} of text.`);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = read;
  }

  return {
    ...gatherer,
    open(tag, attributes) {
      gatherer.open(tag, attributes);
      if (tag === 'f') isFormula = true;
      if (tag === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
        length.row = 0;
      } else if (tag === 'c') {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        isFormula = false;
        if (column < 0 || column >= MOST_COLUMNS) throw damaged();
      }
    },
    close(tag) {
      gatherer.close(tag);
      if (tag === 'row' && row.cells.length > 0) finished.push(row);
      if (tag !== 'c') return;
      const text = gatherer.take();
      const unworked = isFormula && text === '' && cell.t !== 'str';
      const read = unworked ? { text: '=…', fault: NO_RESULT } : cutIfLong(cellOf(book, cell, text));
      if (!isBlank(read)) keep(read);
    },
  };
}

export function sheetOf(book: Book, name: string, part: string): Sheet {
  let fraction = 0;
  async function* rows(): AsyncGenerator<Row> {
    const finished: Row[] = [];
    for await (fraction of book.zip.stream(part, rowGatherer(book, finished))) yield* finished.splice(0);
  }
  return { name, rows, fractionRead: () => fraction };
}
