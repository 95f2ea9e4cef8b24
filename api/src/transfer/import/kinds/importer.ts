import { isDeepStrictEqual } from 'node:util';
import type { Field, FieldKind } from '@pilotlight/sync-protocol/records/described';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { inOrder } from '@pilotlight/sync-protocol/wire/columns';
import type { UnassignedJob } from '@pilotlight/sync-protocol/wire/import';
import type * as z from 'zod';
import type { Db } from '../../../store/database.ts';
import type { Write } from '../../../store/write.ts';
import { readFlag, readOneOf } from '../cells/choices.ts';
import { readDate } from '../cells/dates.ts';
import { readPence, readQuantity } from '../cells/numbers.ts';
import type { CellReader } from '../cells/reading.ts';
import {
  readCode,
  readEmail,
  readLastName,
  readPhone,
  readText,
  sameCode,
  samePhone,
  sameText,
} from '../cells/text.ts';
import type { Cell } from '../sheets/sheet.ts';
import type { Staging } from '../staging.ts';

/** How much of an address or a name a heading stands for. A `street` is an address's first line. */
export type Piece =
  | 'house'
  | 'house number'
  | 'whole'
  | 'street'
  | 'line'
  | 'town'
  | 'region'
  | 'surname'
  | 'full name';

export interface ImportField {
  name: string;
  /** The heading that our own files give it. */
  label: string;
  /** Other everyday headings, divided by commas. The first is the surest. */
  headings: string;
  /** Surer headings still, each with what it holds. An address's are in the order of its lines. */
  pieces?: [Piece, headings: string][];
  /** Whether its headings take any qualifier, such as Home or Billing, or only one such as Customer or Main. */
  qualifiers?: 'any' | 'whose';
  /** Whether "Phone 2" is another of it. */
  isNumbered?: boolean;
  read: CellReader;
  /** What its cell says of other fields, for a row that leaves those blank. */
  implies?: (cell: Cell) => object;
  /** The record's own rule, which REST applies too. */
  schema?: z.ZodType;
  /** What goes between the values when several columns fill it. */
  joiner?: string;
  /** Several columns fill it only when a person maps them so. */
  oneByDefault?: boolean;
  /** Several columns may be mapped to it, and each row takes one. */
  hasFallbacks?: boolean;
}

export interface Planning {
  db: Db;
  today: Day;
  staging: Staging;
  /** The fields that the file has columns for. */
  mapped: Set<string>;
  note(text: string): void;
  unassigned(job: UnassignedJob): void;
}

/** Why a row whose cells were all readable cannot be imported. */
export class RowFault {
  readonly field: string;
  readonly message: string;

  constructor(field: string, message: string) {
    this.field = field;
    this.message = message;
  }
}

/** A new record has no `update`. `id` is then the one that it had in the old system, if any. */
export interface Step<Fields = object> {
  id?: number;
  update?: { id: number; version: number };
  fields: Fields;
}

/** Null is a row that changes nothing. */
export type Plan<Planned> = Planned | RowFault | null;

/** Asks for a row to be planned again, after all the rest. */
export const LATER = Symbol('later');

/** Where a row's values came from. */
export interface Source {
  row: number;
  /** Its cells that gave no value, as one text. */
  unread: string;
  /** Whether its planner has put it off once already. */
  isLate?: boolean;
}

export interface Importer<Values = object, Planned extends Step = Step> {
  fields: ImportField[];
  /** The file must have a column for at least one field of each of these groups. */
  needs: string[][];
  /** A field that no row may leave blank. */
  required?: string;
  /** Gives the function that decides each row in turn. A row's values leave out its blank cells. */
  planner(planning: Planning): { plan(values: Values, source: Source): Plan<Planned> | typeof LATER };
  apply(write: Write, step: Planned): void;
}

const READERS: Record<Exclude<FieldKind, 'choice'>, Partial<ImportField> & Pick<ImportField, 'read'>> = {
  text: { read: readText },
  prose: { read: readText, joiner: '\n', oneByDefault: true },
  code: { read: readCode },
  phone: { read: readPhone, joiner: ' / ' },
  email: { read: readEmail, joiner: ', ' },
  day: { read: readDate },
  flag: { read: readFlag },
  number: { read: readQuantity },
  pence: { read: readPence },
};

/**
 * Every field can be imported under our own heading, and is read as its kind is. `known` adds what other
 * programs call it, and any way of its own. Where two fields share a heading, the first there takes it.
 */
export function importFields(
  fields: Field[],
  known: Record<string, string | Partial<ImportField>>,
): ImportField[] {
  return inOrder(Object.keys(known), fields).map(({ name, heading, kind, choices, schema }) => {
    const usual = kind === 'choice' ? { read: readOneOf(choices) } : READERS[kind];
    const own = known[name] ?? heading;
    const more = typeof own === 'string' ? { headings: own } : own;
    return { name, label: heading, headings: heading, schema, ...usual, ...more };
  });
}

const SAME = new Map<CellReader, (stored: string, read: string) => boolean>([
  [readText, sameText],
  [readLastName, sameText],
  [readEmail, sameText],
  [readCode, sameCode],
  [readPhone, samePhone],
]);

/** Gives a function that picks out the values which differ from a stored record's. */
export function changeFinder(
  fields: ImportField[],
): <Values extends object>(stored: object, values: Values) => Partial<Values> {
  const comparers = new Map(fields.map(({ name, read }) => [name, SAME.get(read)]));
  return <Values extends object>(stored: object, values: Values) => {
    const changed = Object.entries(values).filter(([name, value]) => {
      const was: unknown = Reflect.get(stored, name);
      if (Array.isArray(was)) return !isDeepStrictEqual(was, value);
      return was !== value && !(typeof was === 'string' && comparers.get(name)?.(was, String(value)));
    });
    return Object.fromEntries(changed) as Partial<Values>;
  };
}

/** Whether the file has every column of our first release's export, which ended with `last`. Later ones have more. */
export function isOurExport(fields: Field[], last: string, mapped: Set<string>): boolean {
  const names = fields.map(({ name }) => name);
  return names.slice(0, names.indexOf(last) + 1).every((name) => mapped.has(name));
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}

export function updateOf<Fields extends object>(
  { id, version }: { id: number; version: number },
  fields: Fields,
): Step<Fields> | null {
  return isEmpty(fields) ? null : { update: { id, version }, fields };
}

/** One record takes one row. A second row for it passes only when it is a plain repeat. */
export function claim(
  staging: Staging,
  key: string,
  by: Source & { values: object; field: string; what: string },
): RowFault | 'first' | 'repeat' {
  const earlier = staging.claim(key, by);
  if (!earlier) return 'first';
  if (earlier.isSameRead && earlier.isSameUnread) return 'repeat';
  const how = earlier.isSameRead
    ? 'but differs in a cell that is not imported. Keep one of them, or tell them apart in a column that is.'
    : 'with other details. Keep one of them.';
  return new RowFault(by.field, `Row ${earlier.row} has the same ${by.what}, ${how}`);
}
