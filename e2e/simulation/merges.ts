import type { Work } from './ledger.ts';
import type { Rows } from './rows.ts';

// What a merged customer or appliance goes by now, from the raw table that the merging steps check.

interface Merge {
  goneUid: string;
  intoUid: string;
}

const SURVIVORS = `select gone_uid as goneUid, uid as intoUid, id as customerId
    from merges join customers on kind = 'customer' and id = into_id
  union all select gone_uid, uid, customer_id from merges join appliances on kind = 'appliance' and id = into_id`;

export const mergesIn = (rows: Rows) => rows.all(SURVIVORS) as (Merge & { customerId: number })[];

export function uidNow(merges: Merge[], uid: string): string {
  return merges.find(({ goneUid }) => goneUid === uid)?.intoUid ?? uid;
}

/** Work on a customer or an appliance that has been merged is work on the survivor. */
export function followingMerges(merges: Merge[], work: Work): Work {
  const moved = ['uid', 'customerUid']
    .map((name) => [name, uidNow(merges, work.args[name])] as const)
    .filter(([name, uid]) => uid !== work.args[name]);
  return moved.length > 0 ? { ...work, args: { ...work.args, ...Object.fromEntries(moved) } } : work;
}
