import type { MessageKind, SingleKind } from '@pilotlight/sync-protocol/records/message';
import { BOOKING } from './booking.ts';
import { stillOverdue } from './chase.ts';
import { CERTIFICATES, DOCUMENT } from './documents.ts';
import type { Letter, ReadFacts } from './letter.ts';
import { CREDIT_NOTE, INVOICE, QUOTE, STATEMENT } from './money.ts';
import { stillDue } from './reminder.ts';

export const SINGLE_LETTERS: Record<SingleKind, Letter> = {
  document: DOCUMENT,
  certificates: CERTIFICATES,
  quote: QUOTE,
  invoice: INVOICE,
  'credit-note': CREDIT_NOTE,
  statement: STATEMENT,
  booking: BOOKING,
};

export const LETTERS: Record<MessageKind, { facts: ReadFacts }> = {
  ...SINGLE_LETTERS,
  reminder: { facts: stillDue },
  'homes-reminder': { facts: stillDue },
  chase: { facts: stillOverdue },
};
