import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { rivalVersions, whyVoid } from '@pilotlight/sync-protocol/rules/voids';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { recordHistory } from '../../store/history.ts';
import { tellOffice } from '../../store/notices.ts';
import { documentKind } from '../../store/records.ts';
import { documentVoids } from '../../store/tables/documents.ts';
import type { Write } from '../../store/write.ts';
import { noteUncountedRecords } from '../due/uncounted-records.ts';
import { keepingDeadlines } from './deadline.ts';
import { customersOfDocument, issuedDocument } from './queries.ts';

/** Where a job has been moved, its documents are in two customers' packs. */
export function touchHolders(write: Write, { id, path }: { id: number; path: string }): void {
  for (const customerId of customersOfDocument(write.db, path))
    write.touched.addUnit(`customer:${customerId}`, { kind: documentKind.name, id });
}

function markVoid(write: Write, id: number, why: { reason: string } | { replacedBy: string }): void {
  const row = documentKind.get(write.db, id);
  write.db
    .insert(documentVoids)
    .values({ documentId: id, ...why, voidedAt: write.now })
    .run();
  const [field, to] = 'reason' in why ? ['voidReason', why.reason] : ['replacedBy', why.replacedBy];
  recordHistory(write, documentKind, { action: 'changed', row, changes: { [field]: { from: null, to } } });
  touchHolders(write, row);
}

/** Leaves one live version of a document that has just arrived, and tells the office if the sender had missed a void. */
export function settleVersions(write: Write, arrived: IssuedDocument, before: IssuedDocument[]): void {
  const { winner = arrived, losers } = rivalVersions(
    [...before.map(({ id }) => issuedDocument(write.db, id)), arrived],
    arrived,
  );
  for (const { id } of losers) markVoid(write, id, { replacedBy: winner.number });

  const withdrawn = before.find(({ uid, voidReason }) => uid === arrived.replacesUid && voidReason);
  const missed = [
    ...losers.map(({ number }) => `${number} replaced the same document, and is now void.`),
    ...(withdrawn ? [`It replaces ${withdrawn.number}, which was already void. ${whyVoid(withdrawn)}`] : []),
  ];
  const wasVoid = before.some(({ uid, replacedBy }) => uid === arrived.replacesUid && replacedBy);
  if (!wasVoid && losers.length === 0) return;
  tellOffice(write, arrived, {
    title: 'A void document was replaced',
    text: [`${winner.number} now stands.`, ...missed].join(' '),
  });
}

/** The office withdraws a document that should never have been issued. It is kept, and cannot be brought back. */
export function voidDocument(write: Write, id: number, reason: string): void {
  requireAccess(write.actor, 'admin');
  const document = issuedDocument(write.db, id);
  refuseForgotten(write.db, { customerId: document.customerId });
  if (document.replacedBy) throw new Problem('stale', `This is already void. ${whyVoid(document)}`);
  const customerIds = document.kind === 'gas-safety' ? [document.customerId] : [];
  keepingDeadlines(write, customerIds, () => markVoid(write, id, { reason }));
  noteUncountedRecords(write, [issuedDocument(write.db, id)]);
}
