import { expect, test } from 'vitest';
import { checked, jobOf, paperwork, READ, SERVICE_AND_CHECK } from '../../../../../test/paperwork.ts';
import type { Entries } from './entries.ts';
import { leftBehind } from './left-behind.ts';

test('what was entered for a document that is then unticked is named before it is lost', () => {
  const entered = { ...checked(READ), workDone: 'Serviced.', property: { bonding: 'pass' as const } };
  const lost = (chosen: Entries['chosen'], isFinish = true) => {
    const { entries, ...made } = paperwork(jobOf(SERVICE_AND_CHECK), { ...entered, chosen });
    return leftBehind(entries, made, { isFinish });
  };
  expect(lost({ 'service-record': false, 'job-sheet': false })).toEqual([]);
  expect(lost({ 'job-sheet': false }, false)).toEqual(['the job sheet']);
  expect(lost({ 'service-record': false, 'gas-safety': false })).toEqual([
    'Boiler (Kitchen)',
    'the installation and alarms',
  ]);
});
