import type { MessageKind } from '@pilotlight/sync-protocol/records/message';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { and, desc, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { messages, messageTopics } from '../../store/tables/messages.ts';
import { GONE_OR_GOING } from '../../store/tables/queue.ts';
import type { QueueState } from '../../store/tables/queue.ts';

// Who has been reminded or chased is read from the messages themselves, and stored nowhere else.

/** A reminder of one due row, or a chase for one invoice. */
export interface Past {
  state: QueueState;
  /** When it went, or else when it was queued. */
  day: Day;
  dueDate: Day | null;
}

function selectPast(by: SQLiteColumn, kinds: MessageKind[]) {
  const { state, queuedAt, triedAt } = messages;
  return prepared((db) =>
    db
      .select({ ...getTableColumns(messageTopics), state, queuedAt, triedAt })
      .from(messageTopics)
      .crossJoin(messages)
      .where(
        and(inJsonList(by, 'ids'), eq(messages.id, messageTopics.messageId), inArray(messages.kind, kinds)),
      )
      .orderBy(desc(queuedAt), desc(messages.id))
      .prepare(),
  );
}

const selectReminders = selectPast(messageTopics.customerId, ['reminder', 'homes-reminder']);
const selectChases = selectPast(messageTopics.recordId, ['chase']);

function asPast({
  state,
  queuedAt,
  triedAt,
  dueDate,
}: Omit<Past, 'day'> & { queuedAt: number; triedAt: number | null }): Past {
  return { state, dueDate, day: dayAt(Math.max(queuedAt, triedAt ?? 0)) };
}

/** Gives a way to look up the reminders of each of these customers' due rows, newest first and in any state. */
export function pastReminders(
  db: Db,
  customerIds: number[],
): (row: Pick<DueItem, 'customerId' | 'kind' | 'applianceId'>) => Past[] {
  const rows = selectReminders(db).all({ ids: JSON.stringify(customerIds) });
  const byCustomer = Map.groupBy(rows, ({ customerId }) => customerId);
  return ({ customerId, kind, applianceId }) =>
    (byCustomer.get(customerId) ?? [])
      // A boiler that is put on record is the one that they were reminded of before it was.
      .filter(
        ({ dueKind, recordId }) =>
          dueKind === kind && (recordId ?? applianceId) === (applianceId ?? recordId),
      )
      .map(asPast);
}

export function pastChases(db: Db, invoiceIds: number[]): (invoiceId: number) => Past[] {
  const byInvoice = Map.groupBy(
    selectChases(db).all({ ids: JSON.stringify(invoiceIds) }),
    ({ recordId }) => recordId,
  );
  return (invoiceId) => (byInvoice.get(invoiceId) ?? []).map(asPast);
}

export function latestGoing(past: Past[]): Past | undefined {
  return past.find(({ state }) => GONE_OR_GOING.includes(state));
}

/** One that is still waiting counts however long it has waited. */
export function wentSince(past: Past[], since: Day): boolean {
  const latest = latestGoing(past);
  return latest !== undefined && (latest.day >= since || !['sent', 'unsure'].includes(latest.state));
}
