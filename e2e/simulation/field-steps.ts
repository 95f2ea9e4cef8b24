import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { pull } from '../../web/src/offline/pull.ts';
import { readParts } from '../../web/src/offline/read-packs.ts';
import { noteOpened } from '../../web/src/offline/replica.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { bookingOf } from '../../web/src/offline/seen.ts';
import type { View } from '../../web/src/offline/view.ts';
import { acceptCallOut, allowCallOuts } from './call-out-steps.ts';
import { callOutsUnder } from './call-outs.ts';
import { DAY_MS } from './cast.ts';
import { handOver } from './handover-steps.ts';
import { factsFor } from './ledger.ts';
import type { Work } from './ledger.ts';
import { invoiceJob, reverseInLedger, reverseOnJob } from './money-steps.ts';
import { ambush, attachParked } from './office-steps.ts';
import { PLAYS } from './operations.ts';
import { logOut, openTab } from './phones.ts';
import type { Phone, Tab } from './phones.ts';
import { CALL_OUT_PLAYS } from './plays/call-outs.ts';
import { PAYMENT_PLAYS } from './plays/payments.ts';
import type { Play, Scene } from './plays/play.ts';
import { VISIT_PLAYS } from './plays/visits.ts';
import { look, savedOn } from './screen.ts';
import { unlessSlip } from './storage.ts';
import type { World } from './world.ts';

function inventWork(
  world: World,
  tab: Tab,
  plays: Play[],
  seen: Pick<Scene, 'view' | 'parts'>,
): Work | undefined {
  const { dice, works } = world;
  const earlier = savedOn(world, tab);
  const name = `work ${works.length + 1}`;
  const words = `Words of ${name}.`;
  const choose: Scene['choose'] = (items) => {
    const familiar = items.filter((item) => earlier.some((work) => work.uids.includes(item.uid)));
    const from = familiar.length > 0 && dice.chance(0.7) ? familiar : items;
    return from.length > 0 ? dice.pick(from) : undefined;
  };
  for (let tries = 0; tries < PLAYS.length; tries++) {
    const play = dice.pick(plays);
    const invented = play.invent({
      ...seen,
      user: tab.user,
      dice,
      today: world.today(),
      words,
      choose,
    });
    if (!invented) continue;
    const args = JSON.parse(JSON.stringify(play.definition.args.parse(invented)));
    const written = play.effects(args, factsFor(world, tab.user)).map((effect) => effect.uid);
    const uids = [...written, ...(play.needs?.(args) ?? [])];
    const callOuts = callOutsUnder(args, earlier);
    const follows = [...earlier.filter((work) => uids.includes(work.uids[0]!)), ...callOuts];
    if (callOuts.some((work) => !world.ledger.taken.has(work.name)))
      world.count('work saved on an unsent call-out', name);
    works.push({
      name,
      words,
      phone: tab.phone,
      author: tab.user,
      play,
      args,
      uids,
      follows,
      after: earlier,
      savedBetween: { from: world.time() },
      saved: false,
    });
    return works.at(-1);
  }
  return undefined;
}

/** As the app labels it, from the pack that it was saved on. */
function labelFor({ customers, shared }: View, { name, args }: Work): OperationLabel {
  const named = [args.workReportUid, args.customerUid, args.uid].filter(Boolean);
  const pack = customers.find((each) =>
    Object.values(each)
      .flat()
      .some((row) => named.includes(row.uid)),
  );
  const customer = pack?.customer ?? args.customer ?? shared.reminders?.find(({ uid }) => uid === args.uid);
  return { customer: customer?.lastName ?? '', address: '', date: name, customerUid: pack?.customer.uid };
}

async function saveOne(world: World, tab: Tab, plays = world.plays): Promise<void> {
  const view = await look(world, tab);
  const parts = await readParts(tab.device.replica).catch(unlessSlip);
  const work = view && parts && inventWork(world, tab, plays, { view, parts });
  if (!work) return;
  const { name, args, play } = work;
  const { definition, attachment: file } = play;
  const attachment = file && (await attach(new Uint8Array(file.bytes(work.words)).buffer, file.mediaType));
  work.sha256 = attachment?.sha256;
  world.note(`${tab.name} saves ${name}: ${definition.name} ${JSON.stringify(args)}`);
  if (world.strikes(0.03)) {
    world.timeline.after(world.dice.between(0, 8), () => {
      if (!work.saved) world.count('killed while saving');
      tab.kill();
    });
  }

  const label = labelFor(view, work);
  work.customerUid = label.customerUid;
  const bytes = attachment ? [attachment] : [];
  const saved = await saveWork(tab.device, [{ definition, args, label, attachment }], { bytes }).catch(
    unlessSlip,
  );
  work.savedBetween.to = world.time();
  work.saved = saved !== undefined && !tab.dead;
}

/** People do several things in a row, which is when one can overtake another. */
export async function save(world: World, tab: Tab): Promise<void> {
  for (let left = world.dice.between(1, 5); left > 0; left--) await saveOne(world, tab);
  tab.engine.send();
  const last = savedOn(world, tab).at(-1);
  if (last && world.strikes(0.15)) world.atServer(0, () => ambush(world, last));
}

