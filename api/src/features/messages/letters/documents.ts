import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { CertificateState } from '@pilotlight/sync-protocol/wire/homes';
import { required } from '../../../platform/problem.ts';
import { safeName } from '../../../platform/safe-name.ts';
import type { Db } from '../../../store/database.ts';
import { refuseForgotten } from '../../../store/forgotten.ts';
import { accountKind, customerKind } from '../../../store/records.ts';
import { certifiedHomes } from '../../accounts/homes-certificates.ts';
import { documentWithPdf, issuedDocument } from '../../documents/queries.ts';
import { cannotSend, longDay, recordIn, requireStillTheirs, topicOf } from './letter.ts';
import type { Letter, Topic } from './letter.ts';

/** Microsoft Graph takes about 4 MB in a request, and a PDF is encoded twice on its way. */
export const MOST_ATTACHED_BYTES = 2_000_000;

const MOST_HOMES_NAMED = 5;

const WHY_LEFT_OUT: Record<Exclude<CertificateState, 'valid'>, string> = {
  none: 'no certificate',
  expired: 'a certificate that has expired',
  incomplete: 'an incomplete certificate',
  void: 'a void certificate',
};

function sendable(db: Db, id: number): IssuedDocument {
  const document = issuedDocument(db, id);
  refuseForgotten(db, { customerId: document.customerId });
  if (document.replacedBy) throw cannotSend(`${document.number} is void, and a void document is never sent.`);
  return document;
}

export const DOCUMENT: Letter = {
  scope({ db }, ask) {
    const { id, kind, customerId } = sendable(db, required(ask.id, 'id'));
    const { accountId } = customerKind.get(db, customerId);
    const occupant = { customerId, accountId: null };
    const both = [{ customerId, accountId }, occupant];
    // A job sheet is a note of the visit. The rest are the landlord's to keep.
    const recipients = accountId === null ? [occupant] : kind === 'job-sheet' ? both.toReversed() : both;
    return { recipients, topics: [[topicOf(customerId, id)]] };
  },
  facts({ db }, matter) {
    const { id, kind, number, date, fileName, customerId } = sendable(db, recordIn(matter));
    requireStillTheirs(db, customerId, matter.accountId);
    const address = addressOrName(customerKind.get(db, customerId));
    return {
      blanks: { document: DOCUMENT_TITLES[kind], number, date: longDay(date), address },
      attachments: [{ of: 'document', id, fileName }],
    };
  },
};

function inEmails(files: { topic: Topic; sizeBytes: number }[]): Topic[][] {
  const emails: Topic[][] = [];
  let room = 0;
  for (const { topic, sizeBytes } of files) {
    if (sizeBytes > room) {
      emails.push([]);
      room = MOST_ATTACHED_BYTES;
    }
    emails.at(-1)?.push(topic);
    room -= sizeBytes;
  }
  return emails;
}

export const CERTIFICATES: Letter = {
  scope({ db, today }, ask) {
    const accountId = accountKind.get(db, required(ask.accountId ?? undefined, 'accountId')).id;
    const homes = certifiedHomes(db, { accountId, ids: required(ask.homes, 'homes'), today });
    const files = homes.flatMap(({ id, certificate, certificateState }) =>
      certificate && certificateState === 'valid'
        ? { topic: topicOf(id, documentWithPdf(db, certificate.path).id), sizeBytes: certificate.sizeBytes }
        : [],
    );
    if (files.length === 0) throw cannotSend('None of these homes has a valid certificate.');
    const cautions = Object.entries(WHY_LEFT_OUT).flatMap(([state, why]) => {
      const left = homes.filter(({ certificateState }) => certificateState === state);
      const named = left.slice(0, MOST_HOMES_NAMED).map(({ address }) => address);
      const more = left.length > named.length ? [`and ${left.length - named.length} more`] : [];
      const count = counted(left.length, 'home is', 'homes are');
      return left.length > 0 ? `${count} left out, with ${why}: ${[...named, ...more].join('; ')}.` : [];
    });
    return { recipients: [{ customerId: null, accountId }], topics: inEmails(files), cautions };
  },
  facts: ({ db }, { topics, accountId }) => ({
    blanks: {},
    attachments: topics.map(({ customerId, recordId }) => {
      const { id, number, date } = sendable(db, recordId ?? 0);
      requireStillTheirs(db, customerId ?? 0, accountId);
      const address = addressOrName(customerKind.get(db, customerId ?? 0));
      return { of: 'document', id, fileName: `${safeName(address, 'Home')} - ${number} - ${date}.pdf` };
    }),
  }),
};
