import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { SYSTEM_ACTOR } from '../platform/access.ts';
import { readStamps } from './stamps.ts';
import { runCommand, stampSoFar } from './write.ts';

test('a long command forgets what it has stamped, and what it changes afterwards is stamped too', async () => {
  const { store } = await startFirm();
  const topics = ['parts', 'reminders'] as const;
  const stamps = () => topics.map(readStamps(store.db, [...topics]));
  const before = stamps();
  runCommand(store, { actor: SYSTEM_ACTOR, source: 'import' }, (write) => {
    const { touched } = write;
    touched.addUnit('parts', { kind: 'part', id: 1 });
    stampSoFar(write);
    expect([...touched.topics(), ...touched.units()]).toEqual([]);
    touched.add('reminders');
  });
  expect(stamps().filter((stamp) => before.includes(stamp))).toEqual([]);
});
