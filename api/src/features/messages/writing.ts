import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { MessageKind, Wording } from '@pilotlight/sync-protocol/records/message';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { fillBlanks, USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Db } from '../../store/database.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { payerDetails } from '../invoices/parties.ts';
import { LETTERS } from './letters/catalogue.ts';
import { cannotSend } from './letters/letter.ts';
import type { AsOf, Facts, Matter } from './letters/letter.ts';
import { matterOf } from './queries.ts';
import type { MessageRow } from './queries.ts';

export interface Draft extends Required<Facts> {
  name: string;
  /** As the customer's or account's record has it. */
  recordEmail: string;
}

export type Written = Wording &
  Pick<MessageRow, 'to' | 'recordEmail' | 'attachments'> &
  Pick<Matter, 'topics'>;

export function wordingFor(db: Db, kind: MessageKind): Wording {
  const own = firmKind.get(db, FIRM_ID).messageWording.find((wording) => wording.kind === kind);
  const { subject, text } = own ?? USUAL_WORDING[kind];
  return { subject, text };
}

/** All that goes into a message, as things stand. It throws a `Problem` if the message should not go. */
export function draftOf(asOf: AsOf, matter: Matter): Draft {
  const { db } = asOf;
  refuseForgotten(db, { customerId: payerOf(matter).customerId ?? undefined });
  const { payerName: name, payerEmail: recordEmail } = payerDetails(db, matter);
  const { blanks, attachments = [], topics = matter.topics } = LETTERS[matter.kind].facts(asOf, matter);
  const { name: firm, phone } = firmKind.get(db, FIRM_ID);
  const howToReply = `reply to this email${phone && ` or ring us on ${phone}`}`;
  return {
    name,
    recordEmail,
    attachments,
    topics,
    blanks: { name: name || 'customer', firm, phone, 'how to reply': howToReply, ...blanks },
  };
}

export function addressOnRecord({ name, recordEmail }: Draft): string {
  const addresses = emailAddresses(recordEmail);
  if (addresses.length > 0) return addresses.join(', ');
  const who = name || 'This account';
  throw cannotSend(
    recordEmail ? `${who} has "${recordEmail}" for an email address.` : `${who} has no email address.`,
  );
}

function keptWords(row: MessageRow, seen: Draft['blanks'], { blanks }: Draft): Wording {
  const words = `${row.subject}\n${row.text}`;
  const untrue = Object.entries(seen).find(
    ([name, was]) => was && was !== blanks[name] && words.includes(was),
  );
  if (untrue) throw cannotSend(`It says "${untrue[1]}", which has changed since. Write it again.`);
  return { subject: row.subject, text: row.text };
}

/** A queued message as it should go now. One that was for the record's address follows a change to that. */
export function rewritten(asOf: AsOf, row: MessageRow): Written {
  const draft = draftOf(asOf, matterOf(asOf.db, row));
  const { recordEmail, attachments, topics } = draft;
  const isForRecord = row.to === emailAddresses(row.recordEmail).join(', ');
  const { source } = row;
  const words =
    'wording' in source ? fillBlanks(source.wording, draft.blanks) : keptWords(row, source.edited, draft);
  return { ...words, to: isForRecord ? addressOnRecord(draft) : row.to, recordEmail, attachments, topics };
}
