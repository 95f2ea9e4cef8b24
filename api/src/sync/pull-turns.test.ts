import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MANY_PACKS, pullTurns } from './pull-turns.ts';

const holding = (length: number) => ({
  held: Object.fromEntries(Array.from({ length }, (_, index) => [`customer:${index}`, 'old'])),
});

test("the office's pulls go in order, and a phone's pull or other work need not wait for them all", async () => {
  const turnOf = pullTurns();
  const order: string[] = [];
  const pull = (who: string, packs: number) => turnOf(holding(packs)).then(() => order.push(who));
  await Promise.all([
    pull('first desk', MANY_PACKS + 1),
    pull('second desk', MANY_PACKS + 1),
    pull('third desk', MANY_PACKS + 1),
    pull('phone', MANY_PACKS),
    nextTurn().then(() => order.push('list')),
  ]);
  expect(order).toEqual(['phone', 'first desk', 'list', 'second desk', 'third desk']);
});
