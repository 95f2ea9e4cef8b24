import * as z from 'zod';
import { choice, day, flag, moment, rowId, text } from '../records/fields.ts';
import { messageSchema, SINGLE_KINDS, wordingFields } from '../records/message.ts';
import { restRecord } from './rest.ts';

export const MOST_CERTIFICATES = 5000;

const RECIPIENTS = ['customer', 'account'] as const;

/** What a person wants to send. */
const askFields = z.object({
  kind: choice(SINGLE_KINDS),
  /** The document, quote, invoice or credit note. For a booking confirmation, the job. */
  id: rowId,
  /** Whose statement it is, or whose homes' certificates. */
  customerId: rowId.nullable(),
  accountId: rowId.nullable(),
  homes: z.array(rowId, 'Must be a list of ids').max(MOST_CERTIFICATES, 'Must be at most 5,000 homes'),
  periodFrom: day.nullable(),
  periodTo: day.nullable(),
  /** Where a preview offers both. */
  recipient: choice(RECIPIENTS),
});

/** Whatever is left out is as the preview had it. */
const editFields = wordingFields.extend({
  to: text,
  /** The preview's own. The message is refused if what it is about has changed since. */
  stamp: text,
});

const previewSchema = z.object({
  recipients: z.array(z.object({ recipient: choice(RECIPIENTS), name: text, email: text })),
  recipient: choice(RECIPIENTS),
  to: text,
  subject: text,
  text,
  attachments: messageSchema.shape.attachments,
  /** More than one when the attachments are too large for one email. */
  emails: z.int(),
  /** Such as the homes that have no certificate to send. */
  cautions: z.array(z.object({ text })),
  /** The latest message about the same thing, if any has gone or is waiting to. */
  earlier: z.array(messageSchema.pick({ id: true, to: true, state: true, queuedAt: true })),
  stamp: text,
});

export const sendingStatusSchema = z.object({
  /** `demo` sends nothing, and only shows its messages. */
  route: z.enum(['off', 'demo', 'smtp', 'graph']),
  from: z.string(),
  /** When the restore was, until an admin has looked at the queue. */
  heldSince: moment.nullable(),
  /** Why nothing is going for now. */
  trouble: z.string(),
  queued: z.int(),
  held: z.int(),
  needsAttention: z.int(),
});

export type Ask = Pick<z.infer<typeof askFields>, 'kind'> & Partial<z.infer<typeof askFields>>;
export type MessageEdit = Partial<z.infer<typeof editFields>>;
export type Preview = z.infer<typeof previewSchema>;
export type SendingStatus = z.infer<typeof sendingStatusSchema>;

export const messageRest = restRecord(messageSchema);
export const askRest = restRecord(askFields);
export const previewRest = restRecord(previewSchema);
export const messageEditRest = restRecord(editFields);
export const newMessageRest = restRecord(askFields.extend(editFields.shape));

/** With no address, it goes to the one that the record has now if that has been corrected. */
export const sendAgainRest = restRecord(editFields.pick({ to: true }));

/** Without `send`, every held message is withdrawn. */
export const releaseRest = restRecord(z.object({ send: flag }));

export const countSchema = z.object({ messages: z.int() });
