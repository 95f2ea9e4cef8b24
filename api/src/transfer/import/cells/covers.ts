import { inDueOrder } from '@pilotlight/sync-protocol/rules/covers';
import { DUE_KIND_LABELS, DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import type { Cell } from '../sheets/sheet.ts';
import { Fault, plain, saysNone } from './reading.ts';
import type { CellReader } from './reading.ts';

const kindCalled = (name: string): DueKind | undefined =>
  DUE_KINDS.find((kind) => [kind, plain(DUE_KIND_LABELS[kind])].includes(name));

/** None is a choice. A cell that is blank or N/A leaves it to the job's type and words. */
export const readCovers: CellReader = (cell) => {
  const text = plain(cell);
  if (saysNone(text)) return text === 'none' ? [] : undefined;
  const kinds = text.split(/ ?(?:[,;&+/]| and ) ?/).map(kindCalled);
  return kinds.every((kind) => kind !== undefined)
    ? inDueOrder(kinds)
    : new Fault(`is not None, or some of ${Object.values(DUE_KIND_LABELS).join(', ')}.`);
};

/** A type of work that says more than Service or Other does. */
export function coversOfType(cell: Cell): { covers?: DueKind[] } {
  const text = plain(cell);
  if (text === 'fire service') return { covers: ['fire-service'] };
  return /^(?:cp12|(?:landlords?'?s? )?gas safety.*)$/.test(text) ? { covers: ['gas-safety'] } : {};
}
