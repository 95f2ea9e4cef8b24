import * as z from 'zod';
import { field } from '../records/described.ts';
import { flag, text } from '../records/fields.ts';
import { LONGEST_NUMBER } from '../rules/number-series.ts';
import type { Series } from '../rules/number-series.ts';
import { restRecord } from './rest.ts';

/** It goes into a file's name, and a spreadsheet would read a leading hyphen as a formula. */
const paperNumber = text
  .refine((number) => /\d$/.test(number), { error: 'Must end in digits, as INV-0001 does', abort: true })
  .regex(
    /^[A-Za-z\d][\w-]*$/,
    'Must start with a letter or digit, and have only those, hyphens and underscores',
  )
  .max(LONGEST_NUMBER, `Must be at most ${LONGEST_NUMBER} characters`);

export const nextNumbersSchema = z.object({
  invoice: field(paperNumber, 'Next invoice number'),
  creditNote: field(paperNumber, 'Next credit note number'),
  quote: field(paperNumber, 'Next quote number'),
  /** False from a restore until an admin sets it. Nobody can unset it. */
  confirmed: field(flag, 'Confirmed'),
});

export type NextNumbers = z.infer<typeof nextNumbersSchema>;

export const nextNumbersRest = restRecord(nextNumbersSchema);

export const SERIES_FIELDS = {
  invoice: 'invoice',
  'credit-note': 'creditNote',
  quote: 'quote',
} as const satisfies Record<Series, keyof NextNumbers>;

/** What History calls a change to them. */
export const NUMBERS_KIND = 'numbers';
