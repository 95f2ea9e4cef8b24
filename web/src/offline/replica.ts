import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { HELD_RECENTLY_OPENED } from '@pilotlight/sync-protocol/rules/access';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { SentPack } from '@pilotlight/sync-protocol/wire/packs';
import type { Dexie, DexieOptions, Table } from 'dexie';
import { databaseName, openDatabase } from './databases.ts';
import type { Owner } from './databases.ts';

export interface ReplicaState {
  /** Renewed by each page that is stored. A reply to a request made from another is late, and is ignored. */
  generation: string;
  /** Each pack's version by key, so that a pull need not read the packs. */
  held: Record<string, string>;
  profile: Profile;
  /** The long packs of which only some has come. */
  arriving?: string[];
  /** When a pull last brought the diary up to date: the server's time and day, and how far ahead the device's clock was. */
  completed: { at: number; today: Day; clockErrorMs: number } | null;
}

/** A whole pack, a long pack's head, or one of its pieces. */
export interface StoredPack extends SentPack {
  /** On a head: its pieces' names, in the order that they came. */
  pieces?: string[];
  /** On a head: for each piece that has visits, the last day of any. */
  lastVisits?: Record<string, Day>;
}

/** Pieces share the packs' table, since adding a table would wait for every older tab to close. They sort last. */
export const PIECES_FROM = '~';

export function pieceKey(packKey: string, name: string): string {
  return `${PIECES_FROM}${packKey} ${name}`;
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
  packs: Table<StoredPack, string>;
  bytes: Table<StoredBytes, string>;
  state: Table<ReplicaState, 'state'>;
  opened: Table<Opened, 'opened'>;
};

export function openReplica(owner: Owner, options: DexieOptions = {}): Replica {
  const db = openDatabase(databaseName('replica', owner), options);
  db.version(1).stores({ packs: 'key', bytes: 'sha256', state: '', opened: '' });
  return db as Replica;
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
