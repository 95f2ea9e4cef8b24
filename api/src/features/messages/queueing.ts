import type { Wording } from '@pilotlight/sync-protocol/records/message';
import { emailAddresses, MOST_ADDRESSES } from '@pilotlight/sync-protocol/rules/email-addresses';
import { fillBlanks, oneLine } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Ask, MessageEdit } from '@pilotlight/sync-protocol/wire/messages';
import { eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import { directInsert } from '../../store/direct.ts';
import { messageKind } from '../../store/message-records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import { messageTopics } from '../../store/tables/messages.ts';
import type { Source } from '../../store/tables/messages.ts';
import type { Write } from '../../store/write.ts';
import { sendQuote } from '../quotes/send.ts';
import { addressOnRecord, wordingFor } from './drafts.ts';
import type { Draft } from './drafts.ts';
import type { Matter, Topic } from './letters/letter.ts';
import { planFor } from './preview.ts';
import { failuresTo, heldSince, matterOf, messagesAbout, takesPlaceOf } from './queries.ts';
import type { MessageRow } from './queries.ts';
import type { Written } from './writing.ts';

/** Whatever somebody is waiting for goes ahead of reminders and chasing. */
export const PRIORITY = { single: 0, bulk: 1 };

/** The same email asked for again within this long is taken for a double click or a retry. */
const REPEAT_MS = 10 * 60_000;

const insertTopic = directInsert(messageTopics);

export function emailIsOff(): Problem {
  return new Problem('not-configured', 'Email is off. Set MAIL_FROM, with SMTP_URL or the GRAPH_ settings.');
}

export function requireEmail({ store }: Pick<Write, 'store'>): void {
  if (!store.sendsEmail) throw emailIsOff();
}

export function waitingState({ db }: Write): 'queued' | 'held' {
  return heldSince(db) === null ? 'queued' : 'held';
}

export function typedAddresses(typed: string): string {
  const addresses = emailAddresses(typed);
  if (addresses.length === 0)
    throw invalid({ to: `Must be an email address, or up to ${MOST_ADDRESSES} with commas between them` });
  return addresses.join(', ');
}

export function storeTopics({ db }: Write, messageId: number, topics: Topic[]): void {
  db.delete(messageTopics).where(eq(messageTopics.messageId, messageId)).run();
  for (const topic of topics) insertTopic(db, { ...topic, messageId });
}

export function storeWritten(write: Write, id: number, { topics, ...words }: Written): void {
  messageKind.update(write.db, id, words);
  storeTopics(write, id, topics);
}

interface NewMessage {
  matter: Matter;
  draft: Draft;
  priority: number;
  /** With blanks in it, or else with a person's own words. It defaults to the wording in Settings. */
  wording?: Wording;
  isEdited?: boolean;
  /** It defaults to the record's address. */
  to?: string;
  isAutomatic?: boolean;
}

function rowFor(write: Write, message: NewMessage): Omit<typeof messageKind.table.$inferInsert, 'uid'> {
  const { matter, draft, priority, wording = wordingFor(write.db, matter.kind), isEdited } = message;
  const source: Source = isEdited ? { edited: draft.blanks } : { wording };
  return {
    ...matter,
    ...(isEdited ? wording : fillBlanks(wording, draft.blanks)),
    source: { ...source, told: draft.told },
    priority,
    to: message.to ?? addressOnRecord(draft),
    recordEmail: draft.recordEmail,
    attachments: draft.attachments,
    state: waitingState(write),
    queuedAt: write.now,
    authorId: message.isAutomatic ? null : write.actor.id,
  };
}

/** A failure that is being put right needs no attention, and must not be sent again with the others. */
function dismissReplaced(write: Write, matter: Matter): void {
  for (const row of failuresTo(write.db, matter))
    if (takesPlaceOf(matter, matterOf(write.db, row)))
      updateRow(write, messageKind, row, { dismissed: true });
}

/** Every email starts here, in the transaction of the command that causes it. */
export function queueMessage(write: Write, message: NewMessage): MessageRow {
  dismissReplaced(write, { ...message.matter, topics: message.draft.topics });
  const row = insertRow(write, messageKind, rowFor(write, message));
  storeTopics(write, row.id, message.draft.topics);
  return row;
}

/** Some of its addresses were refused. They become a failure of their own, which can be sent again to them alone. */
export function splitRefused(write: Write, id: number, refused: string[]): void {
  const row = messageKind.find(write.db, id);
  if (!row) return;
  const missed = new Set(refused.map((address) => address.toLowerCase()));
  const reached = emailAddresses(row.to).filter((address) => !missed.has(address.toLowerCase()));
  messageKind.update(write.db, id, { to: reached.join(', '), reason: '' });
  const failure = insertRow(write, messageKind, {
    ...row,
    id: undefined,
    uid: undefined,
    to: refused.join(', '),
    state: 'failed',
  });
  storeTopics(write, failure.id, matterOf(write.db, row).topics);
}

function repeated(write: Write, message: NewMessage, isDeliberate: boolean): MessageRow | undefined {
  const { to, subject, text, attachments } = rowFor(write, message);
  const isSame = (row: MessageRow): boolean =>
    JSON.stringify([row.to, row.subject, row.text, row.attachments]) ===
    JSON.stringify([to, subject, text, attachments]);
  const isRecent = ({ state, triedAt }: MessageRow): boolean =>
    (state === 'sent' || state === 'unsure') && !isDeliberate && write.now - (triedAt ?? 0) < REPEAT_MS;
  return messagesAbout(write.db, message.matter).find(
    (row) => isSame(row) && (['queued', 'held', 'sending'].includes(row.state) || isRecent(row)),
  );
}

/**
 * Queues what a person asked for, and gives each email's id. A draft quote is numbered and frozen with it.
 * `isDeliberate` says that the caller tells its own repeats apart, with an Idempotency-Key.
 */
export function sendAsked(write: Write, ask: Ask & MessageEdit, isDeliberate: boolean): number[] {
  requireAccess(write.actor, 'admin');
  requireEmail(write);
  const { emails, preview } = planFor(write, ask);
  if (ask.stamp && ask.stamp !== preview.stamp)
    throw new Problem(
      'stale',
      'What this is about has changed since the preview. Check it, and send it again.',
    );
  if (ask.kind === 'quote') sendQuote(write, ask.id ?? 0);

  const typed = { subject: oneLine(ask.subject ?? preview.subject), text: ask.text ?? preview.text };
  const isEdited = typed.subject !== preview.subject || typed.text !== preview.text;
  const { subject, text } = isEdited ? typed : wordingFor(write.db, ask.kind);
  const to = ask.to === undefined ? undefined : typedAddresses(ask.to);
  return emails.map((email, index) => {
    const part = emails.length > 1 ? ` (${index + 1} of ${emails.length})` : '';
    const message = {
      ...email,
      to,
      isEdited,
      wording: { subject: subject + part, text },
      priority: PRIORITY.single,
    };
    return (repeated(write, message, isDeliberate) ?? queueMessage(write, message)).id;
  });
}
