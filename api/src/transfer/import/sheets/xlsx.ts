import path from 'node:path';
import { Problem } from '../../../platform/problem.ts';
import { isBlank, MOST_COLUMNS } from './sheet.ts';
import type { Cell, Row, Sheet, Workbook } from './sheet.ts';
import { numberCell, readNumberFormats } from './xlsx-numbers.ts';
import type { DateSystem, NumberFormat } from './xlsx-numbers.ts';
import { readSharedStrings, textGatherer, unescaped } from './xlsx-strings.ts';
import type { SharedStrings } from './xlsx-strings.ts';
import { damaged, openZippedXml } from './zipped-xml.ts';
import type { XmlVisitor, ZippedXml } from './zipped-xml.ts';

// No maintained reader on npm passed in December 2026. Merely reading 100,000 customers, which takes this one 128 MB,
// took read-excel-file, excelts, SheetJS, xlsx-convert and excelize-wasm over the import's 400 MB. The forks of exceljs
// broke accented letters between chunks, and they and excel-row-stream read a name's phonetic guide in its place.

const NO_RESULT = 'is a formula with no saved result. Open the workbook, save it and try again.';

const OTHER_ZIPS: [part: string, what: string][] = [
  ['xl/workbook.bin', 'a binary Excel workbook (.xlsb)'],
  ['content.xml', 'an OpenDocument file, such as .ods'],
  ['index/document.iwa', 'an Apple Numbers or Pages file'],
  ['word/document.xml', 'a Word document'],
];

interface Book {
  zip: ZippedXml;
  strings: SharedStrings;
  formats: NumberFormat[];
  system: DateSystem;
}

interface Link {
  id: string;
  type: string;
  part: string;
}

export function wrongType(what: string): Problem {
  return new Problem('wrong-type', `This is ${what}. Save the list as .xlsx or CSV, and import that.`);
}

async function linksOf(zip: ZippedXml, folder: string, name: string): Promise<Link[]> {
  const links: Link[] = [];
  const part = path.posix.join(folder, '_rels', `${name}.rels`);
  if (!zip.has(part)) return links;
  await zip.read(part, {
    open(_tag, { Id: id, Type: type = '', Target: target = '' }) {
      const from = target.startsWith('/') ? '/' : `/${folder}`;
      if (id)
        links.push({ id, type: path.posix.basename(type), part: path.posix.join(from, target).slice(1) });
    },
  });
  return links.filter((link) => zip.has(link.part));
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
function isTrue(text = ''): boolean {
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
  const gatherer = textGatherer();
  let row: Row = { number: 0, cells: [] };
  let cell: Record<string, string | undefined> = {};
  let column = -1;
  let isFormula = false;
  return {
    ...gatherer,
    open(tag, attributes) {
      gatherer.open(tag, attributes);
      if (tag === 'f') isFormula = true;
      if (tag === 'row') {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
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
      const read = unworked ? { text: '=…', fault: NO_RESULT } : cellOf(book, cell, text);
      if (isBlank(read)) return;
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = read;
    },
  };
}

function sheetOf(book: Book, name: string, part: string): Sheet {
  let fraction = 0;
  async function* rows(): AsyncGenerator<Row> {
    const finished: Row[] = [];
    for await (fraction of book.zip.stream(part, rowGatherer(book, finished))) yield* finished.splice(0);
  }
  return { name, rows, fractionRead: () => fraction };
}

/** Gives the sheets that a person sees, in the order of their tabs. */
export async function openXlsx(file: string): Promise<Workbook> {
  using opened = new DisposableStack();
  const zip = opened.use(await openZippedXml(file));
  const other = OTHER_ZIPS.find(([part]) => zip.has(part));
  const main = (await linksOf(zip, '', '')).find(({ type }) => type === 'officeDocument')?.part;
  if (other || !main) throw wrongType(other?.[1] ?? 'a zip file, not a workbook');

  const links = await linksOf(zip, path.posix.dirname(main), path.posix.basename(main));
  const partOf = (type: string): string | undefined => links.find((link) => link.type === type)?.part;
  const strings = opened.use(await readSharedStrings(zip, partOf('sharedStrings')));
  const book: Book = { zip, strings, formats: await readNumberFormats(zip, partOf('styles')), system: 1900 };
  const sheets: Sheet[] = [];
  await zip.read(main, {
    open(tag, attributes) {
      if (tag === 'workbookPr' && isTrue(attributes.date1904)) book.system = 1904;
      if (tag !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const link = links.find((each) => each.id === id);
      if (!link) throw damaged();
      if (link.type === 'worksheet') sheets.push(sheetOf(book, attributes.name ?? '', link.part));
    },
  });
  const kept = opened.move();
  return { sheets, [Symbol.dispose]: () => kept.dispose() };
}
