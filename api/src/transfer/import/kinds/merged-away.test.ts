import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../../test/importing.ts';
import { mergeCustomer } from '../../../../test/merging.ts';

/** Customer 2, Ashwurth, has been merged into customer 1. */
async function afterMerge() {
  const firm = await startFirm();
  const kept = await firm.addCustomer({ phone: '01632 960001' });
  await mergeCustomer(firm, await firm.addCustomer({ lastName: 'Ashwurth', phone: '01632 960002' }), kept);
  return firm;
}

test('an old list neither brings a merged customer back nor overrules the survivor', async () => {
  const firm = await afterMerge();
  const list = 'ID,Last Name,Phone\n1,Ashworth,01632 960001\n2,Ashwurth,01632 960002\n';
  expect((await importInto(firm, 'customers', list)).notes).toContain(
    'Row 3 is left out, because customer 2 has been merged into customer 1: Ashworth.',
  );
  expect(storedRows(firm, 'customers')).toMatchObject([{ id: 1, phone: '01632 960001' }]);
});

test("a job with a merged customer's id goes to the survivor, under either name or none", async () => {
  const firm = await afterMerge();
  const rows = ['Ashwurth', 'Ashworth', ''].map((name, at) => `2,${name},0${at + 1}/03/2026`);
  await importInto(firm, 'jobs', ['Customer ID,Last Name,Date', ...rows].join('\n'));
  expect(storedRows(firm, 'work_reports').map((job) => job.customer_id)).toEqual([1, 1, 1]);
});

test('someone else with that id is a problem, and is not dropped', async () => {
  const firm = await afterMerge();
  expect(placesOf(await importInto(firm, 'customers', 'ID,Last Name\n2,Bell\n'))).toEqual(['2 ID']);
  const jobs = 'Customer ID,Last Name,Date\n2,Bell,01/03/2026\n';
  expect(placesOf(await importInto(firm, 'jobs', jobs))).toEqual(['2 Customer ID']);
});

test('once the survivor is deleted the id is free, and its new customer can be merged in turn', async () => {
  const firm = await afterMerge();
  await firm.admin.delete('/api/customer/1');
  await importInto(firm, 'customers', 'ID,Last Name\n2,Bell\n');
  expect((await mergeCustomer(firm, { id: 2 }, await firm.addCustomer())).status).toBe(200);
});
