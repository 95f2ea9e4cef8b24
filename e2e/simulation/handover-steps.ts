import { checkHandedOver } from './handovers.ts';
import { any, call, someDay } from './office-call.ts';
import type { Row } from './rows.ts';
import type { World } from './world.ts';

/** Long enough for the second engineer to have heard, and tapped something. */
const MOST_MS_TO_UNDO = 600;

async function dragTo(world: World, visit: Row, appuser_id: number): Promise<void> {
  const { dice } = world;
  const day = dice.chance(0.4) ? someDay(world) : undefined;
  const move = {
    id: visit.id,
    item_id: visit.work_report_id,
    appuser_id,
    dateStart: day ?? visit.date_start,
    dateEnd: day ?? visit.date_end,
    slot: dice.pick([visit.slot, 'morning', '14:00']),
    durationMinutes: dice.pick([visit.duration_minutes, 45]),
  };
  // A stale move is refused with the job's present mark, which saves starting a reader thread for the schedule.
  const refusal = await call(world, 'POST /api/schedule/moves', { moves: [{ ...move, seen: 'stale' }] });
  const moves = [{ ...move, seen: refusal.body.current.seen }];
  const { status, body } = await call(
    world,
    'POST /api/schedule/moves',
    { moves },
    'visit dragged to another',
  );
  if (status !== 200) return;
  checkHandedOver(world, visit, appuser_id);
  if (dice.chance(0.5)) return;
  world.atServer(dice.between(0, dice.pick([10, MOST_MS_TO_UNDO])), () =>
    call(world, 'POST /api/schedule/undo', { undo: body.undo }, 'handover undone'),
  );
}

/** Gives a visit to someone else, by editing it or on the schedule. */
export async function handOver(world: World, visit = any(world, 'visits')): Promise<void> {
  if (!visit.uid) return;
  const { id: appuser_id } = world.dice.pick(world.people.filter(({ id }) => id !== visit.user_id));
  if (world.dice.chance(0.5)) return dragTo(world, visit, appuser_id);
  const { status } = await call(world, `PUT /api/appUsers/${visit.id}`, { appuser_id }, 'visit handed over');
  if (status === 200) checkHandedOver(world, visit, appuser_id);
}

/** Sends an engineer back on the day that they did not get in, so that they have two visits for a tap to choose from. */
export async function bookReturn(world: World, visit = any(world, 'visits')): Promise<void> {
  if (!visit.uid) return;
  await call(world, `PUT /api/appUsers/${visit.id}`, { status: 'no-access' });
  await call(world, 'POST /api/appUsers', {
    item_id: visit.work_report_id,
    appuser_id: visit.user_id,
    dateStart: visit.date_start,
    dateEnd: visit.date_end,
  });
}
