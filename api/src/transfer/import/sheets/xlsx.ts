import path from 'node:path';
import { Problem } from '../../../platform/problem.ts';
import { requireAtMost } from './bounds.ts';
import type { Sheet, Workbook } from './sheet.ts';
import { readNumberFormats } from './xlsx-numbers.ts';
import { isTrue, sheetOf } from './xlsx-sheet.ts';
import type { Book } from './xlsx-sheet.ts';
import { readSharedStrings } from './xlsx-strings.ts';
import { damaged, MOST_PARTS, openZippedXml } from './zipped-xml.ts';
import type { ZippedXml } from './zipped-xml.ts';

// No maintained reader on npm passed in December 2026. Merely reading 100,000 customers, which takes this one 128 MB,
// took read-excel-file, excelts, SheetJS, xlsx-convert and excelize-wasm over the import's 400 MB. The forks of exceljs
// broke accented letters between chunks, and they and excel-row-stream read a name's phonetic guide in its place.

const MOST_SHEETS = 1000;

const OTHER_ZIPS: [part: string, what: string][] = [
  ['xl/workbook.bin', 'a binary Excel workbook (.xlsb)'],
  ['content.xml', 'an OpenDocument file, such as .ods'],
  ['index/document.iwa', 'an Apple Numbers or Pages file'],
  ['word/document.xml', 'a Word document'],
];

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
      requireAtMost(MOST_PARTS, links.length, 'parts');
    },
  });
  return links.filter((link) => zip.has(link.part));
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
      requireAtMost(MOST_SHEETS, sheets.length, 'sheets');
    },
  });
  const kept = opened.move();
  return { sheets, [Symbol.dispose]: () => kept.dispose() };
}
