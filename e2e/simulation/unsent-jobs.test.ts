import { cpSync, rmSync } from 'node:fs';
import { addApplianceOperation } from '@pilotlight/sync-protocol/operations/appliances';
import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { addImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { usePartOperation } from '@pilotlight/sync-protocol/operations/parts';
import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { IDBFactory } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { callOutArgs } from '../../api/test/call-outs.ts';
import { jobSheetRecord, pdfFile } from '../../api/test/documents.ts';
import { startFirm } from '../../api/test/firm.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import { picture } from '../../api/test/pictures.ts';
import { scratchFolder } from '../../api/test/scratch-folder.ts';
import { allJobs, onJob } from '../../web/src/data/jobs.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { queuedIn } from '../../web/src/offline/outbox.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { pushText } from '../../web/src/offline/push.ts';
import { sendable } from '../../web/src/offline/queue.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { pushUploads } from '../../web/src/offline/uploads.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';

const label = { customer: 'Bhatt', address: '2 Mill Lane', date: TODAY };
const uid = () => crypto.randomUUID();

/** Erin's, which has synced once. */
async function phone() {
  const firm = await startFirm();
  const indexedDB = new IDBFactory();
  const device = deviceAt(firm, firm.erin, { indexedDB });
  await pull(device);
  const save = async (definition: any, args: object, file?: { bytes: File; mediaType: string }) => {
    const attachment = file && (await attach(await file.bytes.arrayBuffer(), file.mediaType));
    await saveWork(device, [{ definition, args, label, attachment }], { bytes: attachment && [attachment] });
  };
  const comment = (workReportUid: string, text: string) =>
    save(addCommentOperation, { uid: uid(), workReportUid, text });
  const callOut = async (change: Partial<CallOut> = {}) => {
    const args = callOutArgs(change);
    await save(logCallOutOperation, args);
    return args;
  };
  return { firm, indexedDB, device, save, comment, callOut };
}

/** Logs a call-out and does a whole job on it, with `words` in every piece. */
async function attend(
  { save, comment, callOut }: Awaited<ReturnType<typeof phone>>,
  words: string,
  status: string,
) {
  const { workReportUid, visitUid, customerUid } = await callOut({ fault: words });
  const placed = () => ({ uid: uid(), workReportUid });
  const photo = { bytes: await picture({ width: 8, height: words.length }), mediaType: 'image/jpeg' };
  await save(addImageOperation, { ...placed(), description: words, fileName: 'a.jpg' }, photo);
  await comment(workReportUid, words);
  await save(usePartOperation, {
    ...placed(),
    part: words,
    partNumber: '',
    quantity: 1,
    usedOn: TODAY,
    stock: null,
  });
  const record = {
    ...jobSheetRecord({ workDone: words }),
    jobNumber: 0,
    jobReference: jobReference(workReportUid),
  };
  const pdf = { bytes: pdfFile(words), mediaType: 'application/pdf' };
  await save(issueDocumentOperation, { ...placed(), customerUid, record }, pdf);
  const from = { status: 'booked', dateStart: TODAY };
  await save(setVisitStatusOperation, { uid: visitUid, workReportUid, status, setOn: TODAY, from });
}

/** Each job's words, then those of all that is on it. */
async function jobsOn(device: Device) {
  return allJobs((await readView(device)).customers).map((job) => [
    job.report.workCarriedOut,
    ...onJob(job, job.pack.comments).map(({ text }) => text),
    ...onJob(job, job.pack.images).map(({ description }) => description),
    ...onJob(job, job.pack.partUses).map(({ part }) => part),
    ...onJob(job, job.pack.documents).map(({ details }) => 'workDone' in details && details.workDone),
    ...onJob(job, job.pack.visits).map(({ status }) => status),
  ]);
}

test('two call-outs keep their own work through a restart, lost replies and a restore, and arrive once', async () => {
  const offline = await phone();
  const { firm, indexedDB } = offline;
  const backup = scratchFolder();
  await firm.restart(() => cpSync(firm.dataDir, backup, { recursive: true }));
  await attend(offline, 'Leak', 'done');
  await attend(offline, 'No heat', 'needs-return');
  const expected = [
    [...Array(5).fill('Leak'), 'done'],
    [...Array(5).fill('No heat'), 'needs-return'],
  ];
  async function expectAllAtTheOffice() {
    const office = deviceAt(firm, firm.admin);
    await pull(office);
    expect(await jobsOn(office)).toEqual(expected);
    expect((await firm.admin.get('/api/customer')).body[1]).toBe(2);
    expect((await firm.admin.get('/api/parked')).body).toEqual([[], 0]);
  }

  const device = deviceAt(firm, firm.erin, { indexedDB });
  expect(await jobsOn(device)).toEqual(expected);

  const deaf = deviceAt(firm, firm.erin, {
    indexedDB,
    onTheWayBack: () => Promise.reject(new TypeError('Lost')),
  });
  await expect(pushText(deaf)).rejects.toMatchObject({ kind: 'unreachable' });
  await pull(device);
  expect(await jobsOn(device)).toEqual(expected);
  await pushText(device);
  await expect(pushUploads(deaf)).rejects.toMatchObject({ kind: 'unreachable' });
  await syncFully(device);
  await expectAllAtTheOffice();

  await firm.restart(() => {
    rmSync(firm.dataDir, { recursive: true });
    cpSync(backup, firm.dataDir, { recursive: true });
  });
  await pull(device);
  await pushText(device);
  await syncFully(device);
  await expectAllAtTheOffice();
  expect([await jobsOn(device), (await readView(device)).pending]).toEqual([expected, []]);
});

test('rule 14: a call-out stays on the screen from its acknowledgement to its pull, past an older reply', async () => {
  const { firm, indexedDB, device, callOut } = await phone();
  await callOut();
  await pull(deviceAt(firm, firm.erin, { indexedDB, onTheWayBack: () => pushText(device) }));
  const ids = async () => allJobs((await readView(device)).customers).map(({ report }) => report.id);
  expect(await ids()).toEqual([0]);
  await pull(device);
  expect(await ids()).toEqual([1]);
});

test('rule 14: what the office has made of a call-out stands, though its reply was lost', async () => {
  const { firm, indexedDB, device, callOut } = await phone();
  await callOut();
  const deaf = deviceAt(firm, firm.erin, {
    indexedDB,
    onTheWayBack: () => Promise.reject(new TypeError('Lost')),
  });
  await pushText(deaf).catch(() => {});
  const known = await firm.addCustomer();
  await firm.admin.put('/api/items/1', { customer_id: known.id, workCarriedOut: 'Fan' });
  await pull(device);
  expect((await readView(device)).customers).toMatchObject([
    { customer: { id: known.id }, workReports: [{ workCarriedOut: 'Fan' }], visits: [{ id: 1 }] },
  ]);
});

test('rule 14: an unsent call-out outlasts the pack of the customer whom it names', async () => {
  const { firm, device, callOut } = await phone();
  const customer = await firm.addCustomer();
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  await pull(device);
  await callOut({ customerUid: customer.uid, isNewCustomer: false });
  await firm.admin.delete(`/api/items/${job.id}`);
  await pull(device);
  expect(await jobsOn(device)).toEqual([['No heating', 'booked']]);
});

test('rule 10: work waits for what makes its job or customer, and not for its siblings', async () => {
  const { device, save, comment, callOut } = await phone();
  const { workReportUid: job, customerUid } = await callOut();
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
  const firm = await startFirm();
  const indexedDB = new IDBFactory();
  const device = deviceAt(firm, firm.admin, { indexedDB });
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
