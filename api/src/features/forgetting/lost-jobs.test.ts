import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { forget } from '../../../test/forgetting.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';

test("work on a job that a restore has lost is a forgotten customer's by its label, before and after", async () => {
  const firm = await startFirm();
  const customer = await firm.addCustomer();
  const label = {
    customer: 'A name that the restore lost',
    address: '',
    date: '',
    customerUid: customer.uid,
  };
  const comment = () =>
    pushAs(firm.erin, {
      ...operationBy(firm.erin, 'add-comment', { workReportUid: randomUUID(), text: 'Key safe' }),
      label,
    });

  expect(await comment()).toMatchObject([{ outcome: 'parked' }]);
  await forget(firm, customer);
  expect(await comment()).toMatchObject([{ outcome: 'applied' }]);
  expect((await firm.admin.get('/api/parked')).body[0]).toEqual([]);
});
