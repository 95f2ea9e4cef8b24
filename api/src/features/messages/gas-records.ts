import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { isForgotten } from '../../store/forgotten.ts';
import { customerKind, documentKind, firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { isNews } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { issuedDocument } from '../documents/queries.ts';
import { topicOf } from './letters/letter.ts';
import type { Matter } from './letters/letter.ts';
import { PRIORITY, queueMessage } from './queueing.ts';
import { draftOf } from './writing.ts';

/** If Settings says to. It never refuses, since that would park an engineer's work. */
export function sendArrivedRecord(write: Write, uid: string): void {
  const { db, store } = write;
  if (!store.sendsEmail || !isNews(write) || !firmKind.get(db, FIRM_ID).sendGasRecords) return;
  const { id, kind, customerId, replacedBy } = issuedDocument(db, documentKind.getByUid(db, uid).id);
  const { accountId } = customerKind.get(db, customerId);
  if (kind !== 'gas-safety' || replacedBy || accountId === null || isForgotten(db, { customerId })) return;

  const topics = [topicOf(customerId, id)];
  const matter: Matter = {
    kind: 'document',
    customerId,
    accountId,
    periodFrom: null,
    periodTo: null,
    topics,
  };
  const draft = draftOf(write, matter);
  // With no address it is queued all the same, and so fails where the office will see it.
  const to = emailAddresses(draft.recordEmail).join(', ');
  queueMessage(write, { matter, draft, to, priority: PRIORITY.single, isAutomatic: true });
}
