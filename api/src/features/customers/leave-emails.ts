import type { Wording } from '@pilotlight/sync-protocol/records/message';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { fillBlanks, USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { messageKind } from '../../store/message-records.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { messageTopics } from '../../store/tables/messages.ts';
import type { Write } from '../../store/write.ts';
import { dueItems } from '../due/queries.ts';
import { draftFrom } from '../messages/drafts.ts';
import { emailsOfHome } from '../messages/home-queries.ts';
import type { Matter, Topic } from '../messages/letters/letter.ts';
import { reminderFacts } from '../messages/letters/reminder.ts';
import { matterOf } from '../messages/queries.ts';
import type { MessageRow } from '../messages/queries.ts';

// These go round the row helpers, which would copy each erased value into history.

/** Written afresh from the homes that are left, since the one that goes may have had another address then. */
function listOfTheRest(db: Db, row: MessageRow, rest: Matter): Wording {
  const today = dayAt(row.triedAt ?? row.queuedAt);
  const keys = rest.topics.flatMap(({ customerId, dueKind: kind, dueDate, recordId: applianceId }) =>
    customerId && kind && dueDate ? { customerId, kind, dueDate, applianceId } : [],
  );
  const items = dueItems(db, { keys, today }).map((item) => ({ ...item, accountId: row.accountId }));
  const wording = 'wording' in row.source ? row.source.wording : USUAL_WORDING[row.kind];
  return fillBlanks(wording, draftFrom(db, rest, reminderFacts(items, today)).blanks);
}

/** The debt is the account's, so its line stays without the address. */
function chaseWithout(db: Db, row: MessageRow, theirs: Topic[]): Wording {
  const places = theirs.map(({ recordId }) => invoiceKind.find(db, recordId ?? 0)?.parties?.property);
  const without = (words: string): string =>
    places.reduce((left: string, place) => left.replaceAll(` (${place})`, ''), words);
  return { subject: without(row.subject), text: without(row.text) };
}

function leaveList({ db }: Write, row: MessageRow, customerId: number): void {
  const matter = matterOf(db, row);
  const { theirs = [], rest = [] } = Object.groupBy(matter.topics, (topic) =>
    topic.customerId === customerId ? 'theirs' : 'rest',
  );
  const isTheirs = and(eq(messageTopics.messageId, row.id), eq(messageTopics.customerId, customerId));
  if (row.kind === 'chase') {
    messageKind.update(db, row.id, chaseWithout(db, row, theirs));
    db.update(messageTopics).set({ customerId: null }).where(isTheirs).run();
    return;
  }
  const attachments = row.attachments.filter(
    (attachment) => !theirs.some(({ recordId }) => 'id' in attachment && attachment.id === recordId),
  );
  const words = row.kind === 'homes-reminder' && listOfTheRest(db, row, { ...matter, topics: rest });
  messageKind.update(db, row.id, { ...words, attachments });
  db.delete(messageTopics).where(isTheirs).run();
}

/** Deletes the emails to or about one home, and takes it out of an account's lists, which still count for the rest. */
export function leaveEmails(write: Write, customerId: number): void {
  const { own, shared } = emailsOfHome(write.db, customerId);
  for (const { id } of own) messageKind.delete(write.db, id);
  for (const row of shared) leaveList(write, row, customerId);
  if (own.length + shared.length > 0) write.touched.addUnit('office');
}
