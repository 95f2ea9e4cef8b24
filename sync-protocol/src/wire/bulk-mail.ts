import * as z from 'zod';
import { choice, rowId, text } from '../records/fields.ts';
import { MESSAGE_KINDS } from '../records/message.ts';
import { restRecord } from './rest.ts';

/** Nobody is reminded of the same work, or chased for the same invoice, again within this many days. */
export const REST_DAYS = { reminder: 30, chase: 7 };

/** Due rows or overdue invoices in one request. */
export const MOST_IN_BATCH = 20_000;

/** In the order in which they are tried. */
export const SKIP_REASONS = [
  'booked',
  'former-occupant',
  'in-credit',
  'opted-out',
  'reminded',
  'chased',
  'no-address',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export const SKIP_LABELS: Record<SkipReason, string> = {
  booked: 'Already booked',
  'former-occupant': 'Made out to someone who lived there before',
  'in-credit': 'Their credit covers it',
  'opted-out': 'Opted out',
  reminded: `Reminded in the last ${REST_DAYS.reminder} days`,
  chased: `Chased in the last ${REST_DAYS.chase} days`,
  'no-address': 'No email address',
};

/** The account if there is one, and otherwise the customer. */
const recipient = { customerId: rowId.nullable(), accountId: rowId.nullable(), name: text };

const batchPreviewSchema = z.object({
  /** `about` says what the email is for, such as "3 homes". */
  emails: z.array(z.object({ ...recipient, to: text, about: text })),
  /** One for each due row, or each invoice. */
  skips: z.array(z.object({ ...recipient, about: text, reason: choice(SKIP_REASONS) })),
  /** The first email of each kind. */
  samples: z.array(z.object({ kind: choice(MESSAGE_KINDS), to: text, subject: text, text })),
});

export const batchResultSchema = z.object({
  queued: z.int().describe('Emails'),
  skipped: z.int().describe('Due rows, or invoices'),
});

export type BatchPreview = z.infer<typeof batchPreviewSchema>;
export type BatchResult = z.infer<typeof batchResultSchema>;

export const batchPreviewRest = restRecord(batchPreviewSchema);
