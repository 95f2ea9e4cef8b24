import { and, eq, ne } from 'drizzle-orm';
import { blanksFor } from '../../store/anonymous.ts';
import { CHILDREN_FIRST } from '../../store/contents.ts';
import { touch } from '../../store/history.ts';
import type { RecordTable } from '../../store/kinds.ts';
import { among } from '../../store/lists.ts';
import type { OwnedKind } from '../../store/owned.ts';
import { accountKind, applianceKind, documentKind, PACK_KINDS, workReportKind } from '../../store/records.ts';
import { coveredAppliances } from '../../store/tables/appliances.ts';
import { dateEntries } from '../../store/tables/date-entries.ts';
import { documentVoids } from '../../store/tables/documents.ts';
import { history } from '../../store/tables/history.ts';
import { merges } from '../../store/tables/merges.ts';
import { registrations } from '../../store/tables/registrations.ts';
import { deleteUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';
import { touchHolders } from '../documents/voiding.ts';
import type { Holdings } from './holdings.ts';

// These go round the row helpers, which would copy each erased value into history.

/** A void with no reason would read as one that was replaced. */
const ERASED_REASON = 'The reason has been erased.';

function eraseKind(write: Write, kind: OwnedKind<RecordTable>, ownerIds: number[]): void {
  const { db } = write;
  for (const row of kind.of(db, ownerIds)) {
    const blanks = blanksFor(db, kind.table, row);
    if (!blanks) {
      kind.delete(db, row.id);
      if (typeof row.path === 'string') deleteUpload(write, row.path);
    } else if (Object.entries(blanks).some(([name, blank]) => row[name] !== blank))
      kind.update(db, row.id, { ...blanks, version: row.version + 1 });
  }
}

/** Deletes whatever hangs under the customer or their jobs, unless it stays as figures. */
export function eraseRecords(write: Write, { customer, jobIds }: Holdings): void {
  const { db } = write;
  db.delete(dateEntries).where(eq(dateEntries.customerId, customer.id)).run();
  const onTheirAppliances = among(coveredAppliances.applianceId, applianceKind.idsUnder(db, customer.id));
  for (const tick of db.delete(coveredAppliances).where(onTheirAppliances).returning().all())
    touch(write, PACK_KINDS.coveredAppliances.belongs(tick));
  for (const kind of CHILDREN_FIRST)
    eraseKind(write, kind, kind.under === 'customerId' ? [customer.id] : jobIds);
  for (const id of jobIds) workReportKind.update(db, id, { partsOnOrder: false });
}

export function eraseAccounts({ db }: Write, { accounts }: Holdings): void {
  for (const { id, ids } of accounts.filter(({ isErased }) => isErased)) {
    accountKind.delete(db, id);
    db.delete(history).where(among(history.accountId, ids)).run();
    db.delete(merges)
      .where(and(eq(merges.kind, 'account'), eq(merges.intoId, id)))
      .run();
  }
}

/** The database allows it only once the customer is marked as forgotten. */
export function eraseDocuments(write: Write, { customer, expiredIds }: Holdings): void {
  const { db } = write;
  const all = documentKind.of(db, [customer.id]);
  for (const document of all) touchHolders(write, document);
  const hasReason = and(
    among(
      documentVoids.documentId,
      all.map(({ id }) => id),
    ),
    ne(documentVoids.reason, ''),
  );
  db.update(documentVoids).set({ reason: ERASED_REASON }).where(hasReason).run();

  db.delete(documentVoids).where(among(documentVoids.documentId, expiredIds)).run();
  db.delete(registrations).where(among(registrations.documentId, expiredIds)).run();
  for (const { id, path } of documentKind.withIds(db, expiredIds)) {
    documentKind.delete(db, id);
    deleteUpload(write, path);
  }
}
