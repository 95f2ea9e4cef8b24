import * as z from 'zod';
import { accountSchema } from '../records/account.ts';
import { customerSchema } from '../records/customer.ts';
import { fieldsOf } from '../records/described.ts';
import type { Field } from '../records/described.ts';
import { creditNoteSchema, invoiceSchema } from '../records/invoice.ts';
import { paymentSchema } from '../records/payment.ts';
import { quoteSchema } from '../records/quote.ts';
import { registrationFields } from '../records/registration.ts';
import { reminderSchema } from '../records/reminder.ts';
import { userSchema } from '../records/user.ts';
import { nextNumbersSchema, NUMBERS_KIND } from './numbers.ts';
import { firmSettingsSchema } from './office.ts';
import { PACK_LISTS } from './packs.ts';

/** One thing that happened to a customer, an account, a job, a record that belongs to one, or the settings. */
export const historyEntrySchema = z.object({
  id: z.int(),
  at: z.iso.datetime().describe('When it was done'),
  arrivedAt: z.iso.datetime().nullable().describe('When it reached the record, if that was later'),
  appuser_id: z.int().nullable(),
  userName: z.string().nullable().describe('Null for the command line and for the server itself'),
  attachedByName: z.string().nullable().describe('For work that was parked, who put it on this job'),
  source: z.enum(['rest', 'sync', 'import', 'system']),
  action: z.enum(['created', 'changed', 'deleted']),
  kind: z.string().describe('Such as customer, work report, visit, comment, image, file or reminder'),
  recordId: z.int(),
  subject: z
    .string()
    .nullable()
    .describe("Which one it was at the time, such as a file's name or a visit's day"),
  customer_id: z.int().nullable(),
  item_id: z.int().nullable(),
  engineerName: z.string().nullable().describe('For a visit, whose it is'),
  handedFromName: z.string().nullable().describe('For a visit that this handed over, whose it was'),
  changes: z
    .array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() }))
    .describe('Named and spelt as in the record. Empty for a creation; for a deletion, what was lost'),
});

export type HistoryEntry = z.infer<typeof historyEntrySchema>;

const RECORDS = [
  { name: 'customer', record: customerSchema },
  { name: 'account', record: accountSchema },
  { name: 'reminder', record: reminderSchema },
  { name: 'registration', record: registrationFields },
  { name: 'user', record: userSchema },
  { name: 'firm', record: firmSettingsSchema },
  { name: NUMBERS_KIND, record: nextNumbersSchema },
  { name: 'invoice', record: invoiceSchema },
  { name: 'credit note', record: creditNoteSchema },
  { name: 'payment', record: paymentSchema },
  { name: 'quote', record: quoteSchema },
  ...Object.values(PACK_LISTS),
];

const MERGED = 'merged ';

/** The kind of the entry that a merge leaves. Each of its changes is from a value that was overruled, to the one that stood. */
export function mergedKind(kind: string): string {
  return `${MERGED}${kind}`;
}

export function isMergedKind(kind: string): boolean {
  return kind.startsWith(MERGED);
}

/** Where such an entry stores its subject, since the record has gone. */
export const MERGED_WHO = 'who';

/** The fields of the record that history calls `kind`. */
export function fieldsInHistory(kind: string): Field[] {
  return RECORDS.flatMap(({ name, record }) =>
    [name, mergedKind(name)].includes(kind) ? fieldsOf(record) : [],
  );
}
