import { readFileSync } from 'node:fs';
import path from 'node:path';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { warrantyEndOf, warrantyLabel } from '@pilotlight/sync-protocol/rules/warranty';
import { expect, test } from 'vitest';
import { boiler, commissioningRecord, serviceRecord } from '../../../test/documents.ts';
import { letHome } from '../../../test/let-home.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';

async function twoBoilers() {
  const home = await letHome();
  const { admin, customer } = home;
  const add = (make: string) => admin.create('/api/appliances', { customer_id: customer.id, make });
  const [fitted] = [await add('Aldwick'), await add('Tern')];
  return {
    ...home,
    fitted,
    lasting: (warrantyYears: string, date = '2026-07-01') => ({
      ...commissioningRecord({ appliance: boiler(fitted.uid), warrantyYears }),
      date,
    }),
    ends: async () =>
      (await admin.get(`/api/appliances?customer_id=${customer.id}`)).body.map(
        ({ warrantyEnd }: any) => warrantyEnd && warrantyEnd.slice(0, 10),
      ),
  };
}

test("commissioning sets its own appliance's warranty, and replacing or voiding the record takes it back", async () => {
  const { issue, replace, withdraw, fitted, lasting, ends } = await twoBoilers();
  expect(fitted.warrantyEnd).toBeNull();
  const first = await issue(lasting('10'));
  await issue(serviceRecord({ appliance: boiler(fitted.uid) }));
  expect(await ends()).toEqual(['2036-06-30', null]);
  const second = await replace(first, lasting('2.5'));
  expect(await ends()).toEqual(['2028-12-31', null]);
  await withdraw(second);
  expect(await ends()).toEqual([null, null]);
});

test('of several records the latest counts, whenever it arrived, even if it gives no warranty', async () => {
  const { issue, lasting, ends } = await twoBoilers();
  await issue(lasting('5', '2026-08-01'));
  await issue(lasting('10'));
  expect(await ends()).toEqual(['2031-07-31', null]);
  await issue(lasting('0', '2026-09-01'));
  expect(await ends()).toEqual([null, null]);
});

test('an edit of the appliance cannot set it', async () => {
  const { admin, issue, fitted, lasting } = await twoBoilers();
  await issue(lasting('10'));
  const edit = { location: 'Loft', warrantyEnd: '2050-01-01' };
  const { body } = await admin.put(`/api/appliances/${fitted.id}`, edit);
  expect(body).toMatchObject({ location: 'Loft', warrantyEnd: '2036-06-30T00:00:00.000Z' });
});

test('a phone has it from a record that is still in its outbox', async () => {
  const { erin, job, customer, clock, pack, fitted, lasting } = await twoBoilers();
  const args = {
    uid: crypto.randomUUID(),
    workReportUid: job.uid,
    customerUid: customer.uid,
    record: lasting('10'),
  };
  const attachment = { sha256: '', sizeBytes: 1, mediaType: 'application/pdf' };
  const shown = issueDocumentOperation.overlay.customer!(await pack(), args, {
    authorId: erin.id,
    savedAt: clock(),
    attachment,
  });
  expect(warrantyEndOf(fitted, shown.documents)).toBe('2036-06-30');
});

test('an export lists the appliances that have one', async () => {
  const { store, issue, customer, fitted, lasting } = await twoBoilers();
  await issue(lasting('10'));
  const folder = scratchFolder();
  exportFirm(store, folder);
  const lines = readFileSync(path.join(folder, 'warranties.csv'), 'utf8').trim().split('\r\n');
  expect(lines).toEqual(['appliance_id,customer_id,warranty_end', `${fitted.id},${customer.id},2036-06-30`]);
});

test('a warranty still runs on its last day', () => {
  expect(['2036-06-30', '2036-07-01'].map((today) => warrantyLabel('2036-06-30', today))).toEqual([
    'Warranty to 30/06/2036',
    'Warranty ended 30/06/2036',
  ]);
});
