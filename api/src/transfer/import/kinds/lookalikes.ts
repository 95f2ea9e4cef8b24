import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { Db } from '../../../store/database.ts';
import { customerKind } from '../../../store/records.ts';
import type { CustomerFinder } from './customer-finder.ts';
import { isSameHome, keysOf } from './customer-keys.ts';
import type { Naming } from './customer-keys.ts';

/**
 * Whom a row with an address could be, when nobody has just its name and address: those at that home under
 * initials or fewer lines, or else its namesakes with no address and the same phone or email.
 */
export function lookalikesOf(db: Db, finder: CustomerFinder, naming: Naming): Customer[] {
  if (!finder.knowsInitials(naming)) return [];
  const keys = keysOf(naming);
  if (!keys.address) return [];
  const atHome = finder.findByInitials(naming).filter((stored) => isSameHome(stored, naming));
  if (atHome.length > 0) return atHome;
  const unplaced = { ...keys, postcode: '' };
  const known = [...finder.find(unplaced, 'phone'), ...finder.find(unplaced, 'email')];
  const ids = new Set(known.filter(({ whole }) => whole).map(({ id }) => id));
  return [...ids]
    .map((id) => customerKind.get(db, id))
    .filter((stored) => !keys.postcode || ['', keys.postcode].includes(keysOf(stored).postcode));
}
