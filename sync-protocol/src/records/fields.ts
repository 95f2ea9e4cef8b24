import * as z from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { roundQuantity } from '../rules/quantities.ts';

export const text = z
  .string('Must be text')
  .trim()
  .max(LIMITS.textLength, `Must be at most ${LIMITS.textLength.toLocaleString('en-GB')} characters`);

export const requiredText = text.min(1, 'Is required');

export const day = z.iso.date('Must be a real date, such as 2026-07-01');

/** A time on a clock in London. */
export const clockTime = text.regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 09:30');

export const flag = z.boolean('Must be 1, 0, true or false');

/** A field that holds money is named `…Pence`. The REST edge relies on that to speak in pounds. */
export const pence = z.int('Must be an amount in pounds with at most two decimals, and not negative').min(0);

/** A million pounds. No price or payment is more, which also catches a number typed into the wrong box. */
export const MOST_PENCE = 100_000_000;

const AT_MOST = 'Must be at most £1,000,000';

/** For what may be negative, such as a discount or a balance. */
export const signedPence = z.int('Must be an amount in pounds with at most two decimals');

export const pricePence = signedPence.min(-MOST_PENCE, AT_MOST).max(MOST_PENCE, AT_MOST);

export const paidPence = pence.min(1, 'Must be more than £0.00').max(MOST_PENCE, AT_MOST);

export const rowId = z.int('Must be an id number').positive('Must be an id number');

export const uid = z.uuid();

/** Milliseconds since 1970, by the server's clock. */
export const moment = z.int();

export function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values, `Must be one of ${values.filter(Boolean).join(', ')}`);
}

export function wholeNumber(min: number, max: number): z.ZodInt {
  const message = `Must be a whole number from ${min.toLocaleString('en-GB')} to ${max.toLocaleString('en-GB')}`;
  return z.int(message).min(min, message).max(max, message);
}

/** How long a visit takes, on each of its days. */
export const lengthMinutes = wholeNumber(1, 24 * 60);

export function quantity(min: number, max: number): z.ZodNumber {
  const message = `Must be a number from ${min.toLocaleString('en-GB')} to ${max.toLocaleString('en-GB')}, with at most three decimals`;
  return z
    .number(message)
    .min(min, { message, abort: true })
    .max(max, { message, abort: true })
    .refine((number) => roundQuantity(number) === number, message);
}

/** `id` is for people and REST. Queued work uses `uid`, because a restored database reuses ids. */
export const identity = { id: rowId, uid, version: z.int() };
