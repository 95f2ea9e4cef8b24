import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Blanks } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Ask } from '@pilotlight/sync-protocol/wire/messages';
import { Problem } from '../../../platform/problem.ts';
import { safeName } from '../../../platform/safe-name.ts';
import type { Db } from '../../../store/database.ts';
import { customerKind } from '../../../store/records.ts';
import type { Attachment, messages, messageTopics, Source } from '../../../store/tables/messages.ts';
import type { Reader } from '../../../store/write.ts';

export type AsOf = Pick<Reader, 'db' | 'today'>;

export type Topic = Omit<typeof messageTopics.$inferSelect, 'id' | 'messageId'>;

/** Who a message is to and what it is about, from which it can be written at any time. */
export type Matter = Payer &
  Pick<typeof messages.$inferSelect, 'kind' | 'periodFrom' | 'periodTo'> & { topics: Topic[] };

export interface Facts {
  blanks: Blanks;
  attachments?: Attachment[];
  told?: Source['told'];
  /** Who it is for, if that is not the person on the record today. */
  addressee?: { name: string; email: string };
  /** Those that still hold, for a message that can go without the others. */
  topics?: Topic[];
}

/** Reads what a kind of message says, as things stand. It throws a `Problem` if the message should not go. */
export type ReadFacts = (asOf: AsOf, matter: Matter) => Facts;

export interface Scope extends Partial<Pick<Matter, 'periodFrom' | 'periodTo'>> {
  /** The usual one first. */
  recipients: Payer[];
  /** One list for each email that it takes. */
  topics: Topic[][];
  cautions?: string[];
}

/** A kind of message that a person asks for. */
export interface Letter {
  scope(asOf: AsOf, ask: Ask): Scope;
  facts: ReadFacts;
}

export function topicOf(customerId: number | null, recordId: number): Topic {
  return { customerId, recordId, dueKind: null, dueDate: null };
}

/** For a message about one record. */
export function recordIn({ topics }: Matter): number {
  return topics[0]?.recordId ?? 0;
}

export function cannotSend(reason: string): Problem {
  return new Problem('cannot-send', reason);
}

export function requireStillTheirs(db: Db, customerId: number, accountId: number | null): void {
  const home = customerKind.get(db, customerId);
  if (accountId !== null && home.accountId !== accountId)
    throw cannotSend(`${addressOrName(home)} is no longer one of this account's homes.`);
}

export function pdfNamed(name: string): string {
  return safeName(`${name}.pdf`);
}

export function longDay(day: Day): string {
  return formatDay(day, 'd MMMM yyyy');
}
