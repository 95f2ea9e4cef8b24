import * as z from 'zod';
import { hasStrayBrace, unknownBlanks } from '../rules/message-wording.ts';
import { field } from './described.ts';
import { choice, flag, identity, moment, requiredText, rowId, text, wholeNumber } from './fields.ts';

/** Each of these is sent by a person, after a preview that they can edit. */
export const SINGLE_KINDS = [
  'document',
  'certificates',
  'quote',
  'invoice',
  'credit-note',
  'statement',
  'booking',
] as const;

export const MESSAGE_KINDS = [...SINGLE_KINDS, 'reminder', 'homes-reminder', 'chase'] as const;

/** `withdrawn` was taken off the queue, by a person or because it no longer held. A list has these only if it asks. */
export const MESSAGE_STATES = ['queued', 'sent', 'failed', 'unsure', 'held', 'withdrawn'] as const;

export type SingleKind = (typeof SINGLE_KINDS)[number];
export type MessageKind = (typeof MESSAGE_KINDS)[number];
export type MessageState = (typeof MESSAGE_STATES)[number];

export const LONGEST_SUBJECT = 200;

export const wordingFields = z.object({
  subject: field(
    requiredText.max(LONGEST_SUBJECT, `Must be at most ${LONGEST_SUBJECT} characters`),
    'Subject',
  ),
  text: field(requiredText, 'Message'),
});

export type Wording = z.infer<typeof wordingFields>;

const ownWording = wordingFields.extend({ kind: choice(MESSAGE_KINDS) }).superRefine((wording, context) => {
  for (const part of ['subject', 'text'] as const) {
    const unknown = unknownBlanks(wording.kind, wording[part]).slice(0, 3);
    if (hasStrayBrace(wording[part]))
      context.addIssue({ code: 'custom', path: [part], message: 'Has a { or a } with no partner' });
    else if (unknown.length > 0)
      context.addIssue({
        code: 'custom',
        path: [part],
        message: `Has no blank called ${unknown.join(' or ')}`,
      });
  }
});

/** The firm's settings for email. They are kept beside the rest, and go into no pack. */
export const sendingFields = z.object({
  /** A kind that is not here has the usual words. */
  messageWording: field(
    z.array(ownWording, 'Must be a list').max(MESSAGE_KINDS.length, 'Must have each kind once at most'),
    'Wording of emails',
  ),
  sendGasRecords: field(flag, 'Send gas records to the landlord'),
  /** Null is off, for both of these. */
  remindWeeksAhead: field(wholeNumber(1, 12).nullable(), 'Weeks ahead to remind'),
  chaseAfterDays: field(wholeNumber(1, 90).nullable(), 'Days overdue to chase'),
});

export type SendingFields = z.infer<typeof sendingFields>;

/** An email. It is to the account if it has one, and otherwise to the customer. */
export const messageSchema = z.object({
  ...identity,
  kind: choice(MESSAGE_KINDS),
  customerId: rowId.nullable(),
  accountId: rowId.nullable(),
  /** That customer's or account's name today. */
  name: text,
  to: field(text, 'To'),
  subject: text,
  text,
  attachments: z.array(z.object({ fileName: text })),
  state: field(choice(MESSAGE_STATES), 'State'),
  /** Why it has not gone. */
  reason: text,
  queuedAt: moment,
  /** When it was last handed over. */
  triedAt: moment.nullable(),
  /** The admin who sent it. It is empty for one that went by itself. */
  sentBy: text,
  /** It has not gone, or may not have, and nobody has dealt with that. */
  needsAttention: flag,
  /** It confirmed a visit that has since been moved or cancelled. */
  isOutdated: flag,
});

export type Message = z.infer<typeof messageSchema>;
