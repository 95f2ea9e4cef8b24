import { addApplianceOperation } from '@pilotlight/sync-protocol/operations/appliances';
import { OPERATIONS } from '@pilotlight/sync-protocol/operations/catalogue';
import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { defineOperation } from '@pilotlight/sync-protocol/operations/definition';
import { addRow } from '@pilotlight/sync-protocol/operations/overlay';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { IDBFactory } from 'fake-indexeddb';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { startFirm } from '../../api/test/firm.ts';
import { allJobs, onJob } from '../../web/src/data/jobs.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { queuedIn } from '../../web/src/offline/outbox.ts';
import { sendable } from '../../web/src/offline/queue.ts';
import { saveWork } from '../../web/src/offline/save.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';

const label = { customer: 'Bhatt', address: '2 Mill Lane', date: '2026-07-02' };
const uid = () => crypto.randomUUID();

/** Adds to the catalogue, for one test, an operation that makes a job and perhaps its customer. */
function newJobOperation() {
  const definition = defineOperation({
    name: 'new-job',
    version: 1,
    args: z.object({ uid: z.uuid(), customerUid: z.uuid(), lastName: z.string().optional() }),
    records: (args) => [args.uid],
    creates: (args) => (args.lastName ? [args.uid, args.customerUid] : [args.uid]),
    newCustomer: ({ customerUid, lastName }) => (lastName ? { uid: customerUid, lastName } : undefined),
    describe: () => ({ title: 'New job', text: '' }),
    overlay: { customer: (pack, args) => addRow(pack, 'workReports', args) },
  });
  OPERATIONS.push(definition);
  onTestFinished(() => void OPERATIONS.splice(OPERATIONS.indexOf(definition), 1));
  return definition;
}

async function phone() {
  const firm = await startFirm();
  const indexedDB = new IDBFactory();
  const device = deviceAt(firm, firm.admin, { indexedDB });
  const save = (definition: any, args: object) => saveWork(device, [{ definition, args, label }]);
  const comment = (workReportUid: string, text: string) =>
    save(addCommentOperation, { uid: uid(), workReportUid, text });
  return { firm, indexedDB, device, save, comment };
}

async function threads(device: Device) {
  return allJobs((await readView(device)).customers).map((job) => [
    job.pack.customer.lastName,
    ...onJob(job, job.pack.comments).map(({ text }) => text),
  ]);
}

test('rule 14: unsent work makes a pack, and each unsent job keeps its own rows', async () => {
  const { device, save, comment } = await phone();
  const newJob = newJobOperation();
  const [customerUid, first, second] = [uid(), uid(), uid()];
  await save(newJob, { uid: first, customerUid, lastName: 'Bhatt' });
  await save(newJob, { uid: second, customerUid });
  await comment(first, 'Leak');
  await comment(second, 'No heat');
  expect(await threads(device)).toEqual([
    ['Bhatt', 'Leak'],
    ['Bhatt', 'No heat'],
  ]);
  expect((await readView(device)).customers).toMatchObject([
    { customer: { id: 0, currentCustomer: true }, images: [] },
  ]);
});

test("rule 14: once the server's pack has the new customer and job, neither shows twice", async () => {
  const { firm, device, save, comment } = await phone();
  const customer = (await firm.admin.post('/api/customer', { lastName: 'Bhatt-Jones' })).body;
  const job = (await firm.admin.post(`/api/items/${customer.id}`, {})).body;
  await syncFully(device);
  await save(newJobOperation(), { uid: job.uid, customerUid: customer.uid, lastName: 'Bhatt' });
  await comment(job.uid, 'Leak');
  expect(await threads(device)).toEqual([['Bhatt-Jones', 'Leak']]);
});

test('rule 10: work waits for what makes its job or customer, and not for its siblings', async () => {
  const { device, save, comment } = await phone();
  const [customerUid, job] = [uid(), uid()];
  await save(newJobOperation(), { uid: job, customerUid, lastName: 'Bhatt' });
  await comment(job, 'Stuck');
  await comment(job, 'Its sibling');
  await save(addApplianceOperation, {
    uid: uid(),
    customerUid,
    workReportUid: null,
    fields: BLANK_APPLIANCE,
  });
  await comment(uid(), 'On another job');
  const queue = await queuedIn(device.outbox, ['waiting']);
  const going = (from: number, stuck: number, how: 'together' | 'alone') =>
    sendable(queue.slice(from), (each) => each !== queue[stuck], how).map((each) => queue.indexOf(each));

  expect(going(0, 0, 'together')).toEqual([4]);
  expect(going(0, -1, 'alone')).toEqual([0, 4]);
  expect(going(0, 1, 'together')).toEqual([0, 2, 3, 4]);
  expect(going(1, 1, 'alone')).toEqual([2, 3, 4]);
});

test('a stored pack that lacks a list or a field is read with its default', async () => {
  const { firm, indexedDB, device } = await phone();
  const customer = (await firm.admin.post('/api/customer', { lastName: 'Bhatt' })).body;
  await firm.admin.post(`/api/items/${customer.id}`, {});
  await syncFully(device);
  await device.replica.packs.toCollection().modify(({ key, data }: any) => {
    if (key === 'settings') delete data.firm.gasSafeNumber;
    if (!key.startsWith('customer:')) return;
    delete data.partOrders;
    delete data.customer.currentCustomer;
    delete data.workReports[0].urgent;
  });

  const { customers, shared } = await readView(deviceAt(firm, firm.admin, { indexedDB }));
  expect(customers).toMatchObject([
    { customer: { currentCustomer: true }, workReports: [{ urgent: false }], partOrders: [] },
  ]);
  expect(shared.settings?.firm.gasSafeNumber).toBe('');
});
