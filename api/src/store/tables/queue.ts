import { MESSAGE_STATES } from '@pilotlight/sync-protocol/records/message';
import { integer, text } from 'drizzle-orm/sqlite-core';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';

/** A row is `sending` from just before it is handed over until the answer is stored. */
export const QUEUE_STATES = [...MESSAGE_STATES, 'sending'] as const;
export type QueueState = (typeof QUEUE_STATES)[number];

/** It has reached them, may have, or is on its way. */
export const GONE_OR_GOING: QueueState[] = ['queued', 'held', 'sending', 'sent', 'unsure'];

/** What a table needs for a sender to drain it. Index it by state, priority and id. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the inferred builder types carry each column's type
export const queueColumns = () => ({
  state: text({ enum: QUEUE_STATES }).notNull().default('queued'),
  /** The lowest goes first. */
  priority: integer().notNull().default(0),
  queuedAt: column.moment().notNull(),
  notBefore: column.moment().notNull().default(0),
  tries: integer().notNull().default(0),
  triedAt: column.moment(),
  reason: column.text(),
});

export type QueueTable = SQLiteTable & Record<'id' | keyof ReturnType<typeof queueColumns>, SQLiteColumn>;
