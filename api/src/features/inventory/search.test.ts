import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';

test.each(['honeywell valve', 'ZV100'])('in Inventory, %j finds its part', async (typed) => {
  const { admin } = await startFirm();
  await admin.create('/api/inventory', { part: 'Honeywell timer', partNumber: 'ST-9100' });
  const valve = await admin.create('/api/inventory', {
    part: 'Zed 1/2" valve Honeywell',
    partNumber: 'ZV-100',
  });
  expect((await admin.get(`/api/inventory?search=${typed}`)).body).toEqual([valve]);
});
