import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { devices } from './devices.ts';
import { queueColumns } from './queue.ts';

/** Where a device's notifications go. It is no record, so it has no history, and it is never exported. */
export const pushSubscriptions = sqliteTable('push_subscriptions', {
  deviceId: integer()
    .primaryKey()
    .references(() => devices.id),
  endpoint: text().notNull().unique(),
  publicKey: text().notNull(),
  authSecret: text().notNull(),
  callOuts: column.flag(),
  unsafeAppliances: column.flag(),
  lastPushAt: column.moment().notNull().default(0),
  trouble: column.text(),
});

/** A visit that has changed for one engineer. It holds enough of the job to name one that has since been deleted. */
export interface VisitTopic {
  kind: 'visit';
  id: number;
  job: Pick<WorkReport, 'id' | 'customerId' | 'typeOfWork' | 'urgent'>;
  /** Null if it was not in their diary. */
  was: Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'> | null;
}

export type PushTopic = VisitTopic | { kind: 'call-out' | 'unsafe'; id: number };

/** A row says what to look at, and the words are written as it goes. It is deleted once it has been tried. */
export const pushes = sqliteTable(
  'pushes',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    deviceId: integer()
      .notNull()
      .references(() => pushSubscriptions.deviceId, { onDelete: 'cascade' }),
    topics: text({ mode: 'json' }).$type<PushTopic[]>().notNull(),
    ...queueColumns(),
  },
  (table) => [
    index('pushes_in_order').on(table.state, table.priority, table.id),
    index('pushes_by_device').on(table.deviceId),
  ],
);
