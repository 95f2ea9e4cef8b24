import { isDeepStrictEqual } from 'node:util';
import { itemAt, seededDice } from '../../api/src/demo/firm/dice.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import type { Person } from './cast.ts';
import type { Forgotten } from './forgotten.ts';
import type { Ledger, Work } from './ledger.ts';
import { PLAYS } from './operations.ts';
import type { Phone } from './phones.ts';
import type { Play } from './plays/play.ts';
import type { Server } from './server.ts';
import { NETWORK_FAULTS } from './tally.ts';
import type { Kind, Tally } from './tally.ts';
import { createTimeline } from './timeline.ts';

/** Mid-morning, and seconds before midnight in summer time, which is 23:00 UTC. */
const START_TIMES = [`${TODAY}T09:00:00Z`, `${TODAY}T22:59:56Z`].map(Date.parse);

const londonDay = new Intl.DateTimeFormat('sv', { timeZone: 'Europe/London' });

/** What the simulation promises. A failure starts with the one that was broken. */
type Guarantee =
  | 'once'
  | 'in order'
  | 'never lost'
  | 'parked for a reason'
  | 'their own'
  | 'truthful'
  | 'private'
  | 'forgotten'
  | 'converges';

export function demand(holds: unknown, guarantee: Guarantee, detail: () => string): asserts holds {
  if (!holds) throw new Error(`[${guarantee}] ${detail()}`);
}

export function demandEqual(found: unknown, expected: unknown, what: string): void {
  demand(
    isDeepStrictEqual(found, expected),
    'converges',
    () => `${what} is\n  ${JSON.stringify(found)}\nand should be\n  ${JSON.stringify(expected)}`,
  );
}

/** For what a step of the office's must leave as it was. */
export function demandSame(found: unknown, expected: unknown, step: string): void {
  demand(
    isDeepStrictEqual(found, expected),
    'never lost',
    () => `${step} left\n  ${JSON.stringify(found)}\nin place of\n  ${JSON.stringify(expected)}`,
  );
}

/** Everything that belongs to one run. */
export function createWorld(server: Server, seed: number, tally: Tally) {
  const dice = seededDice(`run ${seed}`);
  const timeline = createTimeline();
  const focus = dice.between(0, PLAYS.length - 1);
  const ledger: Ledger = {
    taken: new Map(),
    times: new Map(),
    assigned: new Set(),
    handed: new Map(),
    deleted: new Set(),
    deletedFrom: new Map(),
    jobIds: new Map(),
    counts: new Map(),
  };

  const world = {
    server,
    dice,
    timeline,
    ledger,
    trace: [] as string[],
    people: server.staff.map(({ id, subject, roles }): Person => ({ id, subject, roles })),
    forgotten: { uids: new Set(), names: new Map(), strayed: new Set() } as Forgotten,
    phones: [] as Phone[],
    works: [] as Work[],
    /** Each status that each visit has had under each engineer. A phone can remember what a restore has undone. */
    visitsEverHeld: new Set<string>(),
    /** Each run has only some kinds of fault, so that those it has strike often enough to combine. */
    networkFaults: NETWORK_FAULTS.filter(() => dice.chance(0.5)),
    faultRate: dice.pick([0.05, 0.15, 0.3]),
    /** Likewise it dwells on a few neighbouring operations, so that they meet on the same records. */
    plays: [...PLAYS, ...[0, 1, 2].flatMap((step) => Array(4).fill(itemAt(PLAYS, focus + step)))] as Play[],
    faultsOver: false,
    /** What the server's clock read when the timeline began. Time passes quickly by adding to it. */
    epoch: dice.pick(START_TIMES),
    backup: { files: server.firstBackup, ledger, at: START_TIMES[0]! },
    /** Which start of the server followed the last restore. */
    restoredAtStart: 0,
    /** Someone has been deactivated, or a device revoked. */
    shutOut: false,

    time: (): number => world.epoch + timeline.now,
    today: (): string => londonDay.format(world.time()),
    strikes: (probability: number): boolean => !world.faultsOver && dice.chance(probability),
    note: (text: string): void => void world.trace.push(`${String(timeline.now).padStart(7)} ${text}`),

    count(kind: Kind, detail = ''): void {
      tally[kind] = (tally[kind] ?? 0) + 1;
      world.note(`${kind} ${detail}`);
    },

    /** Gives the server its turn. */
    atServer(delayMs: number, task: () => Promise<unknown>): void {
      timeline.reallyAfter(delayMs, () => {
        server.setTime(world.time());
        return task();
      });
    },
  };
  return world;
}

export type World = ReturnType<typeof createWorld>;

/** Changes whenever any device might have something new to pull. */
export function stateOf({ server, people, today }: World): string {
  const [{ sequence }] = server.rows.all('select max(sequence) as sequence from stamps') as [
    { sequence: number },
  ];
  return JSON.stringify([server.start, sequence, today(), people]);
}
