import { randomUUID } from 'node:crypto';
import { editCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import {
  takeBackPaymentOperation,
  takePaymentOperation,
} from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { deleteImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { expect, test } from 'vitest';
import { jobSheetRecord, pdfFile } from '../../api/test/documents.ts';
import { mergeCustomer } from '../../api/test/merging.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { openDraft } from '../../web/src/offline/draft-session.ts';
import { eraseForgotten } from '../../web/src/offline/forgetting.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { pushText } from '../../web/src/offline/push.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';
import { DAY_MS, erinOnAJob, label } from '../support/engineer-device.ts';

const hearAndErase = async (device: Device) => eraseForgotten(device, (await pull(device)).forgottenStamp);

/** Erin's work here is labelled as 0.1.0 labelled it, with no uid. */
async function erinAtAshworths() {
  const erin = await erinOnAJob();
  const { firm, job, device } = erin;
  const { outbox } = device;
  const { customer } = await erin.shown();
  const formOn = (uid: string) =>
    openDraft(device, {
      key: `comment ${uid}`,
      initial: '',
      toDraft: (text) => ({
        key: `comment ${uid}`,
        title: 'Comment',
        label: { ...label, customerUid: customer.uid },
        path: '/',
        value: text,
        text,
        attachments: [],
      }),
      show() {},
      onSetAside() {},
    });
  return {
    ...erin,
    outbox,
    customer,
    type: (text: string) => formOn(job.uid).change(() => text),
    async forget(id = customer.id) {
      expect((await firm.admin.post(`/api/customer/${id}/forget`)).status).toBe(200);
    },
    held: async () => ({
      work: await outbox.operations.count(),
      bytes: await outbox.attachments.count(),
      drafts: await outbox.drafts.count(),
      isNamed: /Ashworth|Mill Lane/.test(
        JSON.stringify(await Promise.all(outbox.tables.map((table) => table.toArray()))),
      ),
    }),
  };
}

const NOTHING = { work: 0, bytes: 0, drafts: 0, isNamed: false };

test("rule 22: another user's sync, months later, erases someone who was merged into a forgotten customer", async () => {
  const { firm, device, outbox, indexedDB, customer, ...erin } = await erinAtAshworths();
  await erin.comment('Key under the mat');
  await erin.deletePhoto((await erin.addPhotos('Flue', 'Meter'))[0]!);
  await syncFully(device);
  const { uid, text } = (await erin.shown()).comments[0]!;
  await saveWork(device, [
    { definition: editCommentOperation, label, args: { uid, text: 'No key', from: { text } } },
  ]);
  await syncFully(device);
  await erin.type('Half written');
  const kept = await firm.addCustomer();
  await mergeCustomer(firm, customer, kept);
  await erin.forget(kept.id);
  erin.wait(200 * DAY_MS);

  await hearAndErase(deviceAt(firm, firm.femi, { indexedDB }));
  expect(await erin.held()).toEqual(NOTHING);
  expect(await outbox.server.get('erased')).toEqual({ drafts: 1 });
});

test('rule 23: unsent work loses its label, still goes, never reads as sent, and is erased once acknowledged', async () => {
  const { device, outbox, comment, forget, held } = await erinAtAshworths();
  await comment('Key under the mat');
  await forget();
  await hearAndErase(device);
  expect(await held()).toEqual({ ...NOTHING, work: 1 });

  await pushText(device);
  expect((await outbox.operations.toArray())[0]).toHaveProperty('acknowledged');
  expect((await readView(device)).pending).toEqual([]);
  await hearAndErase(device);
  expect(await held()).toEqual(NOTHING);
});

test('rule 23: a signed document stays in the sent log, and a restored server gets it back', async () => {
  const { firm, job, device, customer, backUp, comment, forget, held, shown } = await erinAtAshworths();
  const restore = await backUp();
  const attachment = await attach(await pdfFile('Signed').arrayBuffer(), 'application/pdf');
  const args = {
    uid: randomUUID(),
    workReportUid: job.uid,
    customerUid: customer.uid,
    record: jobSheetRecord(),
  };
  await saveWork(device, [{ definition: issueDocumentOperation, label, args, attachment }], {
    bytes: [attachment],
  });
  await comment('Key under the mat');
  await syncFully(device);
  await forget();
  await hearAndErase(device);
  expect(await held()).toMatchObject({ work: 1, bytes: 1 });
  expect((await shown()).documents).toEqual([]);

  await restore();
  await syncFully(device);
  expect((await firm.admin.get(`/api/jobsheets?customer_id=${customer.id}`)).body[0]).toMatchObject([
    { uid: args.uid },
  ]);
});

test('rule 23: so does a payment, with its take-back and without their name', async () => {
  const { firm, job, device, backUp, forget, held } = await erinAtAshworths();
  const restore = await backUp();
  const args = {
    uid: randomUUID(),
    workReportUid: job.uid,
    amountPence: 8550,
    method: 'cash',
    takenOn: '2026-07-01',
  };
  await saveWork(
    device,
    [takePaymentOperation, takeBackPaymentOperation].map((definition) => ({ definition, label, args })),
  );
  await syncFully(device);
  await forget();
  await hearAndErase(device);
  expect(await held()).toMatchObject({ work: 2, isNamed: false });

  await restore();
  await syncFully(device);
  expect((await firm.admin.get(`/api/doorstepPayments?item_id=${job.id}`)).body).toMatchObject([
    { amount: 85.5, reversed: 1 },
  ]);
});

test('rule 22: a draft on a job that has gone to someone else stays, without the old name', async () => {
  const { firm, job, device, type, forget, held } = await erinAtAshworths();
  await type('Fan replaced');
  await firm.admin.put(`/api/items/${job.id}`, {
    customer_id: (await firm.addCustomer({ lastName: 'Bhatt' })).id,
  });
  await forget();
  await hearAndErase(device);
  expect(await held()).toEqual({ ...NOTHING, drafts: 1 });
});

test('rule 22: work on a job that has gone to someone else stays, though the server never had its photo', async () => {
  const { firm, job, device, outbox, customer, addPhotos, forget, held } = await erinAtAshworths();
  const [uid] = await addPhotos('Flue');
  await saveWork(device, [
    { definition: deleteImageOperation, label: { ...label, customerUid: customer.uid }, args: { uid } },
  ]);
  await syncFully(device);
  await firm.admin.put(`/api/items/${job.id}`, {
    customer_id: (await firm.addCustomer({ lastName: 'Bhatt' })).id,
  });
  await forget();
  await hearAndErase(device);
  expect(await held()).toMatchObject({ work: 2 });
  expect(await outbox.server.get('erased')).toBeUndefined();
});

test('rule 23: work on such a job reaches the office even if a restore undoes the move', async () => {
  const { firm, job, device, backUp, comment, forget, parked } = await erinAtAshworths();
  const restore = await backUp();
  await firm.admin.put(`/api/items/${job.id}`, {
    customer_id: (await firm.addCustomer({ lastName: 'Bhatt' })).id,
  });
  await comment('Fan replaced');
  await syncFully(device);
  await forget();
  await restore();
  await hearAndErase(device);
  await syncFully(device);
  expect(await parked()).toHaveLength(1);
});

test('rule 22: a form that is still open cannot write the name back', async () => {
  const { device, type, forget, held } = await erinAtAshworths();
  await type('Fan');
  await forget();
  await hearAndErase(device);
  await type('Fan replaced');
  expect(await held()).toEqual(NOTHING);
});

test("rule 22: a device asks once for each forgetting, and keeps other customers' work", async () => {
  const { firm, device, indexedDB, comment, forget, held } = await erinAtAshworths();
  await comment('Fan replaced');
  await syncFully(device);
  let asked = 0;
  const counted = deviceAt(firm, firm.erin, {
    indexedDB,
    onTheWayBack: (path) => (asked += Number(path.endsWith('forgotten'))),
  });
  await hearAndErase(counted);
  expect(asked).toBe(0);
  await forget((await firm.addCustomer({ lastName: 'Bhatt' })).id);
  await hearAndErase(counted);
  await hearAndErase(counted);
  expect(asked).toBe(1);
  expect(await held()).toMatchObject({ work: 1, isNamed: true });
  expect(await device.outbox.server.get('erased')).toBeUndefined();
});

test('rule 23: a correction to a comment that a restore has lost is not parked with its words', async () => {
  const { firm, device, backUp, comment, forget, held, shown } = await erinAtAshworths();
  const restore = await backUp();
  await comment('Key under the mat');
  await syncFully(device);
  const { uid, text } = (await shown()).comments[0]!;
  await saveWork(device, [
    { definition: editCommentOperation, label, args: { uid, text: 'No key', from: { text } } },
  ]);
  await restore();
  await forget();
  await hearAndErase(device);

  await syncFully(device);
  await hearAndErase(device);
  expect([(await firm.admin.get('/api/parked')).body[0], await held()]).toEqual([[], NOTHING]);
});
