import type { Work } from './ledger.ts';
import type { Row } from './rows.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

/** The server moves a time by a few milliseconds to keep it apart from its neighbours. */
const LEEWAY_MS = 1000;

/** Rule 15, for a new row that shows when it was made. */
export function checkTime(world: World, work: Work, row: Row): void {
  const shown: number | undefined = row.written_at ?? row.added_at;
  if (shown === undefined) return;
  const { times } = world.ledger;
  demand(shown <= world.time(), 'truthful', () => `${work.name} is dated after its arrival`);
  if (work.phone.clockErrorMs === 0) {
    const { from, to = world.time() } = work.savedBetween;
    const isRight = shown >= from - LEEWAY_MS && shown <= to + LEEWAY_MS;
    demand(isRight, 'truthful', () => `${work.name} was done at ${from}, and is dated ${shown}`);
    if (world.time() > to + LEEWAY_MS) world.count('late work kept its time', work.name);
  }

  for (const other of world.works) {
    const its = times.get(other.name) ?? shown;
    const isOutOfTurn =
      its > shown
        ? work.after.includes(other)
        : its < shown && other.after.some(({ name }) => name === work.name);
    demand(!isOutOfTurn, 'in order', () => `${work.name} and ${other.name} are dated out of turn`);
  }
  times.set(work.name, shown);
}
