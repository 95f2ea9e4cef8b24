import { OPERATIONS } from '@pilotlight/sync-protocol/operations/catalogue';

export const NETWORK_FAULTS = [
  'request lost',
  'request hung',
  'request delayed',
  'request repeated',
  'request refused by a proxy',
  'server unavailable',
  'login page',
  'reply lost',
  'reply delayed',
  'killed as the reply came',
] as const;

const OTHER_FAULTS = [
  'no signal',
  'upload cut off',
  'reply lost after commit',
  'operation hit a server fault',
  'token expired',
  "someone else's token",
  'tab killed',
  'killed inside a transaction',
  'killed while saving',
  'storage connection dropped',
  'storage full',
  'second tab',
  'user switched with work unsent',
  'wrong clock',
  'midnight',
  'weeks passed',
  'role changed',
  'engineer assigned',
  'engineer unassigned',
  'visit cancelled',
  'visit handed over',
  'visit dragged to another',
  'handover undone',
  'visit handed back',
  'visit handed on again',
  'job moved',
  'job deleted',
  'customer deleted',
  'call-outs turned off',
  'device revoked',
  'user deactivated',
  'server restarted',
  'server restored',
] as const;

const OUTCOMES = [
  'repeat answered from its receipt',
  'work put off',
  'work needed attention',
  'work parked',
  'work handed in',
  'parked work attached',
  'work saved on an unsent call-out',
  'call-out numbered while pending',
  'call-out accepted',
  'call-out attached',
  'work followed its call-out',
  'photo withdrawn',
  'late work kept its time',
  'work accepted after unassignment',
  'work accepted after a handover',
  'handover left a copy',
  'late status made a visit',
  'late status went on their other visit',
  'late setting off made no visit',
  'office told of two engineers',
  'handover seen with a status pending',
  'work followed earlier work on its record',
  'work lost by a restore',
  'work recovered',
  'restarted server took nothing',
  'use taken off stock',
  'use overtaken by a count',
  'pull paged',
  'pack dropped',
  'piece replaced',
  'diary came before the rest',
  'pieces asked for by name',
  'pulled as an old app',
  'file downloaded',
  'seen as waiting',
  'seen as checking',
  'seen as sent',
] as const;

export type Kind =
  | (typeof NETWORK_FAULTS | typeof OTHER_FAULTS | typeof OUTCOMES)[number]
  | `applied ${string}`;

/** Everything that a set of runs must reach at least once to count as a test. */
export const KINDS: Kind[] = [
  ...NETWORK_FAULTS,
  ...OTHER_FAULTS,
  ...OUTCOMES,
  ...OPERATIONS.map(({ name, version }): Kind => `applied ${name} ${version}`),
];

export type Tally = Partial<Record<Kind, number>>;
