import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import type { Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { Problem } from '../../../platform/problem.ts';
import { fileRefusal } from '../refusals.ts';
import { cutIfLong, LONGEST_ROW, ROW_TOO_LONG } from './bounds.ts';
import { isBlank, MOST_COLUMNS } from './sheet.ts';
import type { Row, Sheet } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_TO_JUDGE = 50;

// Excel obeys this first line and does not show it, so it has no row number.
const SEPARATOR_LINE = /^\uFEFF?"?sep=(.)"?(?:\r\n|\r|\n)/i;

export const UNCLOSED_QUOTE =
  'A quotation mark (") opens here and is not closed, so the rows after it run together. Remove it or close it.';

const TOO_LONG = `${ROW_TOO_LONG} Look for a quotation mark (") that is not closed.`;

const BROKEN_TEXT =
  'This file is cut short, or changes its encoding part of the way through. Save it as "CSV UTF-8".';

const AS_PEOPLE_SAVE: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  bom: true,
  // Both keep one endless row from filling the memory.
  max_record_size: LONGEST_ROW,
  ignore_last_delimiters: MOST_COLUMNS + 1,
};

export interface TextFile {
  file: string;
  sizeBytes: number;
  head: Buffer;
  encoding: string;
  /** How many of these cells are column headings that the caller knows. */
  countHeadings(cells: string[]): number;
}

/** The one that yields the most known headings, or else the widest table. */
function separatorOf(start: string, countHeadings: TextFile['countHeadings']): string {
  const tried = SEPARATORS.map((delimiter) => {
    const options = { ...AS_PEOPLE_SAVE, delimiter, to: ROWS_TO_JUDGE, skip_records_with_error: true };
    const rows = parseAll(start, options);
    const widths = rows.map((cells) => cells.length).toSorted((a, b) => b - a);
    const headings = Math.max(0, ...rows.map(countHeadings));
    return { delimiter, headings, width: widths[Math.floor(widths.length / 2)] ?? 0 };
  });
  return tried.toSorted((a, b) => b.headings - a.headings || b.width - a.width)[0]?.delimiter ?? ',';
}

async function* textIn(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let isFirst = true;
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    yield isFirst ? text.replace(SEPARATOR_LINE, '') : text;
    isFirst = false;
  }
  yield decoder.decode();
}

export function openCsv(source: TextFile): Sheet {
  const start = new TextDecoder(source.encoding).decode(source.head);
  const separator = SEPARATOR_LINE.exec(start)?.[1] ?? separatorOf(start, (row) => source.countHeadings(row));
  let bytesRead = (): number => 0;

  async function* rows(): AsyncGenerator<Row> {
    const bytes = createReadStream(source.file);
    bytesRead = () => bytes.bytesRead;
    const parser = parse({ ...AS_PEOPLE_SAVE, delimiter: separator });
    // A failure at any stage destroys the parser with it, and so is thrown by the loop below.
    pipeline(textIn(bytes, source.encoding), parser, () => bytes.destroy());
    let number = 0;
    try {
      for await (const cells of parser as AsyncIterable<string[]>) {
        number += 1;
        if (!cells.every(isBlank)) yield { number, cells: cells.map(cutIfLong) };
      }
    } catch (error) {
      if (error instanceof TypeError) throw new Problem('wrong-type', BROKEN_TEXT);
      if (!(error instanceof CsvError)) throw error;
      const message = error.code === 'CSV_MAX_RECORD_SIZE' ? TOO_LONG : UNCLOSED_QUOTE;
      throw fileRefusal({ row: parser.info.records + 1, column: '', message });
    }
  }

  return { name: null, separator, rows, fractionRead: () => bytesRead() / source.sizeBytes };
}
