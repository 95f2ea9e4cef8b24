import { randomUUID } from 'node:crypto';
import { customerOfCallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { expect, test } from 'vitest';
import { callOutBy } from '../../test/call-outs.ts';
import { issueAs, serviceRecord } from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import { operationBy, pushAs } from '../../test/operations.ts';

/** Erin logs Mr Bhatt with no address, and adds and ticks his boiler. They are job 1 and customer 1. */
async function calledOut() {
  const firm = await startFirm();
  const { erin, admin } = firm;
  const callOut = callOutBy(erin, { customer: { lastName: 'Bhatt', address: '', postcode: '', phone: '' } });
  const { workReportUid, customerUid } = callOut.args;
  const fields = { ...BLANK_APPLIANCE, serialNumber: 'AC30-1', installDate: '2019-03-01' };
  const boiler = { uid: randomUUID(), workReportUid, customerUid, fields };
  await pushAs(
    erin,
    callOut,
    operationBy(erin, 'add-appliance', boiler),
    operationBy(erin, 'cover-appliance', { uid: boiler.uid, workReportUid, covered: true, name: 'Boiler' }),
  );
  const appliancesOf = async (id: number) => (await admin.get(`/api/appliances?customer_id=${id}`)).body;
  const moveTo = (customer_id: number) => admin.put('/api/items/1', { customer_id });
  return { firm, ...callOut.args, appliancesOf, moveTo };
}

test('the boiler found on a call-out goes with the job to the real customer, with its dates, and back again', async () => {
  const { firm, appliancesOf, moveTo } = await calledOut();
  const real = await firm.addCustomer({ serialNumber: 'OLD-7', lastService: '2025-01-10' });
  await firm.admin.put('/api/items/1', { typeOfWork: 'Service', covers: ['boiler-service'] });
  await firm.admin.put('/api/appUsers/1', { status: 'done' });
  const found = {
    serialNumber: 'AC30-1',
    installDate: expect.stringMatching(/^2019-03-01/),
    lastServiced: expect.stringMatching(/^2026-07-01/),
  };

  await moveTo(real.id);
  expect(await appliancesOf(1)).toEqual([]);
  expect(await appliancesOf(real.id)).toMatchObject([found, { serialNumber: 'OLD-7', lastServiced: null }]);

  await moveTo(1);
  expect(await appliancesOf(1)).toMatchObject([found]);
  expect(await appliancesOf(real.id)).toMatchObject([{ serialNumber: 'OLD-7' }]);
  expect((await firm.admin.get(`/api/customer/${real.id}`)).body).toMatchObject({
    lastService: expect.stringMatching(/^2025-01-10/),
    boilerInstallDate: null,
  });
});

test('it stays behind if the real customer has that serial number already', async () => {
  const { firm, appliancesOf, moveTo } = await calledOut();
  const real = await firm.addCustomer({ serialNumber: 'ac30 1' });
  await moveTo(real.id);
  expect([await appliancesOf(1), await appliancesOf(real.id)].map(({ length }) => length)).toEqual([1, 1]);
});

test('a document gives its address to a customer who has none, and changes nobody else', async () => {
  const { firm, workReportUid, customerUid } = await calledOut();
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
