import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formerName } from '../../../features/merging/queries.ts';
import type { Db } from '../../../store/database.ts';
import { survivorOf } from '../../../store/merges.ts';
import { customerKind } from '../../../store/records.ts';
import { bareText } from '../../../store/sql-functions.ts';
import { namesAgree } from './customer-keys.ts';
import type { Naming } from './customer-keys.ts';

export interface MergedAway {
  survivor: Customer;
  isThem: boolean;
}

/**
 * For an id that was merged away, its survivor, and whether the row is about them. Another system can have someone
 * else at that id, so a name must be the survivor's or have the last name that the merged record had.
 */
export function mergedAway(db: Db, id: number, naming: Naming): MergedAway | undefined {
  const survivorId = survivorOf(db, 'customer', id);
  const survivor = survivorId === id ? undefined : customerKind.find(db, survivorId);
  if (!survivor) return undefined;
  const lastName = bareText(naming.lastName ?? '');
  return {
    survivor,
    isThem: bareText(formerName(db, id)).includes(lastName) || namesAgree(survivor, naming),
  };
}
