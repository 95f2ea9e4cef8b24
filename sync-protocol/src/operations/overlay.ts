import { withDefaults } from '../records/described.ts';
import { openCustomerPack } from '../wire/open-pack.ts';
import { customerPackKey, packKindOf } from '../wire/pack-keys.ts';
import { PACK_LISTS } from '../wire/packs.ts';
import type { CustomerPack, Pack, PackList } from '../wire/packs.ts';
import type { OperationDefinition, OverlayContext } from './definition.ts';

// Laying unsent work over packs. A row that the server has yet to make has the id 0, so everything goes by uid.

export function findByUid<Row extends { uid: string }>(rows: Row[], uid: unknown): Row | undefined {
  return rows.find((row) => row.uid === uid);
}

type ListWithUids = Exclude<PackList, 'coveredAppliances'>;
type RowIn<List extends PackList> = CustomerPack[List][number];

/** A new row names what it hangs under. */
type NewRow<List extends PackList> = Partial<RowIn<List>> & {
  uid: string;
} & ((typeof PACK_LISTS)[List]['under'] extends 'customerId'
    ? { customerUid: string }
    : { workReportUid: string });

/** Comments and photos go in order of time, as the server lists them. Other rows stay as they were added. */
function timeOf({ writtenAt, addedAt }: { writtenAt?: number; addedAt?: number }): number {
  return writtenAt ?? addedAt ?? 0;
}

// Each of these gives back the same pack when the row is not its concern, so that its screens are not drawn again.

/** Fields that are left out take their defaults. A row that the server has already sent stands. */
export function addRow<List extends ListWithUids>(
  pack: CustomerPack,
  list: List,
  given: NewRow<List>,
): CustomerPack {
  const { record, under } = PACK_LISTS[list];
  const { customerUid, workReportUid } = given as { customerUid?: string; workReportUid?: string };
  const owner =
    under === 'customerId'
      ? findByUid([pack.customer], customerUid)
      : findByUid(pack.workReports, workReportUid);
  if (!owner || findByUid<RowIn<ListWithUids>>(pack[list], given.uid)) return pack;
  const rows = [...pack[list], withDefaults(record, { ...given, [under]: owner.id })] as object[];
  return { ...pack, [list]: rows.toSorted((a, b) => timeOf(a) - timeOf(b)) };
}

export function changeRow<List extends ListWithUids>(
  pack: CustomerPack,
  list: List,
  { uid, ...change }: Partial<RowIn<List>> & { uid: string },
): CustomerPack {
  const rows: RowIn<ListWithUids>[] = pack[list];
  if (!findByUid(rows, uid)) return pack;
  return { ...pack, [list]: rows.map((row) => (row.uid === uid ? { ...row, ...change } : row)) };
}

export function removeRow(pack: CustomerPack, list: ListWithUids, uid: string): CustomerPack {
  const rows: RowIn<ListWithUids>[] = pack[list];
  return findByUid(rows, uid) ? { ...pack, [list]: rows.filter((row) => row.uid !== uid) } : pack;
}

function holdsJob(pack: Pack, uid: string): boolean {
  return (
    packKindOf(pack) === 'customer' && findByUid((pack.data as CustomerPack).workReports, uid) !== undefined
  );
}

/** The packs as they will be once the server has the operation. */
export function layOver<Args>(
  packs: Pack[],
  definition: OperationDefinition<Args>,
  args: Args,
  context: OverlayContext,
): Pack[] {
  // The server's job stands, with whatever customer and visits the office has given it since.
  if (definition.creates?.(args).some((uid) => packs.some((pack) => holdsJob(pack, uid)))) return packs;
  const customer = definition.newCustomer?.(args);
  const key = customer && customerPackKey(customer.uid);
  const isNew = key !== undefined && !packs.some((pack) => pack.key === key);
  const all =
    customer && isNew ? [...packs, { key, version: '', data: openCustomerPack({ customer }) }] : packs;
  return all.map((pack) => {
    const data = definition.overlay[packKindOf(pack)]?.(pack.data as never, args, context) ?? pack.data;
    return data === pack.data ? pack : { ...pack, data };
  });
}
