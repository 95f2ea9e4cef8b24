import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type Database from 'better-sqlite3';
import type { Db } from '../../../store/database.ts';
import { customerKind } from '../../../store/records.ts';
import { addressWords, isShortOrSame, keysOf, nameWords } from './customer-keys.ts';
import type { CustomerKeys, Naming } from './customer-keys.ts';

export interface KnownCustomer {
  id: number;
  /** 1 when the whole name matched, and 0 when the surname alone did. */
  whole: number;
  entry: number;
}

const MOST_ALIKE = 10;

const NO_OTHER_PLACE = `iif(:postcode <> '' and postcode <> '', postcode = :postcode, address = '')`;

// A plus keeps SQLite from choosing that column's index.
const SEARCHES = {
  name: 'true',
  address: `address = :address and (:postcode = '' or +postcode in (:postcode, ''))
    and (:address <> '' or ((:phone = '' or +phone = '') and (:email = '' or +email = '')))`,
  postcode: 'postcode = :postcode',
  phone: `phone = :phone and phone <> '' and ${NO_OTHER_PLACE}`,
  email: `email = :email and email <> '' and ${NO_OTHER_PLACE}`,
};

export type Search = keyof typeof SEARCHES;

export interface CustomerFinder {
  /** Everyone of this name who fits. Nothing can be staged until the caller has stopped reading them. */
  find(keys: CustomerKeys, by: Search): Generator<KnownCustomer>;
  /** Up to two of this name whose address starts with this one's words, or is the start of them. */
  findByStart(naming: Naming): KnownCustomer[];
  /** Whether anyone at all has these initials and last name. It is far quicker than a search. */
  knowsInitials(naming: Naming): boolean;
  /** Everyone at such an address whose name is this one, but for initials in either. */
  findByInitials(naming: Naming): Customer[];
  /** Spares later searches a customer whom a row has taken. */
  forget(known: KnownCustomer): void;
}

/** "j smith" for John Smith and for Mr J Smith. */
function initialsOf(naming: Naming): string {
  return nameWords(naming)
    .map((word, at, all) => (at < all.length - 1 ? word[0] : word))
    .join(' ');
}

function buildFinder(db: Db, scratch: Database.Database): CustomerFinder {
  scratch.exec(`create table known (entry integer primary key, id integer, whole integer,
    name text, address text, postcode text, phone text, email text, words text, initials text)`);
  const insert = scratch.prepare('insert into known values (null, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  const everyone = db.$client.prepare<[], Naming & { id: number }>(
    'select id, first_name as firstName, last_name as lastName, address, postcode, phone, email from customers',
  );
  for (const customer of everyone.iterate()) {
    const { name, surname, address, postcode, phone, email } = keysOf(customer);
    const details = [address, postcode, phone, email, addressWords(customer).join('')];
    insert.run(customer.id, 1, name, ...details, initialsOf(customer));
    if (surname !== name) insert.run(customer.id, 0, surname, ...details, null);
  }
  for (const column of ['address', 'postcode', 'phone', 'email', 'words'])
    scratch.exec(`create index by_${column} on known (name, ${column})`);
  scratch.exec('create index by_initials on known (initials, words) where initials is not null');

  const from = 'select id, whole, entry from known where name = :name and';
  const searches = new Map(
    Object.entries(SEARCHES).map(([by, where]) => [
      by,
      scratch.prepare<CustomerKeys, KnownCustomer>(`${from} ${where}`),
    ]),
  );
  const startSearch = (column: string, most: number): ((naming: Naming) => KnownCustomer[]) => {
    const inPostcode = `select id, whole, entry from known where ${column} = :${column}
      and (:postcode = '' or +postcode in (:postcode, '')) and`;
    const search = scratch.prepare<object, KnownCustomer>(
      `${inPostcode} words > :words and words < :words || char(0x10ffff)
      union all ${inPostcode} words in (select value from json_each(:starts)) limit ${most}`,
    );
    return (naming) => {
      const words = addressWords(naming);
      if (words.length === 0) return [];
      const starts = JSON.stringify(words.map((_, index) => words.slice(0, index + 1).join('')));
      return search.all({ ...keysOf(naming), initials: initialsOf(naming), words: words.join(''), starts });
    };
  };
  const byInitials = startSearch('initials', MOST_ALIKE);
  const anyInitials = scratch.prepare('select 1 from known where initials = ? limit 1');
  const remove = scratch.prepare('delete from known where entry = ?');
  return {
    *find(keys, by) {
      yield* searches.get(by)?.iterate(keys) ?? [];
    },
    findByStart: startSearch('name', 2),
    knowsInitials: (naming) => anyInitials.get(initialsOf(naming)) !== undefined,
    findByInitials: (naming) =>
      byInitials(naming)
        .map(({ id }) => customerKind.get(db, id))
        .filter((stored) => isShortOrSame(stored, naming)),
    forget: ({ entry }) => void remove.run(entry),
  };
}

/** Finds the customers already here. The index is built on disk, and only when it is first needed. */
export function customerFinder(db: Db, scratch: Database.Database): () => CustomerFinder {
  let finder: CustomerFinder | undefined;
  return () => (finder ??= buildFinder(db, scratch));
}
