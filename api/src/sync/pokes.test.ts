import { setImmediate as nextTurn } from 'node:timers/promises';
import { readPoke } from '@pilotlight/sync-protocol/wire/poke';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { TODAY } from '../../test/open-firm.ts';
import type { Person, TestFirm } from '../../test/open-firm.ts';
import { GENERAL_POKE_GAP_MS } from './pokes.ts';

/** Gives a function that gives the pokes heard since it was last called. */
async function listen(firm: TestFirm, person: Person) {
  const headers = { authorization: `Bearer ${await person.token()}` };
  const response = await firm.app.inject({ url: '/api/sync/pokes', headers, payloadAsStream: true });
  let heard = '';
  response.stream().on('data', (chunk) => (heard += String(chunk)));
  return () => {
    const pokes = heard.split('\n\n').filter((event) => event.startsWith('data:'));
    heard = '';
    return pokes;
  };
}

test('an engineer hears each change to their own job at once, and the office hears of a run of changes once a second', async () => {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const ears = [await listen(firm, firm.admin), await listen(firm, firm.erin), await listen(firm, firm.femi)];
  const pokesHeard = async () => {
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    return ears.map((heard) => heard().length);
  };
  await pokesHeard();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  for (const [comments, expected] of Object.entries({ One: [1, 1, 0], Two: [0, 1, 0], Three: [0, 1, 0] })) {
    await firm.admin.put(`/api/items/${job.id}`, { comments });
    expect(await pokesHeard()).toEqual(expected);
  }
  vi.advanceTimersByTime(GENERAL_POKE_GAP_MS);
  expect(await pokesHeard()).toEqual([1, 0, 0]);
  vi.advanceTimersByTime(GENERAL_POKE_GAP_MS);
  expect(await pokesHeard()).toEqual([0, 0, 0]);
});

test("an admin's poke names every table changed since their last, and an engineer's names none", async () => {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const [office, erin] = [await listen(firm, firm.admin), await listen(firm, firm.erin)];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const officeHears = async () => {
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    return office().map(readPoke);
  };
  expect(await officeHears()).toEqual(['any']);

  await firm.admin.put(`/api/items/${job.id}`, { comments: 'Ring first' });
  const [first] = await officeHears();
  expect(first).toContain('work_reports');
  expect(first).not.toContain('parts');

  await firm.admin.create('/api/inventory', { part: 'Pump' });
  await firm.admin.create('/api/reminder', { customer_id: job.customer_id, reminder: 'Ring', date: TODAY });
  expect(await officeHears()).toEqual([]);
  vi.advanceTimersByTime(GENERAL_POKE_GAP_MS);
  const [heldBack] = await officeHears();
  expect(heldBack).toEqual(expect.arrayContaining(['parts', 'reminders']));
  expect(heldBack).not.toContain('work_reports');
  expect(new Set(erin())).toEqual(new Set(['data: poke']));
});
