import {
  orderPartOperation,
  orderPartOperationV1,
  removePartOrderOperation,
  removePartUseOperation,
  usePartOperation,
  usePartOperationV1,
} from '@pilotlight/sync-protocol/operations/parts';
import type { PartLine } from '@pilotlight/sync-protocol/records/part-use';
import { aRowToRemove, jobIsTheirs, mayRemove, newOnJob, placed } from './on-a-job.ts';
import { play } from './play.ts';
import type { Facts, Play, Scene } from './play.ts';

function aLine({ words, dice }: Scene, { version }: { version: number }): PartLine {
  const quantity = version === 1 ? dice.between(1, 4) : dice.between(1, 4000) / 1000;
  return { part: words, partNumber: '', quantity };
}

function adding(table: string) {
  return (args: PartLine & { uid: string; workReportUid: string }, facts: Facts) => [
    {
      table,
      uid: args.uid,
      isNew: true,
      values: { ...placed(args, facts), part: args.part, quantity: args.quantity },
    },
  ];
}

function removing(
  definition: typeof removePartUseOperation,
  list: 'partUses' | 'partOrders',
  table: string,
): Play {
  return play({
    definition,
    invent(scene) {
      const lines = scene.view.customers.flatMap((pack): (typeof pack)[typeof list][number][] => pack[list]);
      const line = aRowToRemove(scene, lines);
      return line && { uid: line.uid, workReportUid: line.workReportUid, line: line.part };
    },
    effects: ({ uid }) => [{ table, uid, values: null }],
    applies: ({ uid }, facts) =>
      mayRemove(table, uid, facts) && (facts.isAdmin || !facts.rows.byUid(table, uid)?.ordered),
  });
}

export const PART_PLAYS: Play[] = [
  ...[usePartOperation, usePartOperationV1].map((definition) =>
    play({
      definition,
      invent(scene) {
        const part = scene.dice.chance(0.9) ? scene.choose(scene.parts) : undefined;
        const stock = part ? { partUid: part.uid, countedAt: part.countedAt } : null;
        return newOnJob(scene, { ...aLine(scene, definition), usedOn: scene.today, stock });
      },
      effects: adding('part_uses'),
      applies: jobIsTheirs,
    }),
  ),
  removing(removePartUseOperation, 'partUses', 'part_uses'),
  ...[orderPartOperation, orderPartOperationV1].map((definition) =>
    play({
      definition,
      invent: (scene) => newOnJob(scene, aLine(scene, definition)),
      effects: adding('part_orders'),
      applies: jobIsTheirs,
    }),
  ),
  removing(removePartOrderOperation, 'partOrders', 'part_orders'),
];
