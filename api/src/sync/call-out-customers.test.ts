import { customerOfCallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { expect, test } from 'vitest';
import { callOutBy } from '../../test/call-outs.ts';
import { issueAs, serviceRecord } from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import { pushAs } from '../../test/operations.ts';

test('a document gives its address to a customer who has none, and changes nobody else', async () => {
  const firm = await startFirm();
  const callOut = callOutBy(firm.erin, {
    customer: { lastName: 'Bhatt', address: '', postcode: '', phone: '' },
  });
  const { workReportUid, customerUid } = callOut.args;
  await pushAs(firm.erin, callOut);
  for (const address of ['9 Test Road', '10 Test Road'])
    await issueAs(firm.erin, {
      job: { uid: workReportUid },
      customer: { uid: customerUid },
      record: serviceRecord({ address }),
    });
  expect((await firm.admin.get('/api/customer/1')).body.address).toBe('9 Test Road');
});

test('the phone shows a new customer as the server will keep them', async () => {
  const { erin, admin } = await startFirm();
  const callOut = callOutBy(erin, {
    customer: { lastName: 'Bhatt', address: '1 Mill Lane', postcode: 'sy11aa', phone: '07700900123' },
  });
  await pushAs(erin, callOut);
  expect((await admin.get('/api/customer/1')).body).toMatchObject({
    ...customerOfCallOut(callOut.args),
    postcode: 'SY1 1AA',
  });
  expect(customerOfCallOut(callOut.args).postcode).toBe('SY1 1AA');
});
