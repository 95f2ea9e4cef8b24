import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { MessageKind, Wording } from '@pilotlight/sync-protocol/records/message';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Db } from '../../store/database.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { payerDetails } from '../invoices/parties.ts';
import { cannotSend } from './letters/letter.ts';
import type { Facts, Matter } from './letters/letter.ts';

export interface Draft extends Required<Omit<Facts, 'addressee' | 'told'>>, Pick<Facts, 'told'> {
  name: string;
  /** As the customer's or account's record has it. */
  recordEmail: string;
}

export function wordingFor(db: Db, kind: MessageKind): Wording {
  const own = firmKind.get(db, FIRM_ID).messageWording.find((wording) => wording.kind === kind);
  const { subject, text } = own ?? USUAL_WORDING[kind];
  return { subject, text };
}

/** Adds what every message has to the facts of its kind. */
export function draftFrom(db: Db, matter: Matter, facts: Facts): Draft {
  refuseForgotten(db, { customerId: payerOf(matter).customerId ?? undefined });
  const { payerName, payerEmail } = payerDetails(db, matter);
  const { name, email: recordEmail } = facts.addressee ?? { name: payerName, email: payerEmail };
  const { blanks, attachments = [], topics = matter.topics } = facts;
  const { name: firm, phone } = firmKind.get(db, FIRM_ID);
  const howToReply = `reply to this email${phone && ` or ring us on ${phone}`}`;
  return {
    name,
    recordEmail,
    attachments,
    topics,
    told: facts.told,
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
