import { expect, test } from 'vitest';
import { whenAwake } from './timing.ts';

test.each([
  ['2026-07-01T19:59:59Z', '2026-07-01T19:59:59Z'],
  ['2026-07-01T20:00:00Z', '2026-07-02T06:00:00Z'],
  ['2026-07-02T05:59:59Z', '2026-07-02T06:00:00Z'],
  ['2026-12-01T20:30:00Z', '2026-12-01T20:30:00Z'],
  ['2026-03-28T22:00:00Z', '2026-03-29T06:00:00Z'],
  ['2026-10-24T22:00:00Z', '2026-10-25T07:00:00Z'],
])("by London's clock, what is ready at %s goes at %s", (ready, goes) => {
  expect(whenAwake(Date.parse(ready))).toBe(Date.parse(goes));
});
