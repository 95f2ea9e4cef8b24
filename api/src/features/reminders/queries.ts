import type { ListedReminder } from '@pilotlight/sync-protocol/records/reminder';
import { and, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { customers } from '../../store/tables/customers.ts';
import { reminders } from '../../store/tables/reminders.ts';

function listedReminders(db: Db, filter: SQL | undefined): ListedReminder[] {
  const { title, firstName, lastName } = customers;
  return db
    .select({ ...getTableColumns(reminders), title, firstName, lastName })
    .from(reminders)
    .innerJoin(customers, eq(customers.id, reminders.customerId))
    .where(filter)
    .orderBy(reminders.date, reminders.id)
    .all();
}

/** Everyone's, or one customer's, earliest first. */
export function openReminders(db: Db, customerId?: number): ListedReminder[] {
  const whose = customerId === undefined ? undefined : eq(reminders.customerId, customerId);
  return listedReminders(db, and(eq(reminders.complete, false), whose));
}

export function openReminderIds(db: Db): number[] {
  return db
    .select({ id: reminders.id })
    .from(reminders)
    .where(eq(reminders.complete, false))
    .values()
    .flat() as number[];
}

export function remindersWithIds(db: Db, ids: number[]): ListedReminder[] {
  return listedReminders(db, inArray(reminders.id, ids));
}

export function listedReminder(db: Db, id: number): ListedReminder {
  return found(listedReminders(db, eq(reminders.id, id))[0], `Reminder ${id}`);
}
