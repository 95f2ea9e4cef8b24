import type { Message, MessageKind, MessageState } from '@pilotlight/sync-protocol/records/message';
import { messageRest } from '@pilotlight/sync-protocol/wire/messages';
import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, eq, inArray, ne, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { messageKind } from '../../store/message-records.ts';
import { readMeta } from '../../store/meta.ts';
import { userKind } from '../../store/records.ts';
import { messages, messageTopics } from '../../store/tables/messages.ts';
import { GONE_OR_GOING } from '../../store/tables/queue.ts';
import { payerDetails } from '../invoices/parties.ts';
import type { Slice } from '../paging.ts';
import { readPause } from '../queue/queries.ts';
import { isOutdated } from './letters/booking.ts';
import { recordIn } from './letters/letter.ts';
import type { Matter, Topic } from './letters/letter.ts';

export type MessageRow = typeof messages.$inferSelect;

export const EMAIL = 'email';
export const HELD_SINCE = 'email-held-since';

export const NEEDS_ATTENTION = sql`${messages.state} in ('failed', 'unsure') and not ${messages.dismissed}`;

const selectTopics = prepared((db) => {
  const { customerId, recordId, dueKind, dueDate } = messageTopics;
  return db
    .select({ customerId, recordId, dueKind, dueDate })
    .from(messageTopics)
    .where(eq(messageTopics.messageId, sql.placeholder('id')))
    .orderBy(messageTopics.id)
    .prepare();
});

export function matterOf(
  db: Db,
  { id, kind, customerId, accountId, periodFrom, periodTo }: MessageRow,
): Matter {
  return { kind, customerId, accountId, periodFrom, periodTo, topics: selectTopics(db).all({ id }) };
}

export function shownState({ state }: Pick<MessageRow, 'state'>): MessageState {
  return state === 'sending' ? 'queued' : state;
}

export function hasBecomeUntrue(db: Db, row: MessageRow): boolean {
  const { told } = row.source;
  const hasGone = row.state === 'sent' || row.state === 'unsure';
  return hasGone && told !== undefined && isOutdated(db, recordIn(matterOf(db, row)), told);
}

export function readMessage(db: Db, id: number): Message {
  const row = messageKind.get(db, id);
  return {
    ...row,
    state: shownState(row),
    name: payerDetails(db, row).payerName,
    sentBy: userKind.find(db, row.authorId ?? 0)?.name ?? '',
    isOutdated: hasBecomeUntrue(db, row),
    needsAttention: (row.state === 'failed' || row.state === 'unsure') && !row.dismissed,
  };
}

function withTopic(db: Db, matches: SQL): SQL {
  return inArray(messages.id, db.select({ id: messageTopics.messageId }).from(messageTopics).where(matches));
}

/** Those of one kind, to the same customer or account, that begin with the same record. Newest first. */
export function messagesAbout(db: Db, { kind, customerId, accountId, topics }: Matter): MessageRow[] {
  const recordId = topics[0]?.recordId;
  const matches = and(
    eq(messages.kind, kind),
    sql`${messages.customerId} is ${customerId} and ${messages.accountId} is ${accountId}`,
    recordId ? withTopic(db, eq(messageTopics.recordId, recordId)) : undefined,
  );
  return db.select().from(messages).where(matches).orderBy(desc(messages.id)).all();
}

const selectFailures = prepared((db) => {
  const [kind, customerId, accountId] = ['kind', 'customerId', 'accountId'].map((name) =>
    sql.placeholder(name),
  );
  const isTheirs = sql`${messages.customerId} is ${customerId} and ${messages.accountId} is ${accountId}`;
  return db
    .select()
    .from(messages)
    .where(and(isTheirs, sql`${messages.kind} = ${kind}`, NEEDS_ATTENTION))
    .prepare();
});

export function failuresTo(db: Db, { kind, customerId, accountId }: Matter): MessageRow[] {
  return selectFailures(db).all({ kind, customerId, accountId });
}

/** Whether the later of two messages to the same people says all that the earlier did. */
export function takesPlaceOf(later: Matter, earlier: Matter): boolean {
  const key = ({ customerId, recordId, dueKind }: Topic): string => `${customerId} ${recordId} ${dueKind}`;
  const said = new Set(later.topics.map(key));
  return later.periodFrom === earlier.periodFrom && earlier.topics.every((topic) => said.has(key(topic)));
}

export function latestAbout(db: Db, matter: Matter): MessageRow | undefined {
  return messagesAbout(db, matter).find(({ state }) => GONE_OR_GOING.includes(state));
}

export interface MessageQuery {
  slice: Slice;
  customerId?: number;
  accountId?: number;
  kinds?: MessageKind[];
  /** With `kinds`, since its meaning depends on them. */
  recordId?: number;
  state?: MessageState;
  needsAttention?: boolean;
  withWithdrawn?: boolean;
  sortDesc?: boolean;
}

function countMessages(db: Db, matches: SQL | undefined): number {
  return db.select({ total: count() }).from(messages).where(matches).get()?.total ?? 0;
}

function inState(state: MessageState): SQL {
  return inArray(messages.state, state === 'queued' ? ['queued', 'sending'] : [state]);
}

export function messagePage(db: Db, query: MessageQuery): [Rest<Message>[], number] {
  const { slice, customerId, accountId, kinds, recordId, state, needsAttention } = query;
  const matches = and(
    customerId === undefined
      ? undefined
      : or(eq(messages.customerId, customerId), withTopic(db, eq(messageTopics.customerId, customerId))),
    accountId === undefined ? undefined : eq(messages.accountId, accountId),
    kinds && inArray(messages.kind, kinds),
    recordId === undefined ? undefined : withTopic(db, eq(messageTopics.recordId, recordId)),
    state ? inState(state) : query.withWithdrawn ? undefined : ne(messages.state, 'withdrawn'),
    needsAttention === undefined
      ? undefined
      : needsAttention
        ? NEEDS_ATTENTION
        : sql`not (${NEEDS_ATTENTION})`,
  );
  const page = db
    .select({ id: messages.id })
    .from(messages)
    .where(matches)
    .orderBy(query.sortDesc ? desc(messages.id) : messages.id)
    .limit(slice.limit)
    .offset(slice.offset)
    .all();
  return [page.map(({ id }) => messageRest.write(readMessage(db, id))), countMessages(db, matches)];
}

export function heldSince(db: Db): number | null {
  const since = readMeta(db, HELD_SINCE);
  return since === undefined ? null : Number(since);
}

export function sendingStatus(db: Db, carrier: Pick<SendingStatus, 'route' | 'from'>): SendingStatus {
  const queued = countMessages(db, inState('queued'));
  return {
    ...carrier,
    heldSince: heldSince(db),
    trouble: queued > 0 ? readPause(db, EMAIL).trouble : '',
    queued,
    held: countMessages(db, inState('held')),
    needsAttention: countMessages(db, NEEDS_ATTENTION),
  };
}
