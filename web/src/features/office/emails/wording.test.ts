import { expect, test } from 'vitest';
import { earlierInWords, queuedInWords } from './wording.ts';

const to = 'ada@example.com';

test('an email that has only been queued or held is never said to be sent', () => {
  expect(queuedInWords([{ to, state: 'queued' }], 'smtp')).toBe('Email to ada@example.com queued');
  expect(queuedInWords([{ to, state: 'queued' }], 'demo')).toContain('Nothing leaves the demo');
  const held = { to, state: 'held' } as const;
  expect(queuedInWords([held, held], 'graph')).toMatch(/^2 emails to ada@example.com held/);
});

test.each([
  ['sent', 'Already emailed to ada@example.com, on 01/07/2026 at 10:30.'],
  ['queued', 'An email of 01/07/2026 at 10:30 to ada@example.com is already waiting to send.'],
  ['unsure', 'An email of 01/07/2026 at 10:30 to ada@example.com may already have gone.'],
] as const)('an earlier email that is %s is told of as such', (state, words) => {
  const queuedAt = Date.UTC(2026, 6, 1, 9, 30);
  expect(earlierInWords({ earlier: [{ id: 1, to, state, queuedAt }] })).toEqual([words]);
});
