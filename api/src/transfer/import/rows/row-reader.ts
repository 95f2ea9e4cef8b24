import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ImportProblem } from '@pilotlight/sync-protocol/wire/import';
import { brokenCell, Fault, showsAsDate } from '../cells/reading.ts';
import type { DateOrder, ReadingContext, Value } from '../cells/reading.ts';
import { givenMeaning } from '../headings/glossary.ts';
import type { Meaning } from '../headings/glossary.ts';
import { ADDRESSES, withPlaces } from '../headings/places.ts';
import type { Importer, ImportField } from '../kinds/importer.ts';
import { columnName } from '../layout.ts';
import type { Layout } from '../layout.ts';
import { quoted } from '../refusals.ts';
import { isBlank, textOf } from '../sheets/sheet.ts';
import type { Cell, Row } from '../sheets/sheet.ts';
import { textIn } from './entries.ts';
import type { Entries, Entry } from './entries.ts';
import { settleAddress, takePostcode } from './one-address.ts';
import { isOwnName, settleName } from './one-name.ts';

interface Column {
  index: number;
  meaning: Meaning;
  context: ReadingContext;
  dates: Record<DateOrder, number>;
}

export interface ReadRow {
  values: Record<string, unknown>;
  problems: ImportProblem[];
  /** The cells that gave no value, as one text. They may be all that tells two rows apart. */
  unread: string;
}

export interface RowReader {
  read(row: Row): ReadRow;
  /** The heading to name in a problem with this field. */
  columnOf(field: string): string;
  /** The columns that fill no field, and those with a value that another column's took the place of. */
  ignoredColumns(): string[];
  /** Whether some column has dates that must be month first, and no more that must be day first. */
  isMonthFirst(): boolean;
}

const SPLIT_BY_EXCEL = new Fault(
  'has been turned into a date by Excel. Format the column as Text and enter it again.',
);

/** Where the heading of a problem is looked for, when its field has no column. */
const STAND_INS: Record<string, string> = { customerId: 'lastName', lastName: 'company' };

function readCell({ meaning: { field }, context }: Column, cell: Cell): Value | Fault | undefined {
  if (field.name === 'address' && showsAsDate(cell)) return SPLIT_BY_EXCEL;
  return brokenCell(cell) ?? field.read(cell, context);
}

/** The columns that are read, the most wanted first. */
function columnsOf(
  { fields }: Importer,
  layout: Layout,
  told: Omit<ReadingContext, 'sawDateOrder'>,
): Column[] {
  const meanings = layout.mapping.map((name, index) => {
    const [field, headed] = [fields.find((each) => each.name === name), layout.meanings[index]];
    return field && (headed?.field === field ? headed : givenMeaning(field, index));
  });
  const columns = withPlaces(meanings).flatMap((placed, index) => {
    const meaning = placed ?? meanings[index];
    const dates = { 'day-first': 0, 'month-first': 0 };
    const context = { ...told, sawDateOrder: (order: DateOrder) => void (dates[order] += 1) };
    return meaning ? { index, meaning, context, dates } : [];
  });
  return columns.sort(({ meaning: a }, { meaning: b }) => a.preference - b.preference || a.rank - b.rank);
}

function joined({ name, joiner }: ImportField, entries: Entry[]): Value | undefined {
  const first = entries[0]?.value;
  if (entries.length < 2 || !joiner) return first instanceof Fault ? undefined : first;
  if (name !== 'address') return [...new Set(entries.map(textIn))].join(joiner);
  const gapAfter = (line: Entry): string =>
    line.meaning.piece === 'house number' && /^\d/.test(textIn(line)) ? ' ' : joiner;
  return entries
    .map((line) => textIn(line) + gapAfter(line))
    .join('')
    .trimEnd();
}

export function rowReader(
  importer: Importer,
  layout: Layout,
  told: { today: Day; note(text: string): void },
): RowReader {
  const columns = columnsOf(importer, layout, told);
  const ignored = new Set(
    layout.headings.flatMap((heading, index) => (!layout.mapping[index] && heading.trim() ? index : [])),
  );
  const columnsFor = (name?: string): Column[] =>
    columns.filter(({ meaning }) => meaning.field.name === name);
  const placesWithPostcodes = new Set(columnsFor('postcode').map(({ meaning }) => meaning.place));

  function columnOf(name: string): string {
    const [column] = [...columnsFor(name), ...columnsFor(STAND_INS[name])];
    if (column) return columnName(layout, column.index);
    return importer.fields.find((field) => field.name === name)?.label ?? '';
  }

  function readField(field: ImportField, entries: Entry[], row: Row, problems: ImportProblem[]): unknown {
    const problemsBefore = problems.length;
    for (const { index, value } of entries) {
      if (!(value instanceof Fault)) continue;
      const message = `${quoted(textOf(row.cells[index]))} ${value.message}`;
      problems.push({ row: row.number, column: columnName(layout, index), message });
    }
    if (problems.length > problemsBefore) return undefined;
    const value = joined(field, entries);
    const checked = field.schema?.safeParse(value ?? '');
    if (!checked?.error) return checked?.data ?? value;
    const reason = checked.error.issues[0]?.message ?? 'Is not allowed';
    const message =
      value === undefined ? `${reason}.` : `${quoted(String(value))} ${reason.replace(/^M/, 'm')}.`;
    problems.push({ row: row.number, column: columnOf(field.name), message });
    return undefined;
  }

  return {
    read(row) {
      const entries: Entries = {};
      const unused = new Set(row.cells.flatMap((cell, index) => (isBlank(cell) ? [] : index)));
      for (const column of columns) {
        const { index, meaning } = column;
        const value = unused.has(index) ? readCell(column, row.cells[index] ?? '') : undefined;
        if (value === undefined) unused.delete(index);
        else (entries[meaning.field.name] ??= []).push({ index, meaning, value });
      }
      settleName(entries);
      for (const fields of ADDRESSES) settleAddress(entries, fields);
      takePostcode(entries, placesWithPostcodes);

      let values: Record<string, unknown> = {};
      const problems: ImportProblem[] = [];
      for (const field of importer.fields) {
        const own = entries[field.name] ?? [];
        if (own.length === 0 && field.name !== importer.required) continue;
        values[field.name] = readField(field, own, row, problems);
        if (field.implies && own[0]) values = { ...field.implies(row.cells[own[0].index] ?? ''), ...values };
        for (const { index, value } of own) if (field.joiner || value === own[0]?.value) unused.delete(index);
      }
      if (values.company && entries.address?.[0]?.meaning.sort === 'home') values.isAtHome = true;
      for (const index of unused) {
        const isNameAgain =
          layout.mapping[index] === 'lastName' && isOwnName(entries, textOf(row.cells[index]));
        if (!isNameAgain) ignored.add(index);
      }
      const unread = [...unused].map((index) => `${index}\0${textOf(row.cells[index]).trim()}`).join('\0');
      return { values, problems, unread };
    },
    columnOf,
    ignoredColumns: () => [...ignored].toSorted((a, b) => a - b).map((index) => columnName(layout, index)),
    isMonthFirst: () => columns.some(({ dates }) => dates['month-first'] >= Math.max(1, dates['day-first'])),
  };
}
