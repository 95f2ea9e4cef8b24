import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { HELD_RECENTLY_OPENED } from '@pilotlight/sync-protocol/rules/access';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { openPack } from '@pilotlight/sync-protocol/wire/open-pack';
import type { Pack, SentPack } from '@pilotlight/sync-protocol/wire/packs';
import type { Dexie, DexieOptions, Table } from 'dexie';
import { databaseName, openDatabase } from './databases.ts';
import type { Owner } from './databases.ts';

export interface ReplicaState {
  /** Renewed by each page that is stored. A reply to a request made from another is late, and is ignored. */
  generation: string;
  /** Each pack's version by key, so that a pull need not read the packs. */
  held: Record<string, string>;
  profile: Profile;
  /** When a pull last reached its final page: the server's time and day, and how far ahead the device's clock was. */
  completed: { at: number; today: Day; clockErrorMs: number } | null;
}

export interface StoredBytes {
  sha256: string;
  /** Not a Blob, which WebKit fails to store. */
  bytes: ArrayBuffer;
}

/** What this user last opened on this device. */
export interface Opened {
  /** Customers' uids, newest first. */
  customers: string[];
  /** Visits that the office has yet to hear were opened, each as `bookingOf` gives it. */
  bookings: string[];
}

/** The server's rows as last pulled. It holds nothing of its own, so it can always be thrown away. */
export type Replica = Dexie & {
  packs: Table<SentPack, string>;
  bytes: Table<StoredBytes, string>;
  state: Table<ReplicaState, 'state'>;
  opened: Table<Opened, 'opened'>;
};

export function openReplica(owner: Owner, options: DexieOptions = {}): Replica {
  const db = openDatabase(databaseName('replica', owner), options);
  db.version(1).stores({ packs: 'key', bytes: 'sha256', state: '', opened: '' });
  return db as Replica;
}

const lastRead = new WeakMap<Replica, Map<string, Pack>>();

/** Every pack. Those that have not changed since the last call come from memory, as the same objects. */
export function readPacks(replica: Replica): Promise<{ state: ReplicaState | undefined; packs: Pack[] }> {
  return replica.transaction('r', replica.state, replica.packs, async () => {
    const state = await replica.state.get('state');
    const held = Object.entries(state?.held ?? {});
    const known = new Map(lastRead.get(replica));
    const stale = held.filter(([key, version]) => known.get(key)?.version !== version).map(([key]) => key);
    const fresh =
      stale.length === held.length ? await replica.packs.toArray() : await replica.packs.bulkGet(stale);
    for (const pack of fresh) if (pack) known.set(pack.key, openPack(pack));

    const packs = held.flatMap(([key]) => known.get(key) ?? []);
    lastRead.set(replica, new Map(packs.map((pack) => [pack.key, pack])));
    return { state, packs };
  });
}

export function clearReplica(replica: Replica): Promise<unknown> {
  return replica.transaction('rw', replica.tables, () =>
    Promise.all(replica.tables.map((table) => table.clear())),
  );
}

export async function readOpened(replica: Replica): Promise<Opened> {
  return (await replica.opened.get('opened')) ?? { customers: [], bookings: [] };
}

export function noteOpened(replica: Replica, customerUid: string, bookings: string[] = []): Promise<unknown> {
  const newestFirst = (added: string[], known: string[]): string[] =>
    [...new Set([...added, ...known])].slice(0, HELD_RECENTLY_OPENED);
  return replica.transaction('rw', replica.opened, async () => {
    const known = await readOpened(replica);
    const customers = newestFirst([customerUid], known.customers);
    await replica.opened.put({ customers, bookings: newestFirst(bookings, known.bookings) }, 'opened');
  });
}
