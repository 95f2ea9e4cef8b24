import * as z from 'zod';
import { respelt } from '../records/described.ts';
import { isEmpty, restSpelling } from './rest-values.ts';
import type { RestSpelling } from './rest-values.ts';

// REST keeps its legacy names and speaks in pounds, date-times and 1 or 0. This file is the whole translation.
const LEGACY_NAMES = {
  customerId: 'customer_id',
  accountId: 'account_id',
  workReportId: 'item_id',
  userId: 'appuser_id',
  applianceId: 'appliance_id',
  applianceIds: 'appliance_ids',
  workReportIds: 'item_ids',
  invoiceId: 'invoice_id',
  invoiceIds: 'invoice_ids',
} as const;

type RestName<Name> = Name extends keyof typeof LEGACY_NAMES
  ? (typeof LEGACY_NAMES)[Name]
  : Name extends `${infer Pounds}Pence`
    ? Pounds
    : Name;

type RestValue<Value> = Value extends boolean
  ? 0 | 1
  : Value extends (infer Row extends object)[]
    ? Rest<Row>[]
    : Value;

export type Rest<Fields> = { [Name in keyof Fields as RestName<Name>]: RestValue<Fields[Name]> };

export function restName(name: string): string {
  return Object.hasOwn(LEGACY_NAMES, name)
    ? LEGACY_NAMES[name as keyof typeof LEGACY_NAMES]
    : name.replace(/Pence$/, '');
}

/** A list of records, such as an invoice's lines, is spelt as each of them would be. */
export function fieldSpelling(name: string, schema: z.ZodType): RestSpelling {
  if (!(schema instanceof z.ZodArray && schema.element instanceof z.ZodObject))
    return restSpelling(name, schema);
  const inner = restRecord(schema.element as z.ZodObject<Record<string, z.ZodType>>);
  const readRow = (row: unknown): unknown => (typeof row === 'object' && row ? inner.read(row) : row);
  return {
    read: (sent) => (Array.isArray(sent) ? sent.map(readRow) : sent),
    write: (stored) => (stored as Record<string, unknown>[]).map((row) => inner.write(row)),
    schema: z.array(inner.reply),
  };
}

export interface RestRecord<Fields> {
  /** Describes a reply. */
  reply: z.ZodType<Rest<Fields>>;
  /** Describes a reply from which office-only fields may be missing. */
  partialReply: z.ZodType<Partial<Rest<Fields>>>;
  /** Reads a request body: any of the fields, and the `version` that the sender began from. */
  body: z.ZodType<Partial<Fields> & { version?: number }>;
  /** Reads the body of a new record, so that one refusal names all that is missing or bad. */
  bodyNeeding(...names: (keyof Fields & string)[]): RestRecord<Fields>['body'];
  /** Spells the fields that are present. Anything that the record does not name is left out. */
  write<Given extends Partial<Fields>>(fields: Given): Rest<Pick<Given, keyof Given & keyof Fields>>;
  /** Turns a reply back into a record. */
  read(reply: unknown): Fields;
}

/** In a body, an empty value for a field that cannot be empty reads as if it had not been sent. */
function bodyField(name: string, schema: z.ZodType): z.ZodType {
  const spelling = fieldSpelling(name, schema);
  const canBeEmpty = schema instanceof z.ZodString || schema.safeParse(spelling.read('')).success;
  const read = (sent: unknown): unknown =>
    sent === undefined || (isEmpty(sent) && !canBeEmpty) ? undefined : spelling.read(sent);
  const documented = schema === spelling.schema ? {} : z.toJSONSchema(spelling.schema);
  return z.preprocess(read, schema.optional()).optional().meta(documented);
}

function needing(body: z.ZodObject, required: string[]): z.ZodObject {
  // Zod skips a refinement once any field has failed, unless `when` says otherwise.
  const when = ({ issues }: z.core.ParsePayload): boolean => issues.every(({ path }) => path?.length);
  const checks = required.map((name) =>
    z.refine<Record<string, unknown>>((sent) => sent[name] !== undefined, {
      path: [name],
      error: 'Is required',
      when,
    }),
  );
  return required.length === 0 ? body : body.check(...checks).meta({ required });
}

export function restRecord<Shape extends Record<string, z.ZodType>>(
  record: z.ZodObject<Shape>,
): RestRecord<z.output<z.ZodObject<Shape>>> {
  type Result = RestRecord<z.output<z.ZodObject<Shape>>>;
  const fields = Object.entries({ version: z.int('Must be a whole number'), ...record.shape }).map(
    ([name, schema]) => ({ name, schema, sentAs: restName(name), spelling: fieldSpelling(name, schema) }),
  );
  const own = fields.filter(({ name }) => name in record.shape);
  type Field = (typeof fields)[number];

  const convert = (from: Field[], entry: (field: Field) => [string, unknown]): Record<string, unknown> =>
    Object.fromEntries(from.map(entry).filter(([, value]) => value !== undefined));

  const bodyNeeding = (...names: string[]): Result['body'] => {
    const shape = convert(fields, (field) => [field.sentAs, bodyField(field.name, field.schema)]);
    return needing(z.object(shape, 'Send a JSON object'), names.map(restName)).transform((sent) =>
      convert(fields, (field) => [field.name, sent[field.sentAs]]),
    ) as never;
  };

  return {
    get reply() {
      return z.object(
        convert(own, (field) => [field.sentAs, respelt(field.schema, field.spelling.schema)]),
      ) as never;
    },
    get partialReply() {
      return (this.reply as z.ZodType as z.ZodObject).partial() as never;
    },
    get body() {
      return bodyNeeding();
    },
    bodyNeeding,
    write: (given: Record<string, unknown>) =>
      convert(own, ({ name, sentAs, spelling }) => [
        sentAs,
        given[name] === undefined ? undefined : spelling.write(given[name]),
      ]) as never,
    read: (reply) => {
      const sent = reply as Record<string, unknown>;
      return convert(own, ({ name, sentAs, spelling }) => [
        name,
        sent[sentAs] === undefined ? undefined : spelling.read(sent[sentAs]),
      ]) as never;
    },
  } satisfies Result;
}
