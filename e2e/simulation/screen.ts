import { deliveryOfRecord } from '../../web/src/offline/delivery.ts';
import { readView } from '../../web/src/offline/view.ts';
import type { View } from '../../web/src/offline/view.ts';
import { checkCallOutShown } from './call-outs.ts';
import { isForgotten, mayBeErased } from './forgotten.ts';
import { shownAs } from './handovers.ts';
import { factsFor } from './ledger.ts';
import type { Work } from './ledger.ts';
import { followingMerges } from './merges.ts';
import type { Tab } from './phones.ts';
import { isCallOut } from './plays/call-outs.ts';
import { FIRST_RECORDS } from './plays/documents.ts';
import { unlessSlip } from './storage.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

export function savedOn({ works }: World, { phone, user }: Pick<Tab, 'phone' | 'user'>): Work[] {
  return works.filter((work) => work.saved && work.phone === phone && work.author === user);
}

/** A phone cannot know of a restore until it hears from the restored server. From then on it has no excuse. */
function knowsOfRestore({ server, restoredAtStart }: World, heard: Set<string>): boolean {
  return server.serverIds.slice(restoredAtStart).some((id) => heard.has(id));
}

/** By the merges that this phone has heard of, which a restore may since have undone. */
function asHeard({ customers }: View, work: Work): Work {
  return followingMerges(
    customers.flatMap((pack) => pack.merges),
    work,
  );
}

function checkMark(
  world: World,
  tab: Tab,
  { view, knewOf }: { view: View; knewOf: Set<string> },
  work: Work,
): void {
  const { uid = work.args.workReportUid } = asHeard(view, work).args;
  const delivery = deliveryOfRecord(view, uid);
  if (delivery === 'refused') world.count('work needed attention', work.name);
  else if (delivery !== 'parked') world.count(`seen as ${delivery}`, work.name);
  if (delivery !== 'sent' || world.ledger.taken.has(work.name)) return;
  const excused = work.firstTakenAt !== undefined && !knowsOfRestore(world, knewOf);
  demand(
    excused,
    'truthful',
    () => `${tab.name} shows ${work.name} as sent, and the server does not have it`,
  );
}

/** The overlay is all that could show it, once the server has said that it kept nothing. */
function checkNotShownAsKept(tab: Tab, { pending }: View, { name, wasDropped }: Work): void {
  const isShown = pending.some(
    ({ operation, acknowledged }) => operation.label.date === name && acknowledged,
  );
  demand(
    !(wasDropped && isShown),
    'truthful',
    () => `${tab.name} shows ${name} as sent, and it was not kept`,
  );
}

/** Rule 14: a new record is on its job exactly once, from the moment that it is saved. */
function checkShown(world: World, view: View, saved: Work): void {
  const work = asHeard(view, saved);
  if (work !== saved && !world.ledger.taken.has(work.name))
    world.count('merge seen with work pending', work.name);
  const made = work.play.effects(work.args, factsFor(world, work.author)).find((effect) => effect.isNew);
  const pack = view.customers.find(({ workReports }) =>
    workReports.some((job) => job.uid === work.args.workReportUid),
  );
  // A job can be moved away from the customer that a record was made for.
  if (!made || !pack || (work.args.customerUid ?? pack.customer.uid) !== pack.customer.uid) return;
  const shown = Object.values(pack)
    .flat()
    .filter((row) => row.uid === made.uid).length;
  demand(shown <= 1, 'once', () => `${work.name} is on the screen ${shown} times`);

  const mayBeGone =
    world.restoredAtStart > 0 ||
    // An old job can share a piece with the diary's, and its screen then says that documents are still arriving.
    (made.table === 'documents' && view.arriving.includes(`customer:${pack.customer.uid}`)) ||
    (work.phone.hasOldApp &&
      made.table === 'documents' &&
      !(work.args.record.details.kind in FIRST_RECORDS)) ||
    world.ledger.deleted.has(made.uid) ||
    world.ledger.taken.get(work.name) === 'parked' ||
    world.works.some((other) => other !== saved && other.uids.includes(made.uid));
  demand(shown === 1 || mayBeGone, 'never lost', () => `${work.name} has vanished from the screen`);
}

/** No tap shows on a colleague's visit, even one that was the user's own when they made it. */
function checkColleagues(world: World, tab: Tab, view: View): void {
  for (const { uid, userId, status } of view.customers.flatMap((pack) => pack.visits)) {
    if (userId === tab.user.id) continue;
    demand(
      world.visitsEverHeld.has(shownAs(uid, userId, status)),
      'their own',
      () => `${tab.name} shows user ${userId}'s visit as ${status}, which it never was`,
    );
    if (view.pending.some(({ operation }) => (operation.args as { uid?: string }).uid === uid))
      world.count('handover seen with a status pending', tab.name);
  }
}

/** Reads what a tab's screens would show, and checks that it is true. It gives nothing if storage failed. */
export async function look(world: World, tab: Tab): Promise<View | undefined> {
  const saved = savedOn(world, tab);
  // As the read began. Another tab can hear of a restore before it ends.
  let knewOf = new Set<string>();
  const read = async (): Promise<View> => {
    const serverId = await tab.device.outbox.server.get('id');
    if (serverId) tab.phone.heard.get(tab.user)!.add(serverId);
    knewOf = new Set(tab.phone.heard.get(tab.user));
    return readView(tab.device);
  };
  const view = await read().catch(unlessSlip);
  if (!view || tab.dead) return undefined;

  const stranger = view.pending.find(({ operation }) => operation.author !== tab.user.subject);
  demand(!stranger, 'private', () => `${tab.name} shows work by ${stranger?.operation.author}`);
  checkColleagues(world, tab, view);
  for (const work of saved) {
    if (isForgotten(world, work) || mayBeErased(world, work)) {
      checkNotShownAsKept(tab, view, work);
      continue;
    }
    checkMark(world, tab, { view, knewOf }, work);
    (isCallOut(work.play) ? checkCallOutShown : checkShown)(world, view, work);
  }
  return view;
}
