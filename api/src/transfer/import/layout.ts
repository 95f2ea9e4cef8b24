import type { ImportKind, ImportProblem } from '@pilotlight/sync-protocol/wire/import';
import { readDate } from './cells/dates.ts';
import { plain, saysNone } from './cells/reading.ts';
import type { ReadingContext } from './cells/reading.ts';
import { countKnown } from './headings/glossary.ts';
import type { Glossary } from './headings/glossary.ts';
import { detectMapping } from './headings/mapping.ts';
import type { Detected } from './headings/mapping.ts';
import { GLOSSARIES, wrongKind } from './headings/wrong-kind.ts';
import { IMPORTERS } from './kinds/importers.ts';
import { fileRefusal, quoted } from './refusals.ts';
import { openWorkbook } from './sheets/open.ts';
import { columnLetters, firstRows, textOf } from './sheets/sheet.ts';
import type { Row, Sheet } from './sheets/sheet.ts';

const ROWS_TO_SEARCH = 50;
const PHONE = /^[\s(+]*\d[\d ()]{9,}$/;

/** Where a file's table is, and what its columns seem to hold. */
export interface Layout extends Detected {
  sheet: Sheet;
  headingRow: number;
  /** As written, so one may be blank. */
  headings: string[];
  samples: Row[];
  /** Why the detected mapping is not to be trusted without a person's word. */
  doubt?: string;
  /** Other sheets that hold something. */
  unread: string[];
}

export function columnName({ headings }: Pick<Layout, 'headings'>, index: number): string {
  return headings[index]?.trim().replace(/\s+/g, ' ') || `Column ${columnLetters(index)}`;
}

export function missingColumn(kind: ImportKind, layout: Layout): ImportProblem | undefined {
  const { needs, fields } = IMPORTERS[kind];
  const missing = needs.find((group) => !group.some((name) => layout.mapping.includes(name)));
  if (!missing) return undefined;
  const labels = missing
    .filter((name) => name !== 'company')
    .slice(0, 3)
    .flatMap((name) => fields.find((field) => field.name === name)?.label ?? []);
  const found = layout.headings
    .filter((heading) => heading.trim())
    .slice(0, 12)
    .map(quoted)
    .join(', ');
  const message = `No column is headed ${labels.map(quoted).join(' or ')}, or the like. This row has ${found}.`;
  return { row: layout.headingRow, column: labels[0] ?? '', message };
}

export function whoseColumn(layout: Layout, index: number): string {
  const name = columnName(layout, index);
  return (
    `${quoted(name)} could be the customer's or the landlord's, so column ${columnLetters(index)} is not read. ` +
    `Head it ${quoted(`Customer ${name}`)} or ${quoted(`Landlord ${name}`)}.`
  );
}

/** Only whether a cell is a date matters here, so any day will do for today. */
const ANY_DAY: ReadingContext = { today: '2000-01-01', sawDateOrder() {}, note() {} };

function looksDated({ headings, samples }: Layout, index: number): boolean {
  const cells = samples.flatMap((row) => row.cells[index] ?? []).filter((cell) => !saysNone(plain(cell)));
  if (cells.length > 0 && /\bdate/i.test(headings[index] ?? '')) return true;
  const dates = cells.filter(
    (cell) => typeof readDate(cell, ANY_DAY) === 'string' || /^\d+[./-]\w+[./-]\d+/.test(plain(cell)),
  );
  // A bare number may be one of Excel's dates by chance, so most of its column must be too.
  return dates.some((cell) => Number.isNaN(Number(plain(cell)))) || dates.length > cells.length / 2;
}

export function doubtAboutKind(kind: ImportKind, { headings, samples }: Layout): string | undefined {
  return wrongKind(
    kind,
    headings,
    samples.map(({ cells }) => cells.map(textOf)),
  );
}

function doubtAboutColumns(kind: ImportKind, layout: Layout): string | undefined {
  const { headings, mapping, meanings } = layout;
  // Customers who came in with no address would not be found by the mended file.
  const address = layout.unclear.find((index) => meanings[index]?.field.name === 'address');
  if (kind === 'customers' && address !== undefined && !mapping.includes('address'))
    return whoseColumn(layout, address);

  if (kind !== 'jobs' || mapping.includes('dateWorkCarriedOut') || mapping.includes('dateWorkEnd'))
    return undefined;
  const dated = mapping.findIndex((field, index) => !field && looksDated(layout, index));
  if (dated === -1) return undefined;
  return `No column is known to be the job's date. If ${quoted(columnName({ headings }, dated))} is, head it "Date".`;
}

/** The headings are the row with the most that are known, or else the first of the fullest rows. */
function layoutOf(sheet: Sheet, rows: Row[], glossary: Glossary): Layout {
  const texts = rows.map((row) => row.cells.map(textOf));
  // A list of contacts has "Mobile" and "Landlord" among its values, but only data has the numbers beside them.
  const phones = (cells: string[]): number => cells.filter((cell) => PHONE.test(cell)).length;
  const known = texts.map((cells) => countKnown(glossary, cells) - phones(cells));
  const filled = texts.map((cells) => cells.filter((cell) => cell.trim()).length);
  const scores = Math.max(...known) > 0 ? known : filled;
  const best = Math.max(...scores);
  // A title such as "Customer" is itself a known heading, but a table's own row is wider.
  const wider = scores.findIndex((score, index) => score === best && (filled[index] ?? 0) > 1);
  const at = wider === -1 ? scores.indexOf(best) : wider;

  const samples = texts.slice(at + 1);
  const written = texts[at] ?? [];
  const lastFilled = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '');
  const width = sheet.separator ? written.length : 1 + Math.max(...[written, ...samples].map(lastFilled));
  const headings = Array.from({ length: width }, (_, index) => written[index] ?? '');
  const headingRow = rows[at]?.number ?? 1;
  const above = rows[at - 1]?.number === headingRow - 1 ? (texts[at - 1] ?? []) : [];
  const detected = detectMapping(glossary, { headings, above, samples });
  return { sheet, headingRow, headings, ...detected, samples: rows.slice(at + 1), unread: [] };
}

