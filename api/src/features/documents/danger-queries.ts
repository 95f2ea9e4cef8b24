import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { describeDanger, unwarnedDangers } from '@pilotlight/sync-protocol/rules/dangers';
import type { Danger } from '@pilotlight/sync-protocol/rules/dangers';
import { dangerRest } from '@pilotlight/sync-protocol/wire/documents';
import type { ListedDanger } from '@pilotlight/sync-protocol/wire/documents';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { applianceKind, customerKind, userKind } from '../../store/records.ts';
import { documents, FOUND_UNSAFE } from '../../store/tables/documents.ts';
import type { Slice } from '../paging.ts';
import { documentsOfCustomers } from './queries.ts';

function listed(db: Db, danger: Danger): Rest<ListedDanger> {
  const { record, check } = danger;
  const customer = customerKind.get(db, record.customerId);
  return dangerRest.write({
    ...record,
    applianceUid: check?.uid ?? null,
    danger: describeDanger(danger),
    defects: (check ?? record.details).defects,
    customerName: fullName(customer),
    address: oneLineAddress(customer),
    authorName: userKind.get(db, record.authorId).name,
  });
}

/** Newest first, with how many there are in all. */
export function dangerPage(db: Db, { limit, offset }: Slice): [Rest<ListedDanger>[], number] {
  const everUnsafe = db
    .selectDistinct({ id: documents.customerId })
    .from(documents)
    .where(and(FOUND_UNSAFE, notForgotten(documents.customerId)))
    .all();
  const dangers = everUnsafe
    .flatMap(({ id }) =>
      unwarnedDangers({
        documents: documentsOfCustomers(db, [id]),
        appliances: applianceKind.of(db, [id]),
      }).filter(({ record }) => record.customerId === id),
    )
    .toSorted((a, b) => b.record.date.localeCompare(a.record.date) || b.record.id - a.record.id);
  return [dangers.slice(offset, offset + limit).map((danger) => listed(db, danger)), dangers.length];
}
