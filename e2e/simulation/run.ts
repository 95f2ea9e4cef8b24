import type { PieceLimits } from '../../api/src/sync/pieces/memory.ts';
import { checkDevice, checkServer, drain } from './drain.ts';
import { FIELD_FAULTS, FIELD_WORK, save } from './field-steps.ts';
import { checkPhoneForgot, checkServerForgot } from './forget-steps.ts';
import { noteNames } from './forgotten.ts';
import { takeOver } from './globals.ts';
import { shownAs } from './handovers.ts';
import { attachParked, OFFICE_WORK, SERVER_FAULTS, spoilOperations } from './office-steps.ts';
import { addPhone, openTab } from './phones.ts';
import type { Server } from './server.ts';
import { noteCount } from './stock.ts';
import type { Tally } from './tally.ts';
import { createWorld, demand } from './world.ts';
import type { World } from './world.ts';

const STEPS = 20;

/** Long enough for most first downloads, so that there is something to work on. */
const FIRST_STEP_MS = 200;

/** Sets out the run's steps. Most follow so closely that the one before is still under way. */
function scheduleSteps(world: World): number {
  const { dice, timeline } = world;
  const some = <Step>(steps: Step[]): Step[] => [dice.pick(steps), ...steps.filter(() => dice.chance(0.4))];
  const [fieldFaults, serverFaults] = [some(FIELD_FAULTS), some(SERVER_FAULTS)];

  const onPhone = (steps: typeof FIELD_WORK) => async () => {
    const phone = dice.pickEarly(world.phones);
    await dice.pick(steps)(world, phone.tabs.length > 0 ? dice.pick(phone.tabs) : openTab(world, phone));
  };
  let atMs = FIRST_STEP_MS;
  for (let step = 0; step < STEPS; step++) {
    atMs += dice.between(0, dice.pick([10, 100, 100, 400]));
    const roll = dice.between(1, 100);
    if (step % 10 === 1) timeline.after(atMs, () => timeline.watch(onPhone([save])()));
    else if (roll <= 40)
      world.atServer(atMs, async () => dice.pick(roll <= 18 ? serverFaults : OFFICE_WORK)(world));
    else timeline.after(atMs, () => timeline.watch(onPhone(roll <= 60 ? fieldFaults : FIELD_WORK)()));
  }
  world.atServer(atMs, () => attachParked(world));
  return atMs;
}

/** So that this small firm's packs are long ones, or become so, and take several pages. */
function tinyPieces({ dice }: World): PieceLimits {
  return {
    wholePieces: dice.pick([0, 0, 1]),
    mostUnits: dice.pick([1, 2]),
    mostPageBytes: dice.pick([1, 2000, 100_000]),
  };
}

async function play(world: World): Promise<void> {
  const { dice, timeline, people, server } = world;
  for (const visit of server.rows.all('select * from visits')) {
    world.ledger.assigned.add(`${visit.work_report_id} ${visit.user_id}`);
    world.visitsEverHeld.add(shownAs(visit.uid, visit.user_id, visit.status));
  }
  for (const { id, uid } of server.rows.all('select * from work_reports')) world.ledger.jobIds.set(uid, id);
  for (const { id } of server.rows.all('select id from parts')) noteCount(world, id);
  noteNames(world);
  world.backup.ledger = structuredClone(world.ledger);
  if (dice.chance(0.25)) spoilOperations(world);
  server.cutBy(dice.chance(0.7) ? tinyPieces(world) : undefined);

  for (let left = dice.chance(0.15) ? 3 : 2; left > 0; left--)
    openTab(world, addPhone(world, dice.pick(people)));
  await timeline.run(scheduleSteps(world) + dice.between(0, 300));

  const tabs = await drain(world);
  checkServer(world);
  checkServerForgot(world);
  let checked = 0;
  for (const tab of tabs)
    timeline.watch(
      checkDevice(world, tab)
        .then(() => checkPhoneForgot(world, tab))
        .then(() => checked++),
    );
  await timeline.run(Infinity);
  demand(checked === tabs.length, 'converges', () => 'A device never answered');
}

export interface Outcome {
  /** Everything that happened, in order, with a checksum of each reply. */
  trace: string[];
  failure?: Error;
}

/** Plays one seed from the same beginning as every other, and adds what it reached to the tally. */
export async function runSeed(server: Server, seed: number, tally: Tally): Promise<Outcome> {
  Object.assign(server, { start: 0, failsToCommit: () => false });
  server.clearUpkeep();
  await server.restore(server.firstBackup);
  const world = createWorld(server, seed, tally);
  takeOver(seed, world.timeline);
  try {
    await play(world);
    return { trace: world.trace };
  } catch (failure) {
    return { trace: world.trace, failure: failure as Error };
  } finally {
    takeOver(0);
  }
}
