import { expect, test } from 'vitest';
import { foldText } from './folding.ts';

test('folding takes off case and accents, and nothing else', () => {
  expect(foldText("SIÂN Ŵyn Łukasz Søren Strauß İpek O'Brien 100%")).toBe(
    "sian wyn lukasz soren strauss ipek o'brien 100%",
  );
});

test("an iPhone's curly apostrophe matches a straight one", () => {
  expect(foldText('O’Brien')).toBe("o'brien");
});
