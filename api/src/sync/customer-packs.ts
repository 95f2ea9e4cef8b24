import { customerSchema } from '@pilotlight/sync-protocol/records/customer';
import { visibleFields } from '@pilotlight/sync-protocol/records/described';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { MergedUid } from '@pilotlight/sync-protocol/rules/after-merges';
import { PACK_LIST_NAMES, PACK_LISTS } from '@pilotlight/sync-protocol/wire/packs';
import type { PackList, PackRow, SentCustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { coveredOnJobs } from '../features/appliances/queries.ts';
import { customersWithIds } from '../features/customers/queries.ts';
import { documentsForDevices } from '../features/documents/queries.ts';
import { jobsOfCustomers } from '../features/work-reports/queries.ts';
import type { Db } from '../store/database.ts';
import { PACK_KINDS } from '../store/records.ts';
import type { Reader } from '../store/write.ts';
import { mergesUnder } from './merged-uids.ts';
import { knownTo } from './puller.ts';
import type { Puller } from './puller.ts';

/** A list is its table's rows, unless it is named here. A row that is `heldBy` a customer goes in their pack. */
const SOURCES: {
  [List in PackList]: { of(db: Db, ownerIds: number[]): (PackRow<List> & { heldBy?: number })[] };
} = {
  ...PACK_KINDS,
  workReports: { of: jobsOfCustomers },
  coveredAppliances: { of: coveredOnJobs },
  documents: { of: documentsForDevices },
};

export function visibleRows<List extends PackList>(
  { actor }: Reader,
  list: List,
  rows: object[],
): PackRow<List>[] {
  return rows.map((row) => visibleFields(PACK_LISTS[list].record, row as never, isAdmin(actor)) as never);
}

export function rowsUnderJobs(reader: Reader, jobIds: number[]): Partial<SentCustomerPack> {
  const lists = PACK_LIST_NAMES.filter((list) => PACK_LISTS[list].under === 'workReportId');
  return Object.fromEntries(
    lists.map((list) => [list, visibleRows(reader, list, SOURCES[list].of(reader.db, jobIds))]),
  );
}

/** Each customer's pack, by id, with its lists empty. */
export function customerHeads({ db, actor }: Reader, customerIds: number[]): Map<number, SentCustomerPack> {
  const toAdmin = isAdmin(actor);
  const packs = new Map<number, SentCustomerPack>();
  for (const row of customersWithIds(db, customerIds)) {
    const lists = Object.fromEntries(PACK_LIST_NAMES.map((list) => [list, []]));
    packs.set(row.id, {
      customer: visibleFields(customerSchema, row, toAdmin),
      merges: [] as MergedUid[],
      ...lists,
    } as SentCustomerPack);
  }
  for (const { customerId, ...merge } of mergesUnder(db, customerIds))
    packs.get(customerId)?.merges.push(merge);
  return packs;
}

/** Each customer's pack, by id, holding only what the reader may see. It makes one query for each list. */
export function customerPacks(reader: Puller, customerIds: number[]): Map<number, SentCustomerPack> {
  const toAdmin = isAdmin(reader.actor);
  const packs = customerHeads(reader, customerIds);
  const packsBy = { customerId: packs, workReportId: new Map<number, SentCustomerPack>() };
  for (const list of PACK_LIST_NAMES) {
    const { record, under } = PACK_LISTS[list];
    const owners = packsBy[under];
    for (const row of SOURCES[list].of(reader.db, [...owners.keys()])) {
      const pack = owners.get(row.heldBy ?? Reflect.get(row, under));
      if (!pack) continue;
      pack[list].push(visibleFields(record, row as never, toAdmin) as never);
      if (list === 'workReports' && 'id' in row) packsBy.workReportId.set(row.id, pack);
    }
  }
  for (const pack of packs.values()) pack.documents = knownTo(reader, pack.documents);
  return packs;
}
