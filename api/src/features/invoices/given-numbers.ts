import { comesBefore, prefixOf, SERIES } from '@pilotlight/sync-protocol/rules/number-series';
import * as z from 'zod';
import type { Db } from '../../store/database.ts';
import { readMeta } from '../../store/meta.ts';

// The papers themselves cannot say which numbers have been given, since a restore loses some and Forget erases others.

export const RUNS_KEY = 'given-numbers';

/** A run is all the numbers that have been given with one prefix. */
export const runsSchema = z.array(
  z.object({
    series: z.enum(SERIES),
    firstFree: z.string().regex(/\d$/),
    /** Highest for the run that gave a number most recently. A clock can be put back. */
    turn: z.int(),
  }),
);

export type Run = z.infer<typeof runsSchema>[number];

export function runsIn(db: Db): Run[] {
  return JSON.parse(readMeta(db, RUNS_KEY) ?? '[]') as Run[];
}

/** Each run as far as any of these has seen it go, the most recent last. */
export function furthest(runs: Run[]): Run[] {
  const byPrefix = Map.groupBy(runs, ({ firstFree }) => prefixOf(firstFree));
  return [...byPrefix.values()]
    .map((seen) => seen.reduce((best, run) => (comesBefore(best.firstFree, run.firstFree) ? run : best)))
    .toSorted((a, b) => a.turn - b.turn);
}

/** Those of `known` that have gone further than `own` has seen. */
export function runsBeyond(own: Run[], known: Run[]): Run[] {
  return furthest([...own, ...known]).filter((run) => !own.includes(run));
}

/** The number itself, unless a series that went on from it would meet one that has been given. */
export function firstFreeFrom(number: string, runs: Run[]): string {
  return runs.find(({ firstFree }) => comesBefore(number, firstFree))?.firstFree ?? number;
}
