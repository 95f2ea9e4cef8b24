import { acceptCallOut } from './call-out-steps.ts';
import { noteAttachedCallOut, parkedWork } from './call-outs.ts';
import { customerFields, DAY_MS, OFFICE_MARK, ROLE_SETS } from './cast.ts';
import { forget, forgetAgain } from './forget-steps.ts';
import { bookReturn, handOver } from './handover-steps.ts';
import type { Work } from './ledger.ts';
import { ACCOUNT_STEPS, mergeCustomers } from './merge-steps.ts';
import { invoiceJob, reverseInLedger, reverseOnJob } from './money-steps.ts';
import { any, call, someDay } from './office-call.ts';
import { MOST_STARTS } from './server.ts';
import { noteCount } from './stock.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

/** The sent log covers 30 days. A restore from further back loses work by design. */
const OLDEST_BACKUP_MS = 29 * DAY_MS;

export type OfficeStep = (world: World) => unknown;

const someone = ({ dice, people }: World): number => dice.pick(people).id;
const words = (world: World): string => `Office ${world.timeline.now}.`;
const aName = (world: World): string => `Name ${world.timeline.now}.`;

export async function attachParked(world: World): Promise<void> {
  const parked = any(world, `parked_work where state = 'waiting'`);
  if (!parked.uid) return;
  const job = any(world, 'work_reports');
  const waiting = world.server.rows.all(`select id from parked_work where state = 'waiting'`);
  const alongWith = world.dice.chance(0.5) ? waiting.map(({ id }) => id) : [];
  const body = { workReportId: job.id, asComment: world.dice.chance(0.2), alongWith };
  await call(world, `POST /api/parked/${parked.id}/attach`, body, 'parked work attached');
  for (const { id } of waiting) {
    const { state, author_id } = world.server.rows.byId('parked_work', id)!;
    if (state !== 'attached') continue;
    world.ledger.assigned.add(`${job.id} ${author_id}`);
    world.forgotten.strayed.add(parkedWork(world, id).name);
    noteAttachedCallOut(world, id);
  }
}

async function deleteJob(world: World, { id, uid, customer_id } = any(world, 'work_reports')): Promise<void> {
  const standing = world.server.rows.all(
    'select 1 from doorstep_payments where work_report_id = ? and not reversed',
    id,
  );
  const { status } = await call(world, `DELETE /api/items/${id}`, undefined, 'job deleted');
  demand(
    status >= 300 || standing.length === 0,
    'never lost',
    () => `Job ${id} was deleted with a payment on it`,
  );
  if (status < 300) world.ledger.deletedFrom.set(uid, world.server.rows.byId('customers', customer_id)!.uid);
  // The last customer stays, so that there is always one to book a job for.
  if (customer_id && world.server.rows.all('select id from customers').length > 1 && world.dice.chance(0.5))
    await call(world, `DELETE /api/customer/${customer_id}`, undefined, 'customer deleted');
}

function moveJob(world: World, { id, uid, customer_id = 0 } = any(world, 'work_reports')): Promise<unknown> {
  world.forgotten.strayed.add(uid);
  const other = any(world, `customers where id <> ${customer_id}`);
  return call(world, `PUT /api/items/${id}`, { customer_id: other.id }, 'job moved');
}

function addJob(world: World): Promise<unknown> {
  const job = { appuser_id: someone(world), dateWorkCarriedOut: someDay(world), typeOfWork: 'Service' };
  return call(world, `POST /api/items/${any(world, 'customers').id}`, job);
}

async function countStock(world: World, { id } = any(world, 'parts')): Promise<void> {
  await call(world, `PUT /api/inventory/${id}`, { stock: world.dice.between(0, 9000) / 1000 });
  noteCount(world, id);
}