/** Taps a few statuses while the office hands the visit over, perhaps twice. The phone may hear before it sends. */
async function tapDuringHandover(world: World, tab: Tab): Promise<void> {
  const { dice, server, timeline } = world;
  for (let left = dice.between(1, 3); left > 0; left--) await saveOne(world, tab, VISIT_PLAYS);
  const uid = savedOn(world, tab).at(-1)?.args.uid ?? '';
  if (dice.chance(0.5)) await saveOne(world, tab);
  const handOn = (): Promise<void> => handOver(world, server.rows.byUid('visits', uid));
  world.atServer(0, handOn);
  if (dice.chance(0.4)) world.atServer(dice.pick([0, 10, 300]), handOn);
  const carryOn = async (): Promise<void> => {
    if (dice.chance(0.5)) await pull(tab.device).catch(unlessSlip);
    await look(world, tab);
    tab.engine.send();
  };
  timeline.after(1, () => timeline.watch(carryOn()));
}

/** Logs a call-out or two and works on them. Some are parked, and the office sees to those while work is on its way. */
async function attendCallOut(world: World, tab: Tab): Promise<void> {
  const { dice } = world;
  if (dice.chance(0.3)) {
    world.atServer(0, () => allowCallOuts(world, false));
    for (const delayMs of [20, 100, 400])
      world.atServer(dice.between(1, delayMs), () => dice.pick([acceptCallOut, attachParked])(world));
    world.atServer(400, () => allowCallOuts(world, true));
  }
  for (let left = dice.between(1, 2); left > 0; left--) {
    await saveOne(world, tab, CALL_OUT_PLAYS);
    await saveOne(world, tab);
  }
  await save(world, tab);
}

/** Takes money, and some of it back, while the office invoices the job before or after that arrives. */
async function collectPayment(world: World, tab: Tab): Promise<void> {
  const { dice, server } = world;
  for (let left = dice.between(1, 3); left > 0; left--) await saveOne(world, tab, PAYMENT_PLAYS);
  tab.engine.send();
  const uid = savedOn(world, tab).at(-1)?.args.workReportUid ?? '';
  for (let left = dice.between(1, 2); left > 0; left--)
    world.atServer(dice.pick([0, 100, 400]), async () =>
      invoiceJob(world, server.rows.byUid('work_reports', uid)),
    );
  if (dice.chance(0.3)) world.atServer(500, () => dice.pick([reverseInLedger, reverseOnJob])(world));
}

/** Any customer at all: the server must leave out those that are not permitted. */
async function openJob(world: World, tab: Tab): Promise<void> {
  const { uid } = world.dice.pick(world.server.rows.all('select uid from customers'));
  const pack = (await look(world, tab))?.customers.find(({ customer }) => customer.uid === uid);
  await noteOpened(tab.device.replica, uid, pack?.visits.map(bookingOf)).catch(unlessSlip);
  void tab.engine.pull();
}

function switchUser(world: World, phone: Phone): void {
  if (savedOn(world, { phone, user: phone.user }).some((work) => !world.ledger.taken.has(work.name)))
    world.count('user switched with work unsent');
  logOut(world, phone);
  phone.user = world.dice.pick(world.people);
  phone.token = 'good';
}

/** Sets something wrong with a phone, and puts it right a little later. */
function forAWhile<Key extends keyof Phone>(
  world: World,
  phone: Phone,
  key: Key,
  [bad, good]: Phone[Key][],
): void {
  phone[key] = bad!;
  world.timeline.after(world.dice.between(200, 3000), () => (phone[key] = good!));
}

type FieldStep = (world: World, tab: Tab) => unknown;

/** What people do on a phone. A step that is listed twice happens twice as often. */
export const FIELD_WORK: FieldStep[] = [
  save,
  tapDuringHandover,
  attendCallOut,
  collectPayment,
  look,
  look,
  look,
  openJob,
  (_, tab) => void tab.engine.sync(),
  (_, tab) => pull(tab.device, 1).catch(unlessSlip),
];

export const FIELD_FAULTS: FieldStep[] = [
  (world, { phone }) => {
    world.count('no signal', phone.name);
    forAWhile(world, phone, 'hasSignal', [false, true]);
  },
  (world, tab) => {
    world.count('tab killed', tab.name);
    tab.kill();
  },
  (world, { phone }) => {
    if (phone.tabs.length === 1) world.count('second tab', openTab(world, phone).name);
  },
  (world, { phone }) => switchUser(world, phone),
  (world, { phone }) => {
    world.count('token expired', phone.name);
    forAWhile(world, phone, 'token', [world.dice.pick(['stale', 'none'] as const), 'good']);
  },
  (world, { phone, user }) => {
    world.count("someone else's token", phone.name);
    forAWhile(world, phone, 'token', [
      world.dice.pick(world.people.filter((other) => other !== user)),
      'good',
    ]);
  },
  (world, { phone }) => {
    phone.clockErrorMs = world.dice.pick([-400, -1, 0.1, 45, 365]) * DAY_MS;
    world.count('wrong clock', phone.name);
  },
  (world, tab) => {
    world.count('storage connection dropped', tab.name);
    tab.storage.drop();
  },
  (world, { storage, phone }) =>
    storage.fill(() => {
      phone.wasFull = true;
      world.count('storage full', phone.name);
    }),
];
