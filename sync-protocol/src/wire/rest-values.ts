import * as z from 'zod';
import { parseDay } from '../rules/calendar.ts';
import { parsePounds, parseSignedPounds } from '../rules/money.ts';

/** How one kind of field is spelt over REST. What `read` cannot convert it leaves for the schema to refuse. */
export interface RestSpelling {
  read(sent: unknown): unknown;
  write(stored: unknown): unknown;
  /** The value as it goes out, for the OpenAPI document. */
  schema: z.ZodType;
}

const FLAGS: Record<string, boolean> = { '1': true, true: true, '0': false, false: false };
const unchanged = (value: unknown): unknown => value;

function isScalar(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

export function isEmpty(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

function pounds(parse: typeof parsePounds, schema: z.ZodNumber): RestSpelling {
  return {
    read: (sent) => (isEmpty(sent) ? 0 : ((isScalar(sent) ? parse(String(sent)) : null) ?? Number.NaN)),
    write: (stored) => Number(stored) / 100,
    schema: schema.describe('Pounds, with at most two decimals'),
  };
}

const money = pounds(parsePounds, z.number().min(0));
const signedMoney = pounds(parseSignedPounds, z.number());

const flag: RestSpelling = {
  read: (sent) => {
    if (isEmpty(sent)) return false;
    return (isScalar(sent) ? FLAGS[String(sent).trim().toLowerCase()] : undefined) ?? sent;
  },
  write: (stored) => (stored ? 1 : 0),
  schema: z.literal([0, 1]),
};

const MIDNIGHT = 'T00:00:00.000Z';

const date: RestSpelling = {
  // Until 1847 London was behind UTC, so a day with a mistyped year would be read back as the day before.
  read: (sent) => (typeof sent === 'string' ? (parseDay(sent.trim().replace(MIDNIGHT, '')) ?? sent) : sent),
  write: (stored) => String(stored) + MIDNIGHT,
  schema: z.iso.datetime(),
};

function isNumbers(values: Set<unknown>): boolean {
  return [...values].every((value) => typeof value === 'number');
}

function plainSpelling(schema: z.ZodType): RestSpelling {
  const read = (sent: unknown): unknown => {
    if (schema instanceof z.ZodNumber || (schema instanceof z.ZodLiteral && isNumbers(schema.values))) {
      return typeof sent === 'string' && /^-?\d+(?:\.\d+)?$/.test(sent.trim()) ? Number(sent) : sent;
    }
    const typed = sent === null ? '' : typeof sent === 'number' ? String(sent) : sent;
    if (!(schema instanceof z.ZodEnum) || typeof typed !== 'string') return typed;
    return (
      schema.options.find((option) => String(option).toLowerCase() === typed.trim().toLowerCase()) ?? sent
    );
  };
  return { read, write: unchanged, schema };
}

export function restSpelling(name: string, schema: z.ZodType): RestSpelling {
  if (schema instanceof z.ZodNullable) {
    const inner = restSpelling(name, schema.unwrap() as z.ZodType);
    return {
      read: (sent) => (isEmpty(sent) ? null : inner.read(sent)),
      write: (stored) => (stored === null ? null : inner.write(stored)),
      schema: inner.schema.nullable(),
    };
  }
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) {
    const inner = restSpelling(name, schema.unwrap() as z.ZodType);
    return { ...inner, schema: inner.schema.optional() };
  }
  if (name.endsWith('Pence'))
    return schema instanceof z.ZodNumber && Number(schema.minValue) < 0 ? signedMoney : money;
  if (schema instanceof z.ZodBoolean) return flag;
  if (schema instanceof z.ZodISODate) return date;
  return plainSpelling(schema);
}