export const OFFICE_WORK: OfficeStep[] = [
  countStock,
  addJob,
  deleteJob,
  attachParked,
  acceptCallOut,
  mergeCustomers,
  mergeCustomers,
  forget,
  forget,
  ...ACCOUNT_STEPS,
  invoiceJob,
  reverseInLedger,
  reverseOnJob,
  (w) => call(w, 'POST /api/customer', customerFields(aName(w))),
  (w) =>
    call(w, `PUT /api/customer/${any(w, 'customers').id}`, { lastName: aName(w), serviceCarePayment: 20 }),
  moveJob,
  handOver,
  handOver,
  bookReturn,
  (w) => {
    const day = someDay(w);
    return call(w, `PUT /api/items/${any(w, 'work_reports').id}`, {
      dateWorkCarriedOut: day,
      dateWorkEnd: day,
    });
  },
  (w) =>
    call(
      w,
      'POST /api/appUsers',
      { item_id: any(w, 'work_reports').id, appuser_id: someone(w) },
      'engineer assigned',
    ),
  (w) => call(w, `DELETE /api/appUsers/${any(w, 'visits').id}`, undefined, 'engineer unassigned'),
  (w) =>
    call(w, `PUT /api/appUsers/${any(w, 'visits').id}`, { status: w.dice.pick(['cancelled', 'booked']) }),
  (w) => call(w, `PUT /api/items/engineer/${any(w, 'work_reports').id}`, { engComments: words(w) }),
  (w) => call(w, `PUT /api/appliances/${any(w, 'appliances').id}`, { location: words(w) }),
  (w) => call(w, `DELETE /api/partUses/${any(w, 'part_uses').id}`),
  (w) => call(w, `POST /api/partOrders/${any(w, 'part_orders').id}/ordered`),
  (w) => call(w, `DELETE /api/wrimage/${any(w, 'images').id}`),
  (w) =>
    call(w, 'POST /api/reminder', {
      customer_id: any(w, 'customers').id,
      date: w.today(),
      reminder: OFFICE_MARK,
    }),
  (w) => call(w, `PUT /api/inventory/${any(w, 'parts').id}`, { price: w.dice.between(1, 99) }),
  (w) => call(w, `PUT /api/users/${someone(w)}`, { workingDays: [w.dice.between(1, 6), 7] }),
  (w) => call(w, 'PUT /api/settings', { serviceMinutes: w.dice.between(30, 120) }),
];

/** Pulls the ground from under work that has just been saved, before it can arrive. */
export async function ambush(world: World, { args, author }: Work): Promise<void> {
  const { rows } = world.server;
  const job = rows.byUid('work_reports', args.workReportUid ?? '');
  if (!job) return;
  if (args.stock) return countStock(world, rows.byUid('parts', args.stock.partUid));
  const visit = `visits where work_report_id = ${job.id} and user_id = ${author.id}`;
  await world.dice.pick([
    () => deleteJob(world, job),
    () => call(world, `DELETE /api/appUsers/${any(world, visit).id}`, undefined, 'engineer unassigned'),
    () =>
      call(world, `PUT /api/appUsers/${any(world, visit).id}`, { status: 'cancelled' }, 'visit cancelled'),
    () => handOver(world, any(world, visit)),
    () => moveJob(world, job),
    () => forget(world, { id: job.customer_id }),
    () => mergeCustomers(world, rows.byId('customers', job.customer_id)),
    () => shutOut(world, author.id),
  ])();
}

function backUp(world: World): void {
  world.backup = { files: world.server.backUp(), ledger: structuredClone(world.ledger), at: world.time() };
  world.note('backup');
}

async function restore(world: World): Promise<void> {
  const { server, backup } = world;
  // A device that is shut out gives up its sent log, so a run has either that or restores.
  if (world.shutOut || server.start === MOST_STARTS - 1) return;
  if (world.time() - backup.at > OLDEST_BACKUP_MS) return backUp(world);
  await server.restore(backup.files);
  world.restoredAtStart = server.restart();
  world.count('server restored');
  for (const name of world.ledger.taken.keys())
    if (!backup.ledger.taken.has(name)) world.count('work lost by a restore', name);
  world.ledger = structuredClone(backup.ledger);
  forgetAgain(world);
  // It takes the id of a job that the restore has lost.
  if (world.dice.chance(0.5)) await addJob(world);
}

function restart(world: World): void {
  if (world.server.start === MOST_STARTS - 1) return;
  world.server.restart();
  world.count('server restarted');
}

export function setActive(world: World, userId: number, active: boolean): Promise<unknown> {
  return call(world, `PUT /api/users/${userId}`, { active }, active ? undefined : 'user deactivated');
}

async function shutOut(world: World, userId = someone(world)): Promise<void> {
  if (world.restoredAtStart > 0 || world.dice.chance(0.5)) return;
  world.shutOut = true;
  if (world.dice.chance(0.5)) await setActive(world, userId, false);
  else
    await call(
      world,
      `POST /api/devices/${any(world, `devices where user_id = ${userId}`).id}/revoke`,
      undefined,
      'device revoked',
    );
}

function changeRole(world: World): void {
  const person = world.dice.pick(world.people);
  person.roles = world.dice.pick(ROLE_SETS.filter((roles) => roles.join() !== person.roles.join()));
  world.count('role changed', `${person.subject} ${person.roles.join()}`);
}

function passTime(world: World): void {
  const days = world.dice.pick([1, 1, 1, 8, 31]);
  world.epoch += days * DAY_MS;
  world.count(days === 1 ? 'midnight' : 'weeks passed');
}

/** Some operations fail however often they are sent, until the server is mended. */
export function spoilOperations(world: World): void {
  const digit = String(world.dice.between(0, 9));
  world.server.failsToCommit = (receipt) => {
    const fails = !world.faultsOver && receipt.slice(0, 5).includes(digit);
    if (fails) world.count('operation hit a server fault');
    return fails;
  };
}

export const SERVER_FAULTS: OfficeStep[] = [backUp, restore, restore, restart, shutOut, changeRole, passTime];
