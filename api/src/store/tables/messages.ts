import { MESSAGE_KINDS } from '@pilotlight/sync-protocol/records/message';
import type { Wording } from '@pilotlight/sync-protocol/records/message';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import type { Blanks } from '@pilotlight/sync-protocol/rules/message-wording';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { accounts } from './accounts.ts';
import { customers } from './customers.ts';
import { queueColumns } from './queue.ts';
import { users } from './users.ts';

/** A message names its PDFs and holds no copy. A statement has no id: it is made from the message's payer and period. */
export type Attachment = { fileName: string } & (
  | { of: 'document' | 'quote' | 'invoice' | 'credit-note'; id: number }
  | { of: 'statement' }
);

/** How a message is written afresh just before it goes. One that a person edited keeps only the values that they saw. */
export type Source = ({ wording: Wording } | { edited: Blanks }) & {
  /** What a confirmation said, so that it is known when it has ceased to be true. */
  told?: Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'>[];
};

export const messages = sqliteTable(
  'messages',
  {
    ...column.identity(),
    ...queueColumns(),
    kind: text({ enum: MESSAGE_KINDS }).notNull(),
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    accountId: integer().references(() => accounts.id, { onDelete: 'cascade' }),
    /** Null for one that went by itself. */
    authorId: integer().references(() => users.id),
    /** Somebody has dealt with its failure. */
    dismissed: column.flag(),
    periodFrom: column.day(),
    periodTo: column.day(),
    to: column.text(),
    /** The record's address when this was written, so that a correction there can be followed. */
    recordEmail: column.text(),
    subject: column.text(),
    attachments: text({ mode: 'json' }).$type<Attachment[]>().notNull(),
    source: text({ mode: 'json' }).$type<Source>().notNull(),
    text: column.text(),
  },
  (table) => [
    index('messages_by_state').on(table.state, table.priority, table.id, table.notBefore),
    index('messages_by_customer').on(table.customerId),
    index('messages_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
  ],
);

/** Each thing that a message is about: an invoice, say, or one home's service in an agent's reminder. */
export const messageTopics = sqliteTable(
  'message_topics',
  {
    id: integer().primaryKey(),
    messageId: integer()
      .notNull()
      .references(() => messages.id, { onDelete: 'cascade' }),
    /** The home, which then shows the message as well. */
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    /** By the message's kind: a document, quote, invoice, credit note or job, or a reminder's appliance. */
    recordId: integer(),
    dueKind: text({ enum: DUE_KINDS }),
    dueDate: column.day(),
  },
  (table) => [
    index('message_topics_by_message').on(table.messageId),
    index('message_topics_by_customer').on(table.customerId),
    index('message_topics_by_record').on(table.recordId),
  ],
);
