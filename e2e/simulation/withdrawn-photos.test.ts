import { expect, test } from 'vitest';
import { setActive } from '../../api/test/devices.ts';
import { operationBy, pushAs } from '../../api/test/operations.ts';
import { handInAndClear } from '../../web/src/offline/hand-in.ts';
import { queuedIn } from '../../web/src/offline/outbox.ts';
import { pushUploads } from '../../web/src/offline/uploads.ts';
import { syncFully } from '../support/device.ts';
import { erinOnAJob } from '../support/engineer-device.ts';

async function expectAtRest({ device, parked }: Awaited<ReturnType<typeof erinOnAJob>>) {
  expect(await queuedIn(device.outbox, ['waiting', 'refused', 'sent'])).toEqual([]);
  expect(await parked()).toEqual([]);
}

test('rule 10: a photo that is deleted before it is sent is never uploaded, and leaves no history', async () => {
  const erin = await erinOnAJob();
  const [wrong] = await erin.addPhotos('Her bedroom', 'Flue');
  erin.phone.uploads = ['request lost'];
  await expect(pushUploads(erin.device)).rejects.toMatchObject({ kind: 'unreachable' });
  await erin.deletePhoto(wrong!);
  await syncFully(erin.device);

  expect([erin.phone.uploaded, await erin.photosOnServer()]).toEqual([1, ['Flue']]);
  const [history] = (await erin.firm.admin.get(`/api/history?item_id=${erin.job.id}`)).body;
  expect(history.filter((entry: any) => entry.kind === 'image')).toHaveLength(1);
  await expectAtRest(erin);
});

test('rule 10: a photo whose reply was lost is deleted from the server, and not uploaded again', async () => {
  const erin = await erinOnAJob();
  const [uid] = await erin.addPhotos('Blurred');
  erin.phone.uploads = ['reply lost'];
  await expect(pushUploads(erin.device)).rejects.toMatchObject({ kind: 'unreachable' });
  await erin.deletePhoto(uid!);
  await syncFully(erin.device);

  expect([erin.phone.uploaded, await erin.photosOnServer()]).toEqual([1, []]);
  await expectAtRest(erin);
});

test('rule 10: an upload that arrives after its photo was withdrawn adds nothing', async () => {
  const erin = await erinOnAJob();
  const [uid] = await erin.addPhotos('Blurred');
  await pushUploads({
    ...erin.device,
    async transport(call) {
      await erin.deletePhoto(uid!);
      await syncFully(erin.device);
      return erin.device.transport(call);
    },
  });

  expect([erin.phone.uploaded, await erin.photosOnServer()]).toEqual([1, []]);
  await expectAtRest(erin);
});

test('rule 10: deleting a photo that a proxy refused clears the need for attention', async () => {
  const erin = await erinOnAJob();
  const [uid] = await erin.addPhotos('Too large');
  await erin.device.outbox.operations.toCollection().modify({ state: 'refused' });
  await erin.deletePhoto(uid!);
  await syncFully(erin.device);

  expect(erin.phone.uploaded).toBe(0);
  await expectAtRest(erin);
});

test('rule 18: a deleted photo is not uploaded again after a restore', async () => {
  const erin = await erinOnAJob();
  const restore = await erin.backUp();
  const [uid] = await erin.addPhotos('Blurred');
  await syncFully(erin.device);
  await erin.deletePhoto(uid!);
  await syncFully(erin.device);
  await restore();
  await syncFully(erin.device);

  expect([erin.phone.uploaded, await erin.photosOnServer()]).toEqual([1, []]);
  await expectAtRest(erin);
});

test('rule 20: a deleted photo is handed in without its picture, and attaching it adds nothing', async () => {
  const erin = await erinOnAJob();
  const [uid] = await erin.addPhotos('Blurred');
  await erin.deletePhoto(uid!);
  await setActive(erin.firm, erin.firm.erin, false);
  await handInAndClear(erin.device);
  expect((await erin.parked())[1]).toMatchObject({
    photo: null,
    reason: expect.stringContaining('deleted it'),
  });

  await erin.firm.admin.post('/api/parked/1/attach', { workReportId: erin.job.id });
  expect([erin.phone.uploaded, await erin.photosOnServer()]).toEqual([0, []]);
  await expectAtRest(erin);
});

test('withdrawing the uid of a photo that the server has does not stop its deletion', async () => {
  const erin = await erinOnAJob();
  const [uid] = await erin.addPhotos('Flue');
  await syncFully(erin.device);
  await pushAs(erin.firm.erin, { ...operationBy(erin.firm.erin, 'add-image', { uid }), withdrawn: true });
  await erin.deletePhoto(uid!);
  await syncFully(erin.device);
  expect(await erin.photosOnServer()).toEqual([]);
});
