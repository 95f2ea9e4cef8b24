import { expect, test } from 'vitest';
import { seededDice } from '../../demo/firm/dice.ts';
import { cutIds } from './cut.ts';

test('pieces hold every id once, none is too big, and losing an id disturbs only its neighbours', () => {
  for (let seed = 0; seed < 200; seed++) {
    const dice = seededDice(`cut ${seed}`);
    const size = dice.between(1, 12);
    let last = dice.pick([0, 1000, 2 ** 30]);
    const ids = Array.from({ length: dice.between(1, 300) }, () => (last += dice.pick([1, 1, 2, 50, 9000])));
    const pieces = cutIds(ids, size);
    expect(pieces.flat()).toEqual(ids);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(size);

    const lost = dice.pick(ids);
    const before = new Set(pieces.map(String));
    const after = cutIds(
      ids.filter((id) => id !== lost),
      size,
    );
    expect(after.filter((piece) => !before.has(String(piece))).length).toBeLessThanOrEqual(1);
  }
});
