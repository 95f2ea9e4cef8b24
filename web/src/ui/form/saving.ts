import type { ProblemBody } from '@pilotlight/sync-protocol/wire/problem';
import { isEqual, pick, pickBy } from 'es-toolkit';

/** Compares by content, because the form copies its lists at every keystroke. */
export function changesBetween<Values extends object>(before: Values, after: Values): Partial<Values> {
  return pickBy(after, (value, name) => !isEqual(value, before[name as keyof Values]));
}

export function problemOf(error: unknown): ProblemBody | undefined {
  return (error as { problem?: ProblemBody } | null)?.problem;
}

/** After any other failure, the server may have stored what it was sent. */
function wasRefused(error: unknown): boolean {
  const status = problemOf(error)?.status;
  return status === 400 || status === 404 || status === 409 || status === 413 || status === 415;
}

export interface Adding<Values, Saved> {
  add: (values: Values, options: { idempotencyKey: string }) => Promise<Saved>;
  /** Puts right a record that was added by a try whose reply was lost, when the form has been changed since. */
  amend: (saved: Saved, changes: Partial<Values>, values: Values) => Promise<Saved>;
}

export type AddOnce<Values, Saved> = (values: Values, steps: Adding<Values, Saved>) => Promise<Saved>;

/**
 * However often it is called, one record is added, and it ends up with the last values given.
 * The server answers a repeated key with its first answer, so later changes must follow as an edit.
 */
function addingOne<Values extends object, Saved>(idempotencyKey: string): AddOnce<Values, Saved> {
  let sent: Values | undefined;
  const amended = new Set<keyof Values>();

  return async function addOnce(values, steps) {
    const first = (sent ??= values);
    const changed = Object.keys(changesBetween(first, values)) as (keyof Values)[];
    let saved: Saved;
    try {
      saved = await steps.add(first, { idempotencyKey });
    } catch (error) {
      if (!wasRefused(error)) throw error;
      sent = undefined;
      if (changed.length === 0) throw error;
      return addOnce(values, steps);
    }
    for (const name of changed) amended.add(name);
    return amended.size > 0
      ? steps.amend(saved, pick(values, [...amended]) as Partial<Values>, values)
      : saved;
  };
}

/** Once a record is known to be added, the same values add nothing, and other values are another record. */
export function addingOnce<Values extends object, Saved>(newKey: () => string): AddOnce<Values, Saved> {
  let addOne = addingOne<Values, Saved>(newKey());
  let added: { values: Values; saved: Saved } | undefined;

  return async (values, steps) => {
    if (added && isEqual(added.values, values)) return added.saved;
    added = { values, saved: await addOne(values, steps) };
    addOne = addingOne(newKey());
    return added.saved;
  };
}
