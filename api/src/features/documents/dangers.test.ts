import { randomUUID } from 'node:crypto';
import { unwarnedDangers } from '@pilotlight/sync-protocol/rules/dangers';
import { describe, expect, test } from 'vitest';
import {
  applianceCheck,
  boiler as boilerWith,
  commissioningRecord,
  serviceRecord,
  warningNoticeRecord,
} from '../../../test/documents.ts';
import { checkedOn, letHome } from '../../../test/let-home.ts';

const BOILER = 'Boiler, Aldwick Compact 30 is marked not safe to use';
const LEAK = 'The tightness test failed';
const FAULT = { defects: 'It leaks.', remedialAction: 'Turned off.' };

async function unsafeHome() {
  const home = await letHome();
  const { id, uid } = await home.admin.create('/api/appliances', {
    customer_id: home.customer.id,
    make: 'Aldwick',
  });
  const boiler = applianceCheck({ uid });
  const unsafe = checkedOn('2026-12-20', {
    ...FAULT,
    appliances: [{ ...boiler, ...FAULT, safeToUse: 'no' }],
    tightness: 'fail',
  });
  const list = async () => (await home.admin.get('/api/documents/dangers')).body;
  const noticeOf = (about: string | null, date = '2026-12-20') => ({
    ...warningNoticeRecord({ appliance: { ...boiler, uid: about } }),
    date,
  });
  return {
    ...home,
    boilerId: id,
    boiler,
    unsafe,
    record: await home.issue(unsafe),
    list,
    noticeOf,
    dangers: async () => (await list())[0].map((row: any) => row.danger),
    anotherJob: () => home.addJob({ customer_id: home.customer.id, appuser_id: home.erin.id }),
  };
}

test('an unsafe appliance and a failed tightness test are listed until each has its own notice', async () => {
  const { issue, list, dangers, noticeOf, boiler, record, job, customer } = await unsafeHome();
  const about = {
    number: record.number,
    date: '2026-12-20T00:00:00.000Z',
    customer_id: customer.id,
    customerName: 'Ashworth',
    item_id: job.id,
    authorName: 'Erin Evans',
    defects: 'It leaks.',
  };
  expect(await list()).toMatchObject([
    [
      { ...about, danger: BOILER },
      { ...about, danger: LEAK },
    ],
    2,
  ]);
  await issue(noticeOf(randomUUID()));
  expect(await dangers()).toEqual([BOILER, LEAK]);
  await issue(noticeOf(boiler.uid));
  expect(await dangers()).toEqual([LEAK]);
  await issue(noticeOf(null));
  expect(await list()).toEqual([[], 0]);
});

test('a notice that has been voided no longer counts', async () => {
  const { issue, withdraw, dangers, noticeOf, boiler } = await unsafeHome();
  await withdraw(await issue(noticeOf(boiler.uid)));
  expect(await dangers()).toEqual([BOILER, LEAK]);
});

test("another job's notice counts unless it is from before the record", async () => {
  const { issue, dangers, noticeOf, boiler, anotherJob } = await unsafeHome();
  const job = await anotherJob();
  await issue(noticeOf(boiler.uid, '2026-12-19'), { job });
  await issue(noticeOf(null, '2026-12-21'), { job });
  expect(await dangers()).toEqual([BOILER]);
});

test('a later record clears only what it found sound, and a repeat is listed once', async () => {
  const { issue, dangers, boiler, unsafe } = await unsafeHome();
  await issue(checkedOn('2026-12-19', { appliances: [boiler] }));
  await issue(unsafe);
  expect(await dangers()).toEqual([BOILER, LEAK]);
  await issue(checkedOn('2026-12-21', { appliances: [{ ...boiler, inspected: 'no' }] }));
  expect(await dangers()).toEqual([BOILER]);
  await issue(checkedOn('2026-12-22', { appliances: [boiler] }));
  expect(await dangers()).toEqual([]);
});

test('removing the appliance, or voiding the record, takes it off the list', async () => {
  const { admin, withdraw, dangers, boilerId, record } = await unsafeHome();
  await admin.put(`/api/appliances/${boilerId}`, { removed: true });
  expect(await dangers()).toEqual([LEAK]);
  await withdraw(record);
  expect(await dangers()).toEqual([]);
});

test('it is listed once, under the customer whom it names, when its job has moved', async () => {
  const { admin, list, job, customer, addCustomer } = await unsafeHome();
  await admin.put(`/api/items/${job.id}`, { customer_id: (await addCustomer({ lastName: 'Bell' })).id });
  expect((await list())[0].map((row: any) => row.customer_id)).toEqual([customer.id, customer.id]);
});

describe.each([
  ['service', serviceRecord],
  ['commissioning', commissioningRecord],
])('a %s record', (_, recordOf) => {
  const saying = (uid: string, safeToUse: 'yes' | 'no', date = '2026-12-20') => ({
    ...recordOf({ appliance: boilerWith(uid), safeToUse, ...(safeToUse === 'no' && FAULT) }),
    date,
  });

  test('that alone finds an appliance unsafe is listed, and shown on the phone, until it has a notice', async () => {
    const { admin, issue, pack } = await letHome();
    const list = async () => (await admin.get('/api/documents/dangers')).body[0];
    const appliance = boilerWith();
    const { number } = await issue(saying(appliance.uid, 'no'));
    expect(await list()).toMatchObject([
      { number, applianceUid: appliance.uid, danger: BOILER, defects: FAULT.defects },
    ]);
    expect(unwarnedDangers(await pack())).toMatchObject([
      { record: { number }, check: { ...appliance, ...FAULT } },
    ]);
    await issue(warningNoticeRecord({ appliance }));
    expect(await list()).toEqual([]);
  });

  test("and the same visit's gas record list one danger, which stays while either is valid", async () => {
    const { issue, withdraw, dangers, boiler, record } = await unsafeHome();
    await issue(saying(boiler.uid, 'no'));
    expect((await dangers()).toSorted()).toEqual([BOILER, LEAK]);
    await withdraw(record);
    expect(await dangers()).toEqual([BOILER]);
  });

  test('that later finds it safe clears it, but says nothing of the pipework', async () => {
    const { issue, withdraw, dangers, boiler } = await unsafeHome();
    await issue(saying(boiler.uid, 'yes', '2026-12-19'));
    expect(await dangers()).toEqual([BOILER, LEAK]);
    const later = await issue(saying(boiler.uid, 'yes', '2026-12-21'));
    expect(await dangers()).toEqual([LEAK]);
    await withdraw(later);
    expect(await dangers()).toEqual([BOILER, LEAK]);
  });

  test('is answered by a later gas record', async () => {
    const { issue, dangers, boiler } = await unsafeHome();
    await issue(saying(boiler.uid, 'no', '2026-12-21'));
    await issue(checkedOn('2026-12-22', { appliances: [boiler] }));
    expect(await dangers()).toEqual([]);
  });
});
