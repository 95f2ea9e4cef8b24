import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { updateCustomer } from '../features/customers/commands.ts';
import { SYSTEM_ACTOR } from '../platform/access.ts';
import type { Actor } from '../platform/access.ts';
import { openStore } from '../store/store.ts';
import type { Store } from '../store/store.ts';
import { runCommand } from '../store/write.ts';
import { watchChanges } from './changes.ts';
import type { Concerns } from './changes.ts';

test("a change made on another connection concerns the office and that customer's engineer, and nobody else", async () => {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const changed = new Promise<Concerns>((resolve) => onTestFinished(watchChanges(firm.store, resolve)));

  const elsewhere = openStore({ dataDir: firm.dataDir });
  runCommand(elsewhere, { actor: SYSTEM_ACTOR, source: 'import' }, (write) =>
    updateCustomer(write, job.customer_id, { phone: '07700 900123' }),
  );
  elsewhere.close();

  const concerns = await changed;
  expect([firm.admin, firm.erin, firm.femi].map((person) => concerns(person as Actor))).toEqual([
    'general',
    'personal',
    'none',
  ]);
});

test('a change names its tables, unless another connection has written or the day has turned', async () => {
  const firm = await startFirm();
  const heard: unknown[] = [];
  onTestFinished(watchChanges(firm.store, (_concerns, changed) => heard.push(changed)));
  const { id } = await firm.addCustomer();
  const change = (store: Store, phone: string) =>
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'import' }, (write) =>
      updateCustomer(write, id, { phone }),
    );
  async function heardAfter(phone: string) {
    change(firm.store, phone);
    await nextTurn();
    return heard.at(-1);
  }
  expect(await heardAfter('07700 900001')).toContain('customers');

  const elsewhere = openStore({ dataDir: firm.dataDir });
  change(elsewhere, '07700 900002');
  elsewhere.close();
  expect(await heardAfter('07700 900003')).toBe('any');
  expect(await heardAfter('07700 900004')).toContain('customers');

  firm.setTime('2026-07-02T09:00:00Z');
  expect(await heardAfter('07700 900005')).toBe('any');
  expect(await heardAfter('07700 900006')).toContain('customers');
});
