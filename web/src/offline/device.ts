import { DEVICE_HEADER } from '@pilotlight/sync-protocol/wire/pull';
import type { DexieOptions } from 'dexie';
import type { Owner } from './databases.ts';
import { createLink } from './link.ts';
import type { Link } from './link.ts';
import { deviceKeyOf, openOutbox } from './outbox.ts';
import type { DeviceKey, Outbox } from './outbox.ts';
import { openReplica } from './replica.ts';
import type { Replica } from './replica.ts';
import { createTransport } from './transport.ts';
import type { Transport, TransportOptions } from './transport.ts';

/** One user on one device: all that the sync functions are handed. */
export interface Device {
  owner: Owner;
  /** What the office sees it listed as. */
  name: string;
  replica: Replica;
  outbox: Outbox;
  /** Where its databases are, and those of the device's other users. */
  storage: DexieOptions;
  transport: Transport;
  link: Link;
  clock: () => number;
  key(): Promise<DeviceKey>;
}

export type Databases = Pick<Device, 'outbox' | 'replica'>;

export interface DeviceOptions extends Pick<TransportOptions, 'fetch' | 'token'> {
  owner: Owner;
  name: string;
  clock: () => number;
  /** Gives each device in a test an IndexedDB of its own. */
  storage?: DexieOptions;
  /** The owner's, if they are already open. */
  databases?: Databases;
}

export function openDevice({
  owner,
  name,
  clock,
  storage = {},
  fetch,
  token,
  databases,
}: DeviceOptions): Device {
  const { outbox, replica } = databases ?? {
    outbox: openOutbox(owner, storage),
    replica: openReplica(owner, storage),
  };
  let known: DeviceKey | undefined;
  const key = async (): Promise<DeviceKey> => (known ??= await deviceKeyOf(outbox));
  const headers = async (): Promise<Record<string, string>> => ({ [DEVICE_HEADER]: (await key()).id });
  const link = createLink();
  const transport = createTransport({ fetch, token, headers, link });
  return { owner, name, clock, outbox, storage, key, transport, link, replica };
}
