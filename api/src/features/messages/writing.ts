import type { Wording } from '@pilotlight/sync-protocol/records/message';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { fillBlanks } from '@pilotlight/sync-protocol/rules/message-wording';
import { Problem } from '../../platform/problem.ts';
import { addressOnRecord, draftFrom } from './drafts.ts';
import type { Draft } from './drafts.ts';
import { LETTERS } from './letters/catalogue.ts';
import { cannotSend } from './letters/letter.ts';
import type { AsOf, Matter } from './letters/letter.ts';
import { matterOf } from './queries.ts';
import type { MessageRow } from './queries.ts';

export type Written = Wording &
  Pick<MessageRow, 'to' | 'recordEmail' | 'attachments' | 'source'> &
  Pick<Matter, 'topics'>;

/** All that goes into a message, as things stand. It throws a `Problem` if the message should not go. */
export function draftOf(asOf: AsOf, matter: Matter): Draft {
  return draftFrom(asOf.db, matter, LETTERS[matter.kind].facts(asOf, matter));
}

function keptWords(row: MessageRow, seen: Draft['blanks'], { blanks }: Draft): Wording {
  const words = `${row.subject}\n${row.text}`;
  const untrue = Object.entries(seen).find(
    ([name, was]) => was && was !== blanks[name] && words.includes(was),
  );
  if (untrue)
    throw cannotSend(`It says "${untrue[1]}", which has changed since. Write a new one from its own page.`);
  return { subject: row.subject, text: row.text };
}

/** A queued message as it should go now. One that was for the record's address follows a change to that. */
export function rewritten(asOf: AsOf, row: MessageRow): Written {
  const draft = draftOf(asOf, matterOf(asOf.db, row));
  const { recordEmail, attachments, topics } = draft;
  const isForRecord = row.to === emailAddresses(row.recordEmail).join(', ');
  const source = { ...row.source, told: draft.told };
  const words =
    'wording' in source ? fillBlanks(source.wording, draft.blanks) : keptWords(row, source.edited, draft);
  return {
    ...words,
    to: isForRecord ? addressOnRecord(draft) : row.to,
    recordEmail,
    attachments,
    topics,
    source,
  };
}

export function rewrittenOrStopped(asOf: AsOf, row: MessageRow): Written | Problem {
  try {
    return rewritten(asOf, row);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
