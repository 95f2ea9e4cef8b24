import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { REST_DAYS } from '@pilotlight/sync-protocol/wire/bulk-mail';
import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import { messageKind } from '../../store/message-records.ts';
import { updateRow } from '../../store/rows.ts';
import { messages, messageTopics } from '../../store/tables/messages.ts';
import type { Write } from '../../store/write.ts';
import { pastReminders, wentSince } from '../messages/past-queries.ts';
import { matterOf } from '../messages/queries.ts';
import type { Pair } from './combine.ts';

/** Only a reminder's topic has a kind of due work, and its record is then an appliance. */
export function followFoldedAppliance({ db }: Write, { kept, gone }: Pair<{ id: number }>): void {
  db.update(messageTopics)
    .set({ recordId: kept.id })
    .where(and(isNotNull(messageTopics.dueKind), eq(messageTopics.recordId, gone.id)))
    .run();
}

/** Each record may have had its own reminder of the same work. Of those that are waiting, the later gives way. */
export function dropRepeatedReminders(write: Write, customerId: number): void {
  const { db, today } = write;
  const waiting = db
    .select({ topic: messageTopics, row: messages })
    .from(messageTopics)
    .innerJoin(messages, eq(messages.id, messageTopics.messageId))
    .where(and(eq(messageTopics.customerId, customerId), inArray(messages.state, ['queued', 'held'])))
    .orderBy(desc(messages.id))
    .all();
  for (const { topic, row } of waiting) {
    if (!topic.dueKind) continue;
    const due = { customerId, kind: topic.dueKind, applianceId: topic.recordId };
    const alike = pastReminders(db, [customerId])(due).filter(
      (past) => past.dueDate === topic.dueDate && wentSince([past], addDays(today, 1 - REST_DAYS.reminder)),
    );
    if (alike.length < 2) continue;
    if (matterOf(db, row).topics.length > 1)
      db.delete(messageTopics).where(eq(messageTopics.id, topic.id)).run();
    else {
      messageKind.update(db, row.id, { reason: 'Two records were merged, and the other had this reminder.' });
      updateRow(write, messageKind, row, { state: 'withdrawn' });
    }
  }
}
