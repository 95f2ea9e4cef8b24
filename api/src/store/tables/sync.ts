import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { uploads } from './uploads.ts';
import { users } from './users.ts';

/** The first answer to each queued operation and each Idempotency-Key. They never expire. */
export const receipts = sqliteTable('receipts', {
  key: text().primaryKey(),
  answer: text().notNull(),
  at: column.moment().notNull(),
});

/** The time given to each operation, by its place in its device's queue. */
export const turns = sqliteTable(
  'turns',
  {
    userId: integer().notNull(),
    queue: text().notNull(),
    number: integer().notNull(),
    doneAt: column.moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.queue, table.number] })],
);

/** A topic with no row has not been written to since it was loaded in bulk. */
export const stamps = sqliteTable(
  'stamps',
  {
    topic: text().primaryKey(),
    stamp: text().notNull(),
    /** Rises with each write, so that the server can tell which topics have changed since it last looked. */
    sequence: integer().notNull(),
    /** The stamp of the last write that could have changed anything in the topic. Null while that is `stamp`. */
    base: text(),
  },
  (table) => [index('stamps_by_sequence').on(table.sequence)],
);

/** What has changed inside the packs, so that a long one is sent again only in part. */
export const unitStamps = sqliteTable(
  'unit_stamps',
  { kind: text().notNull(), id: integer().notNull(), stamp: text().notNull() },
  (table) => [primaryKey({ columns: [table.kind, table.id] })],
);

/** Work that arrived and could not be applied. */
export const parkedWork = sqliteTable(
  'parked_work',
  {
    ...column.identity(),
    operation: text({ mode: 'json' }).$type<Operation>().notNull(),
    authorId: integer()
      .notNull()
      .references(() => users.id),
    reason: text().notNull(),
    uploadPath: text().references(() => uploads.path),
    parkedAt: column.moment().notNull(),
    state: text({ enum: ['waiting', 'attached', 'dismissed'] })
      .notNull()
      .default('waiting'),
  },
  (table) => [
    index('parked_work_by_state').on(table.state),
    index('parked_work_by_upload').on(table.uploadPath),
  ],
);
