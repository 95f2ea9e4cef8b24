import { randomUUID } from 'node:crypto';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { expect, test } from 'vitest';
import { callOutBy } from '../../test/call-outs.ts';
import {
  applianceCheck,
  boiler,
  commissioningRecord,
  gasSafetyRecord,
  issueAs,
} from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import { mergeCustomer } from '../../test/merging.ts';
import { attachFirstParked, jobOnSite } from '../../test/on-site.ts';
import { operationBy, pullerFor, pushAs } from '../../test/operations.ts';

/** Erin has a job for a duplicate of Mrs Ashworth. Both records have the boiler AC30-1. */
async function duplicated() {
  const firm = await startFirm();
  const kept = await firm.addCustomer({ serialNumber: 'AC30-1' });
  const onSite = await jobOnSite(firm, {}, { lastName: 'Ashwurth', serialNumber: 'ac30 1' });
  const [goneBoiler] = await onSite.appliances();
  return {
    ...onSite,
    firm,
    kept,
    goneBoiler,
    placed: { customerUid: onSite.customer.uid },
    merge: () => mergeCustomer(firm, onSite.customer, kept),
    appliances: async () => (await firm.admin.get(`/api/appliances?customer_id=${kept.id}`)).body,
  };
}

test("a phone drops the pack of the one that has gone, and gets the survivor's", async () => {
  const { firm, merge, job, customer } = await duplicated();
  const [erin, office] = [pullerFor(firm.erin), pullerFor(firm.admin)];
  await erin.pull();
  await merge();
  await erin.pull();
  expect(erin.customers()).toMatchObject([
    { customer: { lastName: 'Ashworth' }, workReports: [{ id: job.id }] },
  ]);

  firm.setTime('2026-08-01T09:00:00Z');
  await office.pull({ opened: [customer.uid] });
  expect(office.names()).toEqual(['Ashworth']);
});

test.each([1, 2])(
  'version %i of work on appliances lands on the survivor, after two merges',
  async (version) => {
    const { firm, merge, kept, job, placed, goneBoiler } = await duplicated();
    const last = await firm.addCustomer({ serialNumber: 'AC301' });
    await merge();
    await mergeCustomer(firm, kept, last);
    const queued = (name: string, args: object) =>
      operationBy(firm.erin, name, { ...placed, workReportUid: job.uid, ...args });
    const results = await pushAs(
      firm.erin,
      { ...queued('add-appliance', { fields: { ...BLANK_APPLIANCE, type: 'Hob' } }), version },
      {
        ...queued('edit-appliance', { uid: goneBoiler.uid, from: BLANK_APPLIANCE, to: { location: 'Loft' } }),
        version,
      },
      queued('cover-appliance', { uid: goneBoiler.uid, covered: true, name: 'Boiler' }),
    );
    expect(results.map(({ outcome }: any) => outcome)).toEqual(['applied', 'applied', 'applied']);
    const phone = pullerFor(firm.erin);
    await phone.pull();
    const [pack] = phone.customers();
    expect(pack.appliances).toMatchObject([{ serialNumber: 'AC301', location: 'Loft' }, { type: 'Hob' }]);
    expect(pack.coveredAppliances).toMatchObject([{ applianceUid: pack.appliances[0].uid }]);
  },
);

test('a boiler that a phone adds late is folded into the one that the survivor has, and its record follows', async () => {
  const { firm, merge, send, job, customer, placed, appliances } = await duplicated();
  await merge();
  const uid = randomUUID();
  const fields = { ...BLANK_APPLIANCE, serialNumber: 'AC30/1', make: 'Aldwick' };
  expect(await send('add-appliance', { ...placed, uid, fields })).toMatchObject({ outcome: 'applied' });
  await issueAs(firm.erin, { job, customer, record: commissioningRecord({ appliance: boiler(uid) }) });
  expect(await appliances()).toMatchObject([{ make: 'Aldwick', warrantyEnd: expect.any(String) }]);
});

