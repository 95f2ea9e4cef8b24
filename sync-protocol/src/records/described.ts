import * as z from 'zod';
import { withBlanks } from './blanks.ts';
import type { Blanks } from './blanks.ts';

// What is said of a field beside its schema. Forms, lists, files, history and packs all follow from it.

/** Text of these kinds is read from a spreadsheet in a way of its own. A `code` keeps its leading zeros. */
type TextKind = 'phone' | 'email' | 'code' | 'prose';
export type FieldKind = TextKind | 'text' | 'choice' | 'day' | 'flag' | 'pence' | 'number';

interface Notes<Value> {
  /** Its column's title in a list or a file, where that is not its label. */
  heading?: string;
  kind?: TextKind;
  /** What a new record starts with, where that is not empty. */
  blank?: Value;
  /** Engineers are never sent it. */
  officeOnly?: true;
}

export interface Field extends Required<Omit<Notes<unknown>, 'kind' | 'officeOnly'>> {
  name: string;
  schema: z.ZodType;
  label: string;
  kind: FieldKind;
  choices: string[];
  officeOnly: boolean;
}

/** Marks a schema's type alone, so that the compiler knows which fields may be missing. */
interface OfficeOnly {
  '~officeOnly': true;
}

type OfficeOnlyIn<Shape> = {
  [Name in keyof Shape]: Shape[Name] extends OfficeOnly ? Name : never;
}[keyof Shape];

/** A record as any member of staff may hold it: the office-only fields are there for admins alone. */
export type Visible<Schema extends z.ZodObject> = Omit<z.output<Schema>, OfficeOnlyIn<Schema['shape']>> &
  Partial<z.output<Schema>>;

type Said = Notes<unknown> & { label?: string };

const registry = z.registry<Said>();

/** It looks inside a wrapper, so that making a field nullable cannot make it public. */
function notesOf(schema: z.core.$ZodType): Said {
  const wrapped = schema instanceof z.ZodNullable || schema instanceof z.ZodOptional;
  return { ...(wrapped && notesOf(schema.unwrap())), ...registry.get(schema) };
}

export function field<Schema extends z.ZodType, const Given extends Notes<z.output<Schema>> = object>(
  schema: Schema,
  label: string,
  notes?: Given,
): Given extends { officeOnly: true } ? Schema & OfficeOnly : Schema {
  // A copy, because many fields share a schema such as `text`.
  const own: z.ZodType = schema.clone();
  registry.add(own, { ...notesOf(schema), label, ...notes });
  return own as never;
}

/** Another spelling of a field, of which the same is said. */
export function respelt(original: z.ZodType, spelling: z.ZodType): z.ZodType {
  const own = spelling.clone();
  registry.add(own, notesOf(original));
  return own;
}

/** "Part number" for `partNumber`. */
export function labelFrom(name: string): string {
  const words = name
    .replace(/Pence$/, '')
    .replace(/[A-Z]/g, ' $&')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function kindOf(name: string, schema: z.core.$ZodType): FieldKind {
  if (name.endsWith('Pence')) return 'pence';
  if (schema instanceof z.ZodBoolean) return 'flag';
  if (schema instanceof z.ZodISODate) return 'day';
  if (schema instanceof z.ZodEnum) return 'choice';
  return schema instanceof z.ZodNumber ? 'number' : 'text';
}

function emptyValueOf(schema: z.ZodType): unknown {
  if (schema instanceof z.ZodNullable) return null;
  if (schema instanceof z.ZodEnum) return schema.options[0];
  if (schema instanceof z.ZodArray) return [];
  if (schema instanceof z.ZodObject) return blankOf(schema);
  if (schema instanceof z.ZodBoolean) return false;
  return schema instanceof z.ZodNumber ? 0 : '';
}

function describe(name: string, schema: z.ZodType): Field {
  const { label = labelFrom(name), ...notes } = notesOf(schema);
  const value = schema instanceof z.ZodNullable ? schema.unwrap() : schema;
  const choices = value instanceof z.ZodEnum ? value.options.map(String) : [];
  const usual = { heading: label, kind: kindOf(name, value), blank: emptyValueOf(schema), officeOnly: false };
  return { name, schema, label, choices, ...usual, ...notes };
}

const described = new WeakMap<z.ZodObject, Field[]>();

/** Every field, in order. One that is a bare schema is described from its name and type. */
export function fieldsOf(record: z.ZodObject): Field[] {
  const fields = described.get(record) ?? Object.entries(record.shape).map((pair) => describe(...pair));
  described.set(record, fields);
  return fields;
}

export function labelsOf<Schema extends z.ZodObject>(record: Schema): Record<keyof Schema['shape'], string> {
  return Object.fromEntries(fieldsOf(record).map(({ name, label }) => [name, label])) as never;
}

export function blankOf<Schema extends z.ZodObject>(record: Schema): z.output<Schema> {
  return Object.fromEntries(fieldsOf(record).map(({ name, blank }) => [name, blank])) as never;
}

/** Copies the fields that the reader may see, so that a column which the record does not name never travels. */
export function visibleFields<Schema extends z.ZodObject>(
  record: Schema,
  row: z.output<Schema>,
  toAdmin: boolean,
): Visible<Schema> {
  const picked: Record<string, unknown> = {};
  for (const { name, officeOnly } of fieldsOf(record)) if (toAdmin || !officeOnly) picked[name] = row[name];
  return picked as never;
}

export function pickFields<Schema extends z.ZodObject>(
  record: Schema,
  row: z.output<Schema>,
): z.output<Schema> {
  return visibleFields(record, row, true) as never;
}

/** The default of each field, at any depth. One that engineers are never sent has none, and so stays missing. */
export function blanksOf(schema: z.core.$ZodType): Blanks | undefined {
  if (schema instanceof z.ZodNullable) return blanksOf(schema.unwrap());
  if (schema instanceof z.ZodArray) return blanksOf(schema.element);
  if (!(schema instanceof z.ZodObject)) return undefined;
  return fieldsOf(schema).map(({ name, schema: inner, blank, officeOnly }) => ({
    name,
    blank: officeOnly ? undefined : blank,
    within: blanksOf(inner),
  }));
}

const blanksByRecord = new WeakMap<z.core.$ZodType, Blanks | undefined>();

export function withDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (!blanksByRecord.has(schema)) blanksByRecord.set(schema, blanksOf(schema));
  return withBlanks(blanksByRecord.get(schema), value);
}

/** Leaves out each office-only field, at any depth, and keeps all else. */
export function withoutOfficeFields(schema: unknown, value: unknown): unknown {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return withoutOfficeFields(schema.unwrap(), value);
  if (schema instanceof z.ZodUnion)
    return schema.options.reduce((left, way) => withoutOfficeFields(way, left), value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodTuple)
      return value.map((each, at) => withoutOfficeFields(schema.def.items[at], each));
    return schema instanceof z.ZodArray
      ? value.map((each) => withoutOfficeFields(schema.element, each))
      : value;
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const shown: Record<string, unknown> = { ...value };
  for (const { name, schema: inner, officeOnly } of fieldsOf(schema)) {
    if (officeOnly) delete shown[name];
    else if (typeof shown[name] === 'object') shown[name] = withoutOfficeFields(inner, shown[name]);
  }
  return shown;
}
