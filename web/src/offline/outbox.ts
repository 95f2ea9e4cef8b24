import type { Operation, OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import type { Dexie, DexieOptions, Table } from 'dexie';
import { databaseName, databasePrefix, openDatabase } from './databases.ts';
import type { Owner } from './databases.ts';
import type { StoredBytes } from './replica.ts';
import type { ClockReading } from './trusted-time.ts';

/**
 * `waiting` and `refused` work is on this device alone. `sent` work has been acknowledged and is still
 * laid over the rows. `settled` work has come back in a pull, and is kept in case the server is restored.
 */
export type QueueState = 'waiting' | 'refused' | 'sent' | 'settled';

export interface Queued {
  /** The order in which work was saved. Device clocks order nothing. */
  seq: number;
  id: string;
  operation: Operation;
  state: QueueState;
  /** By the device's clock. */
  savedAt: number;
  /** `savedAt` by the server's clock. It is missing if the device had yet to compare the two. */
  doneAt?: number;
  failures: number;
  /** Why it was refused or parked, or why it last failed. */
  reason?: string;
  acknowledged?: { serverId: string; serverTime: number; parked: boolean };
}

/** Something typed and not yet saved. */
export interface Draft<Value = unknown> {
  key: string;
  value: Value;
  /** What it is and what it says, so that it can still be read if its job leaves the device. */
  title: string;
  text: string;
  label: OperationLabel;
  /** Where it was being written. */
  path: string;
  /** The checksums of bytes that it needs kept. */
  attachments: string[];
  /** What saving it would queue, so that it can still be sent if its job leaves the device. */
  work?: Pick<Operation, 'name' | 'version' | 'args' | 'attachment'>[];
}

export interface DeviceKey {
  id: string;
  key: string;
}

/** The user's own work. No upgrade, logout or error handler deletes this database. */
export type Outbox = Dexie & {
  operations: Table<Queued, number, Omit<Queued, 'seq'>>;
  attachments: Table<StoredBytes, string>;
  drafts: Table<Draft, string>;
  /** The id of the server that last answered, and what its clock said at the last pull. */
  server: Table<string, 'id'> & Table<ClockReading, 'clock'>;
  device: Table<DeviceKey, 'key'>;
};

function openNamed(name: string, options: DexieOptions): Outbox {
  const db = openDatabase(name, {
    chromeTransactionDurability: 'strict',
    ...options,
  });
  db.version(1).stores({
    operations: '++seq, state, acknowledged.serverId',
    attachments: 'sha256',
    drafts: 'key',
    server: '',
    device: '',
  });
  return db as Outbox;
}

export function openOutbox(owner: Owner, options: DexieOptions = {}): Outbox {
  return openNamed(databaseName('outbox', owner), options);
}

/** One for each user who has signed in on this device. The caller closes them. */
export async function openEveryOutbox(options: DexieOptions): Promise<Outbox[]> {
  const databases = await ((options.indexedDB as IDBFactory | undefined) ?? indexedDB).databases();
  return databases.flatMap(({ name }) =>
    name?.startsWith(databasePrefix('outbox')) ? [openNamed(name, options)] : [],
  );
}

/** In the order that they were saved. */
export async function queuedIn(outbox: Outbox, states: QueueState[]): Promise<Queued[]> {
  const groups = await Promise.all(states.map((state) => outbox.operations.where({ state }).toArray()));
  return groups.flat().toSorted((a, b) => a.seq - b.seq);
}

/** Work that another server acknowledged, which this one may have lost in a restore. */
export async function acknowledgedElsewhere(outbox: Outbox, serverId: string | undefined): Promise<Queued[]> {
  if (serverId === undefined) return [];
  // Not `notEqual`, which steps through every row that is equal.
  const below = outbox.operations.where('acknowledged.serverId').below(serverId).toArray();
  const above = outbox.operations.where('acknowledged.serverId').above(serverId).toArray();
  return (await Promise.all([below, above])).flat();
}

/**
 * Notes which server answered, given the one known when the request left. It gives false for a reply that may be
 * from before a restart which the device has heard of since. Believing that would show lost work as sent.
 */
export function noteServer(
  outbox: Outbox,
  serverId: string,
  knownBefore: string | undefined,
): Promise<boolean> {
  return outbox.transaction('rw', outbox.server, async () => {
    const known = await outbox.server.get('id');
    if (known === serverId) return true;
    if (known !== knownBefore) return false;
    await outbox.server.put(serverId, 'id');
    return true;
  });
}

export async function deviceKeyOf(outbox: Outbox): Promise<DeviceKey> {
  const keep = async (): Promise<DeviceKey> => {
    const key = (await outbox.device.get('key')) ?? {
      id: crypto.randomUUID(),
      key: crypto.randomUUID() + crypto.randomUUID(),
    };
    await outbox.device.put(key, 'key');
    return key;
  };
  return (await outbox.device.get('key')) ?? outbox.transaction('rw', outbox.device, keep);
}

export function retryRefused(outbox: Outbox): Promise<number> {
  return outbox.operations.where({ state: 'refused' }).modify({ state: 'waiting' });
}
