import { randomUUID } from 'node:crypto';
import {
  asRecorded,
  checksFor,
  newGasSafety,
  newJobSheet,
  newWarningNotice,
} from '@pilotlight/sync-protocol/paperwork/prefill';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { openCustomerPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { expect, test } from 'vitest';
import { applianceCheck, gasSafetyRecord, issueAs } from './documents.ts';
import { startFirm } from './firm.ts';
import { pullerFor } from './operations.ts';

/** The pack of a customer whose boiler failed last year's check. */
async function yearLater() {
  const firm = await startFirm();
  const customer = await firm.addCustomer({ address: '1 Mill Lane', postcode: 'LS6 1AB' });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  const failed = {
    landlordOwned: 'yes',
    safeToUse: 'no',
    defects: 'Leaks',
    remedialAction: 'Capped',
  } as const;
  const last = applianceCheck(failed);
  await issueAs(firm.erin, {
    job,
    customer,
    record: { ...gasSafetyRecord({ appliances: [last] }), date: '2025-07-10' },
  });
  const phone = pullerFor(firm.erin);
  await phone.pull();
  const boiler = { ...BLANK_APPLIANCE, id: 1, uid: last.uid, version: 1, customerId: customer.id };
  return { boiler, job, pack: { ...openCustomerPack(phone.customers()[0]), appliances: [boiler] } };
}

function answersIn(value: unknown): unknown[] {
  return typeof value === 'object' && value ? Object.values(value).flatMap(answersIn) : value ? [value] : [];
}

test("a new record takes descriptions from last year's, and none of its readings or verdicts", async () => {
  const { pack, boiler } = await yearLater();
  expect(answersIn(newGasSafety(pack))).toEqual([
    'gas-safety',
    '1 Mill Lane\nLS6 1AB',
    'Aire Lettings',
    '9 Park Row\nLS1 5HD',
    '2026-07-10',
  ]);
  const [{ landlordOwned, ...check }] = checksFor(pack, []) as [ReturnType<typeof applianceCheck>];
  expect(landlordOwned).toBe('yes');
  expect(answersIn(check)).toEqual([
    'Boiler',
    'Aldwick',
    'Compact 30',
    'AC30-771204',
    'Kitchen',
    'Room sealed',
    boiler.uid,
  ]);
});

test("a new landlord is not given the last one's address", async () => {
  const { pack } = await yearLater();
  const form = newGasSafety({ ...pack, customer: { ...pack.customer, landlordName: 'Wharfe Homes' } });
  expect(form).toMatchObject({ landlordName: 'Wharfe Homes', landlordAddress: '' });
});

test('a form in progress keeps its readings when appliances are corrected or added, and omits removed ones', async () => {
  const { pack, boiler } = await yearLater();
  const appliances = [
    { ...boiler, location: 'Loft' },
    { ...boiler, uid: randomUUID(), type: 'Hob' },
    { ...boiler, uid: randomUUID(), type: 'Fire', removed: true },
  ];
  expect(checksFor({ ...pack, appliances }, [applianceCheck({ uid: boiler.uid })])).toMatchObject([
    { location: 'Loft', pressureMbar: '19.5' },
    { type: 'Hob', pressureMbar: '' },
  ]);
});

test('an appliance that turns out not to have been inspected is not recorded as safe', () => {
  expect(asRecorded(applianceCheck({ inspected: 'no' }))).toMatchObject({ safeToUse: '', pressureMbar: '' });
});

test('no form starts from a void record', async () => {
  const { pack, job } = await yearLater();
  const documents = pack.documents.map((document) => ({ ...document, replacedBy: 'GS-1' }));
  const known = { ...pack, documents };
  expect([newGasSafety(known, job).landlordName, newWarningNotice(known, job).landlordName]).toEqual([
    '',
    '',
  ]);
  expect(checksFor(known, [])).toMatchObject([{ serialNumber: '', landlordOwned: '' }]);
});

test("a job's later documents take the landlord and address as corrected on its record", async () => {
  const { pack, job } = await yearLater();
  const known = {
    ...pack,
    customer: { ...pack.customer, address: '11 Mill Lane', landlordName: 'Air Lets' },
  };
  const corrected = { address: '1 Mill Lane\nLS6 1AB', landlordName: 'Aire Lettings' };
  expect(newWarningNotice(known, job)).toMatchObject(corrected);
  expect(newGasSafety(known, job)).toMatchObject(corrected);
  expect(newJobSheet(known, job, []).address).toBe(corrected.address);
  expect(newWarningNotice(known, { uid: randomUUID() }).landlordName).toBe('Air Lets');
});

test("a job sheet's work done is the engineer's comments, and never the caller's complaint", async () => {
  const { pack, job } = await yearLater();
  const report = { ...job, workCarriedOut: 'No hot water' };
  expect(newJobSheet(pack, report, []).workDone).toBe('');
  expect(newJobSheet(pack, report, [{ text: 'New fan.' }, { text: 'Tested.' }]).workDone).toBe(
    'New fan.\n\nTested.',
  );
});

test('a notice for a failed tightness test starts from what the record says of the installation', async () => {
  const { pack, job } = await yearLater();
  const { details } = gasSafetyRecord({
    address: 'Flat 2',
    defects: 'Drops 6 mbar.',
    remedialAction: 'Capped.',
  });
  expect(newWarningNotice(pack, job, { details, check: null })).toMatchObject({
    address: 'Flat 2',
    appliance: { uid: null, type: 'Gas installation' },
    defect: 'Drops 6 mbar.',
    actionTaken: 'Capped.',
  });
});
