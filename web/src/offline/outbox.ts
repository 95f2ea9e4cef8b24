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

/** What the device last found when it asked who has been forgotten. It holds no name. */
export interface Forgetting {
  /** The server's stamp when this user last asked. */
  stamp: string;
  /** Some of this user's work for them has yet to be sent, so the device asks again after each pull. */
  isUnfinished: boolean;
  /** The forgotten records that the device then named. */
  uids: string[];
}

/** What the user has yet to be told was erased. */
export interface Erased {
  drafts: number;
}

/** The user's own work. No upgrade, logout or error handler deletes this database. */
export type Outbox = Dexie & {
  operations: Table<Queued, number, Omit<Queued, 'seq'>>;
  attachments: Table<StoredBytes, string>;
  drafts: Table<Draft, string>;
  /** The id of the server that last answered, what its clock said at the last pull, and what came of its forgetting. */
  server: Table<string, 'id'> &
    Table<ClockReading, 'clock'> &
    Table<Forgetting, 'forgetting'> &
    Table<Erased, 'erased'>;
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

/** Hands `work` the outbox of each user who has signed in on this device. */
export async function withEveryOutbox(
  options: DexieOptions,
  work: (all: Outbox[]) => Promise<void>,
): Promise<void> {
  const databases = await ((options.indexedDB as IDBFactory | undefined) ?? indexedDB).databases();
  const outboxes = databases.flatMap(({ name }) =>
    name?.startsWith(databasePrefix('outbox')) ? [openNamed(name, options)] : [],
  );
  try {
    await work(outboxes);
  } finally {
    for (const outbox of outboxes) outbox.close();
  }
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

/** Call it inside a transaction on `server`. */
export async function noteErased({ server }: Outbox, drafts: number): Promise<void> {
  const untold = await server.get('erased');
  await server.put({ drafts: drafts + (untold?.drafts ?? 0) }, 'erased');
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