/** 2 for a table with the columns needed, 1 for the columns alone, and otherwise 0. */
function promiseOf(kind: ImportKind, layout: Layout): number {
  if (layout.doubt || missingColumn(kind, layout)) return 0;
  return layout.samples.length > 0 && countKnown(GLOSSARIES[kind], layout.headings) > 1 ? 2 : 1;
}

/** Takes the first sheet with data, passing over a cover or notes when a later one has the columns needed. */
export async function openLayout(file: string, kind: ImportKind): Promise<Layout & Disposable> {
  const glossary = GLOSSARIES[kind];
  using opened = new DisposableStack();
  const workbook = opened.use(await openWorkbook(file, (cells) => countKnown(glossary, cells)));
  const filled: Sheet[] = [];
  let chosen: Layout | undefined;
  for (const sheet of workbook.sheets) {
    const rows = await firstRows(sheet, ROWS_TO_SEARCH);
    if (rows.length === 0) continue;
    filled.push(sheet);
    const layout = layoutOf(sheet, rows, glossary);
    layout.doubt = doubtAboutKind(kind, layout) ?? doubtAboutColumns(kind, layout);
    if (!chosen || promiseOf(kind, layout) > promiseOf(kind, chosen)) chosen = layout;
  }
  if (!chosen) throw fileRefusal({ row: 1, column: '', message: 'The file is empty.' });

  const unread = filled.flatMap((sheet) => (sheet === chosen.sheet ? [] : (sheet.name ?? [])));
  const kept = opened.move();
  return { ...chosen, unread, [Symbol.dispose]: () => kept.dispose() };
}
