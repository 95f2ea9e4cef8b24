import { expect, test } from 'vitest';
import { dayOf, dueRowsOf } from '../../../test/due.ts';
import { startFirm } from '../../../test/firm.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { runCommand } from '../../store/write.ts';
import { createWorkReport } from '../work-reports/commands.ts';

test('imported jobs move dates only when asked, once, and never back', async () => {
  const firm = await startFirm();
  const { admin } = firm;
  const behind = await firm.addCustomer({ lastService: '2024-05-01' });
  const ahead = await firm.addCustomer({ lastService: '2026-06-20' });
  const undated = await firm.addCustomer();
  const jobs = [
    [behind, 'Service', '2025-06-01', ''],
    [behind, 'Service', '2026-06-01', ''],
    [behind, 'Service', '2026-05-02', 'Fire service'],
    [behind, 'Repair', '2026-06-25', ''],
    [behind, 'Service', '2026-08-01', ''],
    [ahead, 'Service', '2026-06-01', ''],
    [undated, 'Install', '2026-01-15', ''],
  ] as const;
  runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'import' }, (write) => {
    for (const [{ id: customerId }, typeOfWork, dateWorkCarriedOut, workCarriedOut] of jobs)
      createWorkReport(write, { customerId, typeOfWork, dateWorkCarriedOut, workCarriedOut });
  });
  const due = async ({ id }: { id: number }) =>
    (await dueRowsOf(firm, id)).map((row: any) => dayOf(row.dueDate));
  const offered = async () => (await admin.get('/api/due/catchUp')).body.customers;

  expect([await offered(), await due(behind)]).toEqual([2, ['2025-05-01']]);
  expect((await admin.post('/api/due/catchUp')).body).toEqual({ customers: 2 });
  expect([await due(behind), await due(ahead), await due(undated)]).toEqual([
    ['2027-05-02', '2027-06-01'],
    ['2027-06-20'],
    ['2027-01-15'],
  ]);
  await admin.create('/api/appUsers', { item_id: 2, appuser_id: firm.erin.id });
  expect(await due(behind), 'naming its engineer leaves a job done').toEqual(['2027-05-02', '2027-06-01']);
  await admin.put(`/api/customer/${behind.id}`, { lastService: '2026-04-01' });
  expect(await offered()).toBe(0);
});
