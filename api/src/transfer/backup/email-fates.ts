import { MESSAGE_KINDS } from '@pilotlight/sync-protocol/records/message';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import { gte, or } from 'drizzle-orm';
import * as z from 'zod';
import { wordingFor } from '../../features/messages/drafts.ts';
import type { Topic } from '../../features/messages/letters/letter.ts';
import { matterOf } from '../../features/messages/queries.ts';
import type { MessageRow } from '../../features/messages/queries.ts';
import { PRIORITY, storeTopics } from '../../features/messages/queueing.ts';
import type { Db } from '../../store/database.ts';
import { isForgotten } from '../../store/forgotten.ts';
import type { RecordKind, RecordTable } from '../../store/kinds.ts';
import { survivingUid } from '../../store/merges.ts';
import { messageKind } from '../../store/message-records.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { accountKind, applianceKind, customerKind, userKind } from '../../store/records.ts';
import { messages } from '../../store/tables/messages.ts';
import { QUEUE_STATES } from '../../store/tables/queue.ts';
import type { QueueState } from '../../store/tables/queue.ts';
import type { Write } from '../../store/write.ts';

const uid = z.string().nullable();

/** What became of an email, with none of its words. It names records by uid, since a restore gives their ids out again. */
export const fateSchema = z.object({
  uid: z.string(),
  version: z.int(),
  kind: z.enum(MESSAGE_KINDS),
  state: z.enum(QUEUE_STATES),
  dismissed: z.boolean(),
  queuedAt: z.int(),
  triedAt: z.int().nullable(),
  author: uid,
  customer: uid,
  account: uid,
  /** Only a reminder's or a chase's, since nothing sends the other kinds a second time by itself. */
  topics: z.array(
    z.object({
      home: uid,
      record: uid,
      dueKind: z.enum(DUE_KINDS).nullable(),
      dueDate: z.string().nullable(),
    }),
  ),
});

export type Fate = z.infer<typeof fateSchema>;

const WAITING: QueueState[] = ['queued', 'held'];
const WORDS_LOST = 'This was written after the backup that has been restored, so its words are lost.';
const REASON_LOST = 'That was after the backup that has been restored, so the reason is lost.';

const recordKindOf = ({ kind }: Pick<Fate, 'kind'>): RecordKind<RecordTable> =>
  kind === 'chase' ? invoiceKind : applianceKind;

export function fateOf(db: Db, row: MessageRow): Fate {
  const uidOf = (kind: RecordKind<RecordTable>, id: number | null): string | null =>
    id === null ? null : (kind.find(db, id)?.uid ?? null);
  const topics = row.priority === PRIORITY.bulk ? matterOf(db, row).topics : [];
  // Parsing drops every other column.
  return fateSchema.parse({
    ...row,
    author: uidOf(userKind, row.authorId),
    customer: uidOf(customerKind, row.customerId),
    account: uidOf(accountKind, row.accountId),
    topics: topics.map((topic) => ({
      ...topic,
      home: uidOf(customerKind, topic.customerId),
      record: uidOf(recordKindOf(row), topic.recordId),
    })),
  });
}

export function fatesIn(db: Db, since: number): Fate[] {
  return db
    .select()
    .from(messages)
    .where(or(gte(messages.queuedAt, since), gte(messages.triedAt, since)))
    .all()
    .map((row) => fateOf(db, row));
}

type Progress = Pick<Fate, 'version' | 'triedAt' | 'state'>;

/** Each thing that a person does raises the version. Within one, each try ends in a further wait or in an outcome. */
function compareProgress(a: Progress, b: Progress): number {
  const step = ({ state }: Progress): number => (state === 'sending' ? 0 : WAITING.includes(state) ? 1 : 2);
  return a.version - b.version || (a.triedAt ?? 0) - (b.triedAt ?? 0) || step(a) - step(b);
}

/** The last that is known of each email. */
export function latestFates(fates: Fate[]): Fate[] {
  return [...new Map(fates.toSorted(compareProgress).map((fate) => [fate.uid, fate])).values()];
}

/** Undefined when none of what it was about is on record here, or its customer has been forgotten. */
function placed(
  db: Db,
  fate: Fate,
): (Pick<MessageRow, 'customerId' | 'accountId'> & { topics: Topic[] }) | undefined {
  const idOf = (kind: RecordKind<RecordTable>, known: string | null): number | null =>
    known === null ? null : (kind.findByUid(db, survivingUid(db, known))?.id ?? null);
  const homeOf = (known: string | null): number | null => {
    const customerId = idOf(customerKind, known);
    return customerId === null || isForgotten(db, { customerId }) ? null : customerId;
  };
  const [customerId, accountId] = [homeOf(fate.customer), idOf(accountKind, fate.account)];
  const topics = fate.topics
    .map(({ home, record, ...due }) => ({
      ...due,
      customerId: homeOf(home),
      recordId: idOf(recordKindOf(fate), record),
    }))
    .filter((topic) => (fate.kind === 'chase' ? topic.recordId : topic.customerId) !== null);
  return (customerId ?? accountId) === null || topics.length === 0
    ? undefined
    : { customerId, accountId, topics };
}

/** Those that have left the queue, of which this database has yet to hear. */
export function newsTo(db: Db, fates: Fate[]): Fate[] {
  return latestFates(fates).filter((fate) => {
    if (WAITING.includes(fate.state)) return false;
    const row = messageKind.findByUid(db, fate.uid);
    return row ? row.state !== 'sent' && compareProgress(fate, row) > 0 : placed(db, fate) !== undefined;
  });
}

function learnFate(write: Write, fate: Fate): void {
  const { db } = write;
  const { version, kind, dismissed, queuedAt, triedAt } = fate;
  const state = fate.state === 'sending' ? 'unsure' : fate.state;
  const outcome = {
    version,
    state,
    dismissed,
    queuedAt,
    triedAt,
    reason: state === 'sent' ? '' : REASON_LOST,
  };
  const row = messageKind.findByUid(db, fate.uid);
  if (row) return messageKind.update(db, row.id, outcome);

  const place = placed(db, fate);
  if (!place) return;
  const { id } = messageKind.insert(db, {
    ...outcome,
    ...place,
    uid: fate.uid,
    kind,
    priority: PRIORITY.bulk,
    authorId: userKind.findByUid(db, fate.author ?? '')?.id,
    subject: USUAL_WORDING[kind].title,
    text: WORDS_LOST,
    attachments: [],
    source: { wording: wordingFor(db, kind) },
  });
  storeTopics(write, id, place.topics);
}

/** An email that is here takes its later state. A reminder or chase that is not comes back without its words, to be counted. */
export function learnFates(write: Write, fates: Fate[]): void {
  for (const fate of newsTo(write.db, fates)) learnFate(write, fate);
}
