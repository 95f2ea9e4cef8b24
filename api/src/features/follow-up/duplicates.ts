import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { readSearch } from '@pilotlight/sync-protocol/rules/search';
import { duplicateRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { Duplicate } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { sql } from 'drizzle-orm';
import { matchingCustomers } from '../../store/customer-search.ts';
import type { Db } from '../../store/database.ts';
import { customerKind } from '../../store/records.ts';
import { textsAgree } from '../../store/sql-functions.ts';
import { customers } from '../../store/tables/customers.ts';
import { similarCustomers } from '../lists/office-queries.ts';

const MOST_SHOWN = 5;

type Details = Pick<Customer, 'id' | 'lastName' | 'address' | 'postcode'>;

function found(db: Db, typed: string): Details[] {
  const { words } = readSearch(typed);
  if (words.length === 0) return [];
  const { id, lastName, address, postcode } = customers;
  return db
    .select({ id, lastName, address, postcode })
    .from(customers)
    .where(sql`${id} in (${matchingCustomers({ words })})`)
    .all();
}

/** "2 14" for Flat 2, 14 Mill Lane. */
function houseOf({ address }: Details): string {
  return address.match(/\b\d+[a-z]?\b/gi)?.join(' ') ?? '';
}

/**
 * Who a customer typed on a doorstep may already be, likeliest first: those of whom the add-customer form would warn,
 * and those at the postcode with the same name or house. A name alone counts only when there is nothing better.
 */
export function likelyDuplicates(db: Db, id: number): Rest<Duplicate>[] {
  const typed = customerKind.find(db, id);
  if (!typed) return [];
  const similar = similarCustomers(db, { ...typed, except: id });
  const shared = (other: Details): Duplicate['same'] => {
    const { samePhone, sameAddress } = similar.find((each) => each.id === other.id) ?? {};
    const isNear = !sameAddress && textsAgree(typed.postcode, other.postcode);
    const signs = [
      ['name', textsAgree(typed.lastName, other.lastName)],
      ['phone', samePhone],
      ['address', sameAddress],
      [
        'house number',
        isNear && houseOf(typed) !== '' && houseOf(typed).toLowerCase() === houseOf(other).toLowerCase(),
      ],
      ['postcode', isNear],
    ] as const;
    return signs.flatMap(([sign, holds]) => (holds ? sign : []));
  };
  const compared = (others: Details[]): { id: number; same: Duplicate['same'] }[] =>
    [...new Map(others.map((other) => [other.id, shared(other)]))]
      .filter(([otherId]) => otherId !== id)
      .map(([otherId, same]) => ({ id: otherId, same }));

  const neighbours = found(db, typed.postcode).filter(
    (other) => shared(other).includes('postcode') && shared(other).length > 1,
  );
  const likely = compared([...similar, ...neighbours]);
  const namesakes = (): Details[] =>
    found(db, typed.lastName).filter(
      (other) => textsAgree(typed.lastName, other.lastName) && !(typed.postcode && other.postcode),
    );
  const weight = ({ same }: Pick<Duplicate, 'same'>): number =>
    same.length + Number(same.includes('address'));
  return (likely.length > 0 ? likely : compared(namesakes()))
    .toSorted((a, b) => weight(b) - weight(a) || a.id - b.id)
    .slice(0, MOST_SHOWN)
    .map((each) => duplicateRest.write({ ...customerKind.get(db, each.id), same: each.same }));
}
