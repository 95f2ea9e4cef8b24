import type { MergedUid } from '@pilotlight/sync-protocol/rules/after-merges';
import { and, eq } from 'drizzle-orm';
import { prepared } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import { inJsonList } from '../store/lists.ts';
import { appliances } from '../store/tables/appliances.ts';
import { customers } from '../store/tables/customers.ts';
import { merges } from '../store/tables/merges.ts';

const SURVIVORS = [
  { kind: 'customer', table: customers, customerId: customers.id },
  { kind: 'appliance', table: appliances, customerId: appliances.customerId },
] as const;

const selectMerges = prepared((db) =>
  SURVIVORS.map(({ kind, table, customerId }) =>
    db
      .select({ customerId, goneUid: merges.goneUid, intoUid: table.uid })
      .from(table)
      // A cross join fixes the order, so that the firm's other merges are never read.
      .crossJoin(merges)
      .where(and(inJsonList(customerId, 'ids'), eq(merges.kind, kind), eq(merges.intoId, table.id)))
      .prepare(),
  ),
);

/** What has been merged into these customers, or into their appliances. */
export function mergesUnder(db: Db, customerIds: number[]): (MergedUid & { customerId: number })[] {
  return selectMerges(db).flatMap((select) => select.all({ ids: JSON.stringify(customerIds) }));
}
