import { hash } from 'node:crypto';
import { openPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { uploadsIn } from '@pilotlight/sync-protocol/wire/packs';
import { joinPieces } from '@pilotlight/sync-protocol/wire/pieces';
import { localBytes } from '../../web/src/offline/bytes.ts';
import { readPacks, readParts } from '../../web/src/offline/read-packs.ts';
import { pieceKey, readOpened } from '../../web/src/offline/replica.ts';
import { syncStatus } from '../../web/src/offline/status.ts';
import { isForgotten, mayBeErased } from './forgotten.ts';
import { factsFor } from './ledger.ts';
import { setActive } from './office-steps.ts';
import { checkPayments } from './payments.ts';
import { permittedPacks } from './permitted.ts';
import { openTab } from './phones.ts';
import type { Tab } from './phones.ts';
import { look } from './screen.ts';
import { checkStock } from './stock.ts';
import { demand, demandEqual, stateOf } from './world.ts';
import type { World } from './world.ts';

/** The app syncs once a minute, whatever else it is doing. */
const ROUND_MS = 60_000;
const MOST_ROUNDS = 8;

function stopFaults(world: World): void {
  world.faultsOver = true;
  world.note('the faults stop');
  for (const phone of world.phones) Object.assign(phone, { hasSignal: true, token: 'good' });
  for (const tab of world.phones.flatMap((phone) => phone.tabs)) tab.storage.makeRoom();
  for (const person of world.people) {
    if (person.roles.includes('nonengineer')) person.roles = ['engineer'];
    if (world.shutOut) world.atServer(0, () => setActive(world, person.id, true));
  }
}

/** One for each user on each phone: anyone who logged out comes back. */
function everyDevice(world: World): Tab[] {
  return world.phones.flatMap((phone) =>
    [...phone.heard.keys()].map(
      (user) => phone.tabs.find((tab) => tab.user === user) ?? openTab(world, phone, user),
    ),
  );
}

/** Lets what is under way finish, then has each device sync until it has seen the server as it finally is. */
export async function drain(world: World): Promise<Tab[]> {
  stopFaults(world);
  const tapped = new Set<Tab>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const tabs = everyDevice(world);
    const atRest = await world.timeline.run(ROUND_MS);
    // Each tab's first is a tap on Sync, which refused work waits for. One that dies gives way to another.
    const behind = tabs.filter(
      (tab) =>
        !tapped.has(tab) || !atRest || tab.dead || tab.checkedReceipts || tab.lastPulled !== stateOf(world),
    );
    if (behind.length === 0) {
      // Reading the devices takes a moment, and midnight must not fall in it.
      const today = world.today();
      world.today = () => today;
      return tabs;
    }
    for (const tab of behind) {
      tab.checkedReceipts = false;
      void (tapped.has(tab) ? tab.engine.sync() : tab.engine.syncAll());
      tapped.add(tab);
    }
  }
  throw new Error('[converges] Sync never comes to rest');
}

const placeOf = (row: any): string => [row.id, row.workReportId, row.applianceUid, row.goneUid].join();

/** As SQLite would hold it, with each list in a fixed order. */
function asStored(value: any): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (Array.isArray(value))
    return value.toSorted((a, b) => placeOf(a).localeCompare(placeOf(b))).map(asStored);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, asStored(each)]));
}

/** Each pack's contents by key. A piece that no pack names is listed too, and so fails the comparison. */
async function storedPacks({ device }: Tab): Promise<Record<string, any>> {
  const stored = await device.replica.packs.toArray();
  const held: Record<string, any> = Object.fromEntries(stored.map(({ key, data }) => [key, data]));
  for (const { key, data, pieces } of stored) {
    if (!pieces) continue;
    const keys = pieces.map((name) => pieceKey(key, name));
    held[key] = joinPieces(
      key,
      data,
      keys.map((each) => held[each]),
    );
    for (const each of keys) delete held[each];
  }
  return held;
}

export async function checkDevice(world: World, tab: Tab): Promise<void> {
  const { device, name } = tab;
  const view = (await look(world, tab))!;
  demandEqual(view.pending, [], `The queue on ${name}`);
  demandEqual(syncStatus(view, tab.activity).state, 'up-to-date', `The status on ${name}`);

  const held = await storedPacks(tab);
  const permitted = permittedPacks(world, tab.user, (await readOpened(device.replica)).customers);
  demandEqual(
    Object.keys(held).toSorted(),
    Object.keys(permitted).toSorted(),
    `The list of packs on ${name}`,
  );
  for (const key in held) demandEqual(asStored(held[key]), asStored(permitted[key]), `${key} on ${name}`);

  // The screens read only the pieces that are new to them, and must end up with the same.
  const shown = [
    ...(await readPacks(device.replica)).packs,
    { key: 'parts', data: await readParts(device.replica) },
  ];
  for (const { key, data } of shown)
    demandEqual(data, openPack({ key, version: '', data: held[key] }).data, `${key} as shown on ${name}`);

  const listed = view.customers.flatMap(uploadsIn).map((upload) => upload.sha256);
  for (const sha256 of listed) {
    const bytes = await localBytes(device, sha256);
    demandEqual(bytes && hash('sha256', new Uint8Array(bytes)), sha256, `A file on ${name}`);
  }
  const strays = (await device.replica.bytes.toCollection().primaryKeys()).filter(
    (sha256) => !listed.includes(sha256),
  );
  demand(strays.length === 0, 'private', () => `${name} keeps a file that it no longer lists`);
}

/** Each request was audited as it was served. This looks at what is left at the end. */
export function checkServer(world: World): void {
  const { ledger, server } = world;
  const parked = server.rows.all(`select operation ->> 'id' as id from parked_work`);
  for (const work of world.works) {
    const outcome = ledger.taken.get(work.name);
    // Even this must have been acknowledged once.
    if (work.firstTakenAt !== undefined && mayBeErased(world, work)) continue;
    demand(
      outcome || !work.saved,
      'never lost',
      () => `${work.name} was saved, and the server does not have it`,
    );
    // Forgetting keeps a parked document only while it waits, which that step checks.
    if (outcome === 'parked' && isForgotten(world, work)) continue;
    const times = parked.filter((row) => row.id === work.operationId).length;
    demand(
      times === Number(outcome === 'parked'),
      'once',
      () => `${work.name} is ${outcome}, and parked ${times} times`,
    );
    if (outcome !== 'applied') continue;
    for (const { table, uid, isNew } of work.play.effects(work.args, factsFor(world, work.author))) {
      const isKept =
        !isNew || (table !== 'documents' && ledger.deleted.has(uid)) || server.rows.byUid(table, uid);
      demand(isKept, 'never lost', () => `The row that ${work.name} made has gone`);
    }
  }
  checkStock(world);
  checkPayments(world);
  for (const { path, sha256 } of server.rows.all('select * from uploads'))
    demand(
      hash('sha256', server.bytesOf(path)) === sha256,
      'never lost',
      () => `The file ${path} is damaged`,
    );
}
