import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { PullRequest } from '@pilotlight/sync-protocol/wire/pull';

/** More than an engineer's diary. An admin of a large firm holds every job of today and tomorrow. */
export const MANY_PACKS = 300;
/** Enough for a short request to get through all of its steps. */
const GAP_MS = 15;

/**
 * One change has the whole office pull at the same instant, and together they would hold the main thread while every
 * list and phone waited. Gives a function that lets such pulls go one at a time, with a gap between them.
 */
export function pullTurns(): (request: Pick<PullRequest, 'held'>) => Promise<void> {
  let free = Promise.resolve();
  return async ({ held }) => {
    if (Object.keys(held).length <= MANY_PACKS) return;
    const mine = free;
    // The pull itself runs before the next turn of the event loop, so the gap follows it.
    free = mine.then(() => nextTurn()).then(() => sleep(GAP_MS));
    await mine;
  };
}
