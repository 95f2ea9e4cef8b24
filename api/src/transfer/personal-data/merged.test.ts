import { expect, test } from 'vitest';
import { firmToBackUp } from '../../../test/backups.ts';
import { issueAs } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import {
  forget,
  livedInHome,
  MARK,
  marked,
  markedHome,
  previewOf,
  tracesIn,
} from '../../../test/forgetting.ts';
import { importForm } from '../../../test/importing.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import { pushAs } from '../../../test/operations.ts';

const TWIN = `Twin${MARK}`;

test('a customer who was merged into them goes too, and neither late work nor an import brings that one back', async () => {
  const firm = await startFirm();
  const [kept, gone] = [await markedHome(firm), await livedInHome(firm, TWIN)];
  expect((await mergeCustomer(firm, gone.customer, kept.customer)).status).toBe(200);
  await forget(firm, kept.customer);
  expect(tracesIn(firm.dataDir)).toEqual([]);

  const late = [gone.comment(), gone.appliance(), gone.callOut(), gone.status('done')];
  expect(await pushAs(firm.erin, ...late)).toMatchObject(late.map(() => ({ outcome: 'applied' })));
  const { number } = await issueAs(firm.erin, gone);
  expect((await previewOf(firm, kept.customer)).kept).toMatchObject([{ number, isParked: false }]);
  const row = importForm(`id,lastName\n${gone.customer.id},${gone.customer.lastName}\n`);
  expect((await firm.admin.post('/api/import/customers', row)).bytes.toString()).toContain(
    'has been forgotten',
  );
  expect((await firm.admin.get(`/api/history?customer_id=${kept.customer.id}`)).status).toBe(200);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test("the account that a merge left with no home goes, if it was only ever this person's", async () => {
  const firm = await startFirm();
  const kept = await firm.addCustomer({ landlordName: marked('one') });
  await mergeCustomer(firm, await firm.addCustomer({ landlordName: marked('other') }), kept);
  await forget(firm, kept);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a restore from before the merge forgets both', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const [kept, gone] = [await markedHome(firm), await livedInHome(firm, TWIN)];
  await backUp();
  await mergeCustomer(firm, gone.customer, kept.customer);
  await forget(firm, kept.customer);

  await firm.restart(restore);
  await pushAs(firm.erin, gone.comment(), gone.callOut());
  expect((await issueAs(firm.erin, gone)).outcome).toBe('applied');
  expect((await firm.admin.get('/api/customer')).body[1]).toBe(1);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});
