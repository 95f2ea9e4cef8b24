import { demand } from './world.ts';
import type { World } from './world.ts';

/** Takes a part's row as the office's word, just after it has been counted. */
export function noteCount({ server, ledger }: World, partId: number): void {
  const { uid, stock, counted_at } = server.rows.byId('parts', partId)!;
  ledger.counts.set(uid, { quantity: stock, at: counted_at });
}

/** Stock is the last count, less each line that is still on a job and was saved by someone who knew of that count. */
export function checkStock(world: World): void {
  const { server, ledger, works } = world;
  const uses = works.filter(({ args }) => args.stock && server.rows.byUid('part_uses', args.uid));
  for (const [uid, { quantity, at }] of ledger.counts) {
    let thousandths = Math.round(quantity * 1000);
    for (const { args } of uses.filter((use) => use.args.stock.partUid === uid)) {
      const knew = args.stock.countedAt >= at;
      if (knew) thousandths -= Math.round(args.quantity * 1000);
      world.count(knew ? 'use taken off stock' : 'use overtaken by a count');
    }
    const expected = thousandths / 1000;
    const { part, stock } = server.rows.byUid('parts', uid)!;
    demand(stock === expected, 'once', () => `The stock of ${part} is ${stock}, and should be ${expected}`);
  }
}
