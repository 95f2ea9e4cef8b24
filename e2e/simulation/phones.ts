import { IDBFactory } from 'fake-indexeddb';
import { databaseName } from '../../web/src/offline/databases.ts';
import { openDevice } from '../../web/src/offline/device.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { createEngine } from '../../web/src/offline/engine.ts';
import type { Activity, Engine } from '../../web/src/offline/engine.ts';
import type { Person } from './cast.ts';
import { fetchFrom } from './network.ts';
import { connectStorage, isSlip } from './storage.ts';
import type { World } from './world.ts';

const BUDGET_BYTES = 1_000_000;

export interface Phone {
  name: string;
  indexedDB: IDBFactory;
  user: Person;
  /** Everyone who has signed in here, with the ids of the servers that their outbox is known to have heard from. */
  heard: Map<Person, Set<string>>;
  tabs: Tab[];
  hasSignal: boolean;
  clockErrorMs: number;
  /** What the sign-in provider gives when the app asks for a token. */
  token: 'good' | 'stale' | 'none' | Person;
  wasFull: boolean;
  /** It has pulled as 0.1.0, which is not sent the newer kinds of document. */
  hasOldApp?: boolean;
}

export interface Tab {
  name: string;
  phone: Phone;
  user: Person;
  device: Device;
  engine: Engine;
  storage: ReturnType<typeof connectStorage>;
  activity: Activity | null;
  /** The state of the server when it last answered this tab's pull. */
  lastPulled?: string;
  /** Work whose receipts have been checked is settled only by a pull that begins afterwards, so by the next round's. */
  checkedReceipts?: boolean;
  dead: boolean;
  kill(): void;
}

export function addPhone(world: World, user: Person): Phone {
  const phone: Phone = {
    name: `phone ${world.phones.length + 1}`,
    indexedDB: new IDBFactory(),
    user,
    heard: new Map(),
    tabs: [],
    hasSignal: true,
    clockErrorMs: 0,
    token: 'good',
    wasFull: false,
  };
  world.phones.push(phone);
  return phone;
}

function tokenOn(world: World, { phone, user, dead }: Tab, fresh: boolean): string | null {
  if (phone.token === 'stale' && fresh) phone.token = 'good';
  if (phone.token === 'none' || dead) return null;
  if (phone.token === 'stale') return world.server.expiredToken;
  const { subject, roles } = phone.token === 'good' ? user : phone.token;
  return world.server.tokenOf(subject, roles);
}

/** Starts the app as `runtime.ts` does. Every tab acts as if it had the lock, which is the worst that can happen. */
export function openTab(world: World, phone: Phone, user = phone.user): Tab {
  const storage = connectStorage(phone.indexedDB);
  const device = openDevice({
    owner: { issuer: world.server.issuer, subject: user.subject },
    name: phone.name,
    clock: () => world.time() + phone.clockErrorMs,
    storage: storage.options,
    fetch: (path, init) => fetchFrom(world, tab, path, init),
    token: async ({ fresh }) => tokenOn(world, tab, fresh),
  });
  const engine = createEngine({
    device,
    lock: (_name, work) => work(),
    budgetBytes: async () => BUDGET_BYTES,
    onProfile() {},
    onShutOut() {
      if (!tab.dead) logOut(world, phone, user);
    },
    onActivity(activity) {
      tab.activity = activity;
      const slip = Object.values(activity).find(({ error }) => error && isSlip(error));
      if (!tab.dead) world.timeline.failure ??= slip?.error;
    },
  });

  const name = `${phone.name}/${user.subject}@${world.timeline.now}`;
  const tab: Tab = {
    name,
    phone,
    user,
    device,
    engine,
    storage,
    activity: null,
    dead: false,
    kill: () => killTab(world, tab),
  };
  phone.tabs.push(tab);
  if (!phone.heard.has(user)) phone.heard.set(user, new Set());
  world.note(`${name} opens`);
  void engine.syncAll();
  return tab;
}

/** Stops a tab wherever it has got to. Its code may run on, but it can reach neither storage nor the network. */
function killTab(world: World, tab: Tab): void {
  if (tab.dead) return;
  tab.dead = true;
  tab.phone.tabs.splice(tab.phone.tabs.indexOf(tab), 1);
  tab.engine.stop();
  world.note(`${tab.name} closes`);
  if (tab.storage.kill()) world.count('killed inside a transaction');
}

export function logOut(world: World, phone: Phone, user = phone.user): void {
  for (const tab of phone.tabs.filter((each) => each.user === user)) tab.kill();
  phone.indexedDB.deleteDatabase(
    databaseName('replica', { issuer: world.server.issuer, subject: user.subject }),
  );
}
