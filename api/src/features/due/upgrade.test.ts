import { usualCovers } from '@pilotlight/sync-protocol/rules/covers';
import { expect, test } from 'vitest';
import { dayOf } from '../../../test/due.ts';
import { upgraded } from '../../../test/upgraded.ts';

const DATES = { date_work_carried_out: '2026-06-30', date_work_end: '2026-06-30' };

test('each old job covers what a new one with its type and words would', async () => {
  const words = [
    '',
    'FIRE SERVICE',
    'Boiler + fire service',
    'Gas safety check',
    'Gas safety check, servicing',
    'CP12',
  ];
  const expected = new Map<number, string[]>();
  const admin = await upgraded((insert) => {
    for (const types of [[], ['Fire'], ['Fire', 'Boiler']] as const) {
      const customer_id = insert('customers', { last_name: 'Old' });
      const home = types.map((type) => ({ type, removed: false }));
      for (const type of types) insert('appliances', { customer_id, type });
      for (const typeOfWork of ['Service', 'Install', 'Repair', 'Other'] as const) {
        for (const workCarriedOut of words) {
          const job = { customer_id, type_of_work: typeOfWork, work_carried_out: workCarriedOut, ...DATES };
          expected.set(insert('work_reports', job), usualCovers({ typeOfWork, workCarriedOut }, home));
        }
      }
    }
  });
  const [jobs] = (await admin.get('/api/items?lastName=Old')).body;
  expect(new Map(jobs.map((job: any) => [job.id, job.covers]))).toEqual(expected);
});

test.each([
  ['goes back', [], '2025-05-01'],
  ['stays if the office had set it since', [{ from: '2026-06-30', to: '2026-06-29' }], '2026-06-29'],
])('when a job that was finished before the upgrade is deleted, its date %s', async (_what, later, left) => {
  let [customer_id, work_report_id] = [0, 0];
  const admin = await upgraded((insert) => {
    const changes = [{ from: '2025-05-01', to: '2026-06-30' }, ...later];
    customer_id = insert('customers', { last_name: 'Old', last_service: changes.at(-1)!.to });
    insert('appliances', { customer_id });
    work_report_id = insert('work_reports', {
      customer_id,
      type_of_work: 'Service',
      status: 'done',
      ...DATES,
    });
    const entry = { customer_id, record_id: customer_id, version: 2, action: 'changed', source: 'sync' };
    insert('history', { ...entry, kind: 'visit', work_report_id, changes: '{}', at: 0 });
    for (const [at, lastService] of changes.entries())
      insert('history', { ...entry, kind: 'customer', changes: JSON.stringify({ lastService }), at });
  });
  expect((await admin.delete(`/api/items/${work_report_id}`)).status).toBe(204);
  expect(dayOf((await admin.get(`/api/customer/${customer_id}`)).body.lastService)).toBe(left);
});