test('a document signed for the one that has gone is kept under the survivor, though its job has been deleted', async () => {
  const { firm, merge, job, customer, kept } = await duplicated();
  await merge();
  await firm.admin.delete(`/api/items/${job.id}`);
  expect(await issueAs(firm.erin, { job, customer })).toMatchObject({ outcome: 'applied' });
  expect((await firm.admin.get(`/api/jobsheets?customer_id=${kept.id}`)).body[1]).toBe(1);
});

test('a danger found on a folded boiler is cleared by a later check of the one that stayed', async () => {
  const { firm, merge, job, customer, kept, goneBoiler, appliances } = await duplicated();
  const dangers = async () => (await firm.admin.get('/api/documents/dangers')).body[0];
  const finding = (uid: string, safeToUse: 'yes' | 'no') =>
    gasSafetyRecord({
      appliances: [applianceCheck({ uid, safeToUse, defects: 'Flue', remedialAction: 'Capped' })],
    });
  await issueAs(firm.erin, { job, customer, record: finding(goneBoiler.uid, 'no') });
  await merge();
  const [{ uid }] = await appliances();
  expect(await dangers()).toMatchObject([{ customer_id: kept.id, applianceUid: uid }]);
  await issueAs(firm.erin, { job, customer: kept, record: finding(uid, 'yes') });
  expect(await dangers()).toEqual([]);
});

test('a call-out on the one that has gone is a job of the survivor, whether it is late or was parked', async () => {
  const { firm, merge, placed, kept } = await duplicated();
  const known = { ...placed, isNewCustomer: false };
  await pushAs(firm.femi, callOutBy(firm.femi, known));
  await merge();
  expect(await pushAs(firm.erin, callOutBy(firm.erin, known))).toMatchObject([{ outcome: 'applied' }]);

  const [[parked]] = (await firm.admin.get('/api/parked')).body;
  expect(parked.callOutFor).toEqual({ customer: 'Ashworth', isOnRecord: true });
  await firm.admin.post(`/api/parked/${parked.id}/accept`);
  const [calls] = (await firm.admin.get('/api/followUp/callOuts')).body;
  expect(calls.map((call: any) => call.customer_id)).toEqual([kept.id, kept.id]);
});

test('parked work that names a folded boiler is attached to the one that stayed', async () => {
  const { firm, merge, send, job, placed, goneBoiler, appliances } = await duplicated();
  const edit = { ...placed, uid: goneBoiler.uid, from: BLANK_APPLIANCE, to: { location: 'Loft' } };
  expect(await send('edit-appliance', edit, firm.femi)).toMatchObject({ outcome: 'parked' });
  await merge();
  await attachFirstParked(firm, job.id);
  expect(await appliances()).toMatchObject([{ location: 'Loft' }]);
});

test("a call-out's customer merges into the office's, and does not make a former customer current", async () => {
  const firm = await startFirm();
  const kept = await firm.addCustomer({
    lastName: 'Bhatt',
    address: '2 Kiln Row, Leeds',
    currentCustomer: 0,
  });
  const callOut = callOutBy(firm.erin);
  await pushAs(firm.erin, callOut);
  const { workReportUid, customerUid } = callOut.args;
  await issueAs(firm.erin, { job: { uid: workReportUid }, customer: { uid: customerUid } });

  expect((await mergeCustomer(firm, { id: 2 }, kept)).body).toMatchObject({
    address: '2 Kiln Row, Leeds',
    postcode: 'LS6 1AB',
    phone: '07700 900456',
    currentCustomer: 0,
  });
  expect((await firm.admin.get(`/api/jobsheets?customer_id=${kept.id}`)).body[1]).toBe(1);
  expect((await firm.admin.get('/api/followUp/callOuts')).body[0]).toMatchObject([
    { customer_id: kept.id, isNewCustomer: 0 },
  ]);
});
