import type { MessageKind, SingleKind } from '@pilotlight/sync-protocol/records/message';
import { BOOKING } from './booking.ts';
import { CERTIFICATES, DOCUMENT } from './documents.ts';
import type { Letter, ReadFacts } from './letter.ts';
import { CREDIT_NOTE, INVOICE, QUOTE, STATEMENT } from './money.ts';

export const SINGLE_LETTERS: Record<SingleKind, Letter> = {
  document: DOCUMENT,
  certificates: CERTIFICATES,
  quote: QUOTE,
  invoice: INVOICE,
  'credit-note': CREDIT_NOTE,
  statement: STATEMENT,
  booking: BOOKING,
};

export const LETTERS = SINGLE_LETTERS as Record<string, Letter> as Record<MessageKind, { facts: ReadFacts }>;
