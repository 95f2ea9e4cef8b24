import { completeReminderOperation } from '@pilotlight/sync-protocol/operations/reminders';
import type { ListedReminder } from '@pilotlight/sync-protocol/records/reminder';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Dashboard } from '@pilotlight/sync-protocol/wire/lookups';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';
import { queueWork, work } from './work.ts';

export function useKeyStats(): OfficeQuery<Dashboard> {
  return useOfficeQuery('/api/dashboard', (reply: Dashboard) => reply);
}

/** Saved on the device first, so it needs no connection. */
export function queueReminderComplete(reminder: ListedReminder): Promise<void> {
  return queueWork([
    work({
      definition: completeReminderOperation,
      args: { uid: reminder.uid, reminder: reminder.reminder },
      label: { customer: fullName(reminder), address: '', date: reminder.date },
    }),
  ]);
}
