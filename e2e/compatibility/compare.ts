import { isDeepStrictEqual } from 'node:util';
import { choicesIn, partsOf, tagOf } from './schema.ts';
import type { Schema } from './schema.ts';

// Each comparison gives its faults as lines, such as `visitSchema.status: may now be "paused"`. None means a pass.

export type Compare<Value = Schema> = (place: string, released: Value, today: Value) => string[];

/** Compares each released entry with today's of the same name. Entries that are new are no fault. */
export function eachReleased<Value>(
  released: Record<string, Value>,
  today: Record<string, Value>,
  compare: Compare<Value>,
): string[] {
  return Object.entries(released).flatMap(([name, was]) =>
    Object.hasOwn(today, name) ? compare(name, was, today[name]!) : [`${name}: has gone`],
  );
}

export const valueFaults: Compare<unknown> = (place, was, now) =>
  isDeepStrictEqual(was, now)
    ? []
    : [`${place}: was ${JSON.stringify(was)}, and is now ${JSON.stringify(now)}`];

function inWords(choice: Schema): string {
  const tag = tagOf(choice);
  return tag === undefined ? `any ${choice.type ?? 'value'}` : JSON.stringify(tag);
}

/** Whether `inner` is of a kind that `outer` allows, before looking inside either. */
function admits(outer: Schema, inner: Schema): boolean {
  if (!outer.type) return true;
  if ('const' in outer) return outer.const === inner.const;
  const tags = [tagOf(outer), tagOf(inner)];
  if (outer.type === 'object' && !tags.includes(undefined)) return tags[0] === tags[1];
  return outer.type === inner.type || (outer.type === 'number' && inner.type === 'integer');
}

/** The faults of the closest match, which is undefined if there was none to try. */
function fewest(attempts: string[][]): string[] | undefined {
  return attempts.toSorted((a, b) => a.length - b.length)[0];
}

function partFaults(place: string, was: Schema, now: Schema, compare: Compare): string[] {
  const parts = partsOf(now);
  return [...partsOf(was)].flatMap(([step, part]) =>
    parts.has(step) ? compare(place + step, part, parts.get(step)!) : [`${place}${step}: has gone`],
  );
}

/** The fields that `strict` requires and `loose` does not. */
function requiredOnlyBy(strict: Schema, loose: Schema): string[] {
  return (strict.required ?? []).filter((name: string) => !loose.required?.includes(name));
}

const sentChoiceFaults: Compare = (place, was, now) => {
  const reworded = ['format', 'pattern'].some((rule) => was[rule] && was[rule] !== now[rule]);
  const optional = requiredOnlyBy(was, now).filter((name) => now.properties?.[name]);
  return [
    ...(reworded && !('const' in now) ? [`${place}: may now be any string`] : []),
    ...optional.map((name) => `${place}.${name}: may now be left out`),
    ...partFaults(place, was, now, sentFaults),
  ];
};

/** For what the server sends. It may gain fields, but an old reader must find all that it knew, and no new value. */
export const sentFaults: Compare = (place, released, today) => {
  const [before, after] = [choicesIn(released), choicesIn(today)];
  // Real data that held only nulls or empty lists here says nothing of the type.
  if (before.every(({ type }) => type === 'null')) return [];
  const pairs = before.flatMap((was) =>
    after
      .filter((now) => admits(was, now))
      .map((now) => ({ was, now, faults: sentChoiceFaults(place, was, now) })),
  );
  const faultsOf = (side: 'was' | 'now', choice: Schema) =>
    fewest(pairs.filter((pair) => pair[side] === choice).map(({ faults }) => faults));

  const gained = after.flatMap((now) => faultsOf('now', now) ?? `${place}: may now be ${inWords(now)}`);
  // A member that has lost a field could pass above for a smaller one, so each is also looked for by itself.
  const lost = before
    .filter(({ type }) => type === 'object' || type === 'array')
    .flatMap((was) => faultsOf('was', was) ?? `${place}: is no longer ${inWords(was)}`);
  const blanked = gained.length + lost.length === 0 && after.every(({ type }) => type === 'null');
  return blanked ? [`${place}: no longer holds a value`] : [...new Set([...gained, ...lost])];
};

/** Each limit, signed so that a greater one is tighter. */
function limitsOf(choice: Schema): Record<string, number> {
  const most = Number.MAX_SAFE_INTEGER;
  const step = choice.type === 'integer' ? 1 : 1e-9;
  return {
    minimum: Math.max(choice.minimum ?? -most, (choice.exclusiveMinimum ?? -Infinity) + step),
    maximum: -Math.min(choice.maximum ?? most, (choice.exclusiveMaximum ?? Infinity) - step),
    'least length': choice.minLength ?? choice.minItems ?? 0,
    'greatest length': -(choice.maxLength ?? choice.maxItems ?? most),
    'rule on unknown fields': Number(choice.additionalProperties === false),
  };
}

function tighterRules(was: Schema, now: Schema): string[] {
  if ('const' in was) return [];
  const [before, after] = [limitsOf(was), limitsOf(now)];
  const steps = (was.multipleOf ?? (was.type === 'integer' ? 1 : Number.NaN)) / now.multipleOf;
  return [
    ...Object.keys(before).filter((limit) => after[limit]! > before[limit]!),
    ...(now.multipleOf && !Number.isInteger(Number(steps.toFixed(6))) ? ['step'] : []),
    ...['format', 'pattern'].filter((rule) => now[rule] && now[rule] !== was[rule]),
  ];
}

const acceptedChoiceFaults: Compare = (place, was, now) => [
  ...tighterRules(was, now).map((rule) => `${place}: has a tighter ${rule}`),
  ...requiredOnlyBy(now, was).map((name) => `${place}.${name}: is now required`),
  ...(now.type ? partFaults(place, was, now, acceptedFaults) : []),
];

/** For what the server accepts. It may loosen, but must take all that it took, and fill the same defaults. */
export const acceptedFaults: Compare = (place, released, today) => [
  ...('default' in released ? valueFaults(`${place} default`, released.default, today.default) : []),
  ...choicesIn(released).flatMap((was) => {
    const matches = choicesIn(today).filter((now) => admits(now, was));
    const faults = fewest(matches.map((now) => acceptedChoiceFaults(place, was, now)));
    return faults ?? `${place}: no longer takes ${inWords(was)}`;
  }),
];

/** For what may not change at all. */
export const exactFaults: Compare = (place, released, today) => [
  ...acceptedFaults(place, released, today),
  ...acceptedFaults(place, today, released).map((fault) => `${fault.split(': ')[0]}: is new or looser`),
];
