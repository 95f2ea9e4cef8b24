import { eq, inArray, or } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { messages, messageTopics } from '../../store/tables/messages.ts';
import { matterOf } from './queries.ts';
import type { MessageRow } from './queries.ts';

export interface HomeEmails {
  /** To the customer, or to their landlord about this home alone. */
  own: MessageRow[];
  /** To an account, about other homes too or about its own debt. */
  shared: MessageRow[];
}

export function emailsOfHome(db: Db, customerId: number): HomeEmails {
  const naming = db
    .select({ id: messageTopics.messageId })
    .from(messageTopics)
    .where(eq(messageTopics.customerId, customerId));
  const rows = db
    .select()
    .from(messages)
    .where(or(eq(messages.customerId, customerId), inArray(messages.id, naming)))
    .orderBy(messages.id)
    .all();
  const isShared = (row: MessageRow): boolean =>
    row.customerId !== customerId &&
    (row.kind === 'chase' || matterOf(db, row).topics.some((topic) => topic.customerId !== customerId));
  const { own = [], shared = [] } = Object.groupBy(rows, (row) => (isShared(row) ? 'shared' : 'own'));
  return { own, shared };
}
