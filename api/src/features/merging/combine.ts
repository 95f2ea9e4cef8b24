import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { bareText } from '../../store/sql-functions.ts';

export interface Pair<Row> {
  kept: Row;
  gone: Row;
}

type Name<Row> = keyof Row & string;

/** "2 Kiln Row" agrees with "2 Kiln Row, Leeds". */
function agree(field: string, one: unknown, other: unknown): boolean {
  if (typeof one !== 'string' || typeof other !== 'string') return one === other;
  const [a, b] = [bareText(one), bareText(other)];
  return a === b || (field === 'address' && (a.startsWith(b) || b.startsWith(a)));
}

/** Whether both have a value for one of these fields, and the values differ. */
export function contradict<Row>({ kept, gone }: Pair<Row>, fields: Name<Row>[]): boolean {
  return fields.some((field) => kept[field] && gone[field] && !agree(field, kept[field], gone[field]));
}

/**
 * The values that fill the blanks of the one that stays. A group's fields belong together, so a group that the other
 * contradicts takes nothing: one home's postcode must not join another's address.
 */
export function fillBlanks<Row>(pair: Pair<Row>, groups: Name<Row>[][]): Partial<Row> {
  const { kept, gone } = pair;
  const fillable = groups.filter((group) => !contradict(pair, group)).flat();
  const filled = fillable.filter((field) => !kept[field] && gone[field]);
  return Object.fromEntries(filled.map((field) => [field, gone[field]])) as Partial<Row>;
}

const unspaced = (value: unknown): string => foldText(String(value)).replace(/\s/g, '');

/** Comments are joined, so each of them lasts as a part of the whole. */
function lasts(field: string, value: unknown, outcome: unknown): boolean {
  if (field === 'serviceCareComments') return unspaced(outcome).includes(unspaced(value));
  return unspaced(outcome) === unspaced(value);
}

/** Judged from the outcome, so that it also finds the dates that a replay has moved. */
export function overruledIn<Row>(
  rows: Pair<Row> & { merged: Row },
  fields: Name<Row>[],
): MergeOutcome<Row>['overruled'] {
  return fields.flatMap((field) =>
    (['kept', 'gone'] as const)
      .filter((side) => rows[side][field] && !lasts(field, rows[side][field], rows.merged[field]))
      .map((side) => ({ field, side })),
  );
}
