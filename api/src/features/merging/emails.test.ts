import { expect, test } from 'vitest';
import { emailedHomes } from '../../../test/emailed-homes.ts';
import { beforeItGoes } from '../../../test/mail.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import type { Settings } from '../../platform/settings.ts';
import { messageKind } from '../../store/message-records.ts';
import { unsubscribeLink } from '../messages/unsubscribe-link.ts';

const BOILER = { serialNumber: 'SN-1' };

test('a reminder still counts once its customer and boiler have been merged away', async () => {
  const { firm, dueHome, remind, delivered, messages } = await emailedHomes();
  const [kept, gone] = [await dueHome('Ash', BOILER), await dueHome('Ash', BOILER)];
  await remind({ customer_id: gone.id });
  await delivered();
  await mergeCustomer(firm, gone, kept);
  expect(await messages(`customer_id=${kept.id}`)).toHaveLength(1);
  expect(await remind()).toEqual({ queued: 0, skipped: 1 });
});

test.each([
  ['both records', false],
  ['the record that goes', true],
])('a reminder that waits for %s goes once, to the survivor', async (_, isOneOnly) => {
  const { firm, dueHome, remind, whoGotOne } = await emailedHomes();
  const [kept, gone] = [await dueHome('Ash', BOILER), await dueHome('Ash', BOILER)];
  await beforeItGoes(
    firm,
    () => remind(isOneOnly ? { customer_id: gone.id } : {}),
    () => mergeCustomer(firm, gone, kept),
  );
  expect(await whoGotOne()).toEqual([kept.email]);
});

test.each([
  [1, 0],
  [0, 1],
])('an opt-out lasts from either side (%i, %i)', async (...sides) => {
  const { admin } = await emailedHomes();
  for (const [url, name] of [
    ['/api/customer', 'lastName'],
    ['/api/accounts', 'name'],
  ] as const) {
    const [kept, gone] = await Promise.all(
      sides.map((noReminders) => admin.create(url, { [name]: 'Ash', noReminders })),
    );
    expect((await admin.post(`${url}/${gone.id}/merge`, { into: kept.id })).body.noReminders).toBe(1);
  }
});

test("a merged account's emails move, and their unsubscribe link opts out the survivor", async () => {
  const { firm, admin, agent, dueHome, remind, delivered, messages } = await emailedHomes();
  await dueHome('Ash', { account_id: agent.id });
  await remind();
  await delivered();
  const { store } = firm;
  const url = unsubscribeLink(
    { store, settings: { publicUrl: '' } as Settings },
    messageKind.get(store.db, 1),
  );
  const kept = await admin.create('/api/accounts', { name: 'Pennine', email: 'other@example.com' });
  await admin.post(`/api/accounts/${agent.id}/merge`, { into: kept.id });
  expect(await messages(`account_id=${kept.id}`)).toHaveLength(1);
  await firm.app.inject({ method: 'POST', url });
  expect((await admin.get(`/api/accounts/${kept.id}`)).body.noReminders).toBe(1);
});
