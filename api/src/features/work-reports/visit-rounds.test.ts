import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { MIGRATIONS_FOLDER } from '../../store/migrate.ts';

test('an upgrade gives the returns that 0.1.0 booked their rounds', async () => {
  const firm = await startFirm();
  const { job, setStatus, visits } = await jobOnSite(firm);
  const untouched = await jobOnSite(firm);
  await setStatus('no-access');
  for (const { id } of [firm.femi, firm.erin])
    await firm.admin.create('/api/appUsers', { item_id: job.id, appuser_id: id });

  const client = firm.store.db.$client;
  client.exec('update visits set round = 0');
  client.exec(readFileSync(path.join(MIGRATIONS_FOLDER, '0009_number-earlier-returns.sql'), 'utf8'));
  const all = [...(await visits()), ...(await untouched.visits())];
  expect(all.map(({ round }) => round)).toEqual([0, 1, 1, 0]);
});
