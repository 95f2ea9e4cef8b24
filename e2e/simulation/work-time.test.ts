import { expect, test } from 'vitest';
import { setActive } from '../../api/test/devices.ts';
import { operationBy, pushAs } from '../../api/test/operations.ts';
import { handInAndClear } from '../../web/src/offline/hand-in.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { pushUploads } from '../../web/src/offline/uploads.ts';
import { deviceAt, syncFully } from '../support/device.ts';
import { DAY_MS, erinOnAJob, MINUTE_MS } from '../support/engineer-device.ts';

const at = (time: string) => Date.parse(`2026-07-01T${time}:00Z`);

test.each([0, 7 * MINUTE_MS, -7 * MINUTE_MS, 365 * DAY_MS, -2 * DAY_MS])(
  'rule 15: with a clock %i ms fast, work shows when it was done, before and after it is sent',
  async (clockErrorMs) => {
    const { firm, job, device, comment, addPhotos, shown } = await erinOnAJob(clockErrorMs);
    firm.setTime(at('09:30'));
    await comment('Gas isolated');
    firm.setTime(at('09:40'));
    await addPhotos('Flue');
    const dated = { comments: [{ writtenAt: at('09:30') }], images: [{ addedAt: at('09:40') }] };
    expect(await shown()).toMatchObject(dated);

    firm.setTime(at('17:00'));
    await syncFully(device);
    expect(await shown()).toMatchObject(dated);
    const [history] = (await firm.admin.get(`/api/history?item_id=${job.id}`)).body;
    expect(history.slice(0, 2)).toMatchObject([
      { kind: 'image', at: '2026-07-01T09:40:00.000Z', arrivedAt: '2026-07-01T17:00:00.000Z' },
      { kind: 'comment', at: '2026-07-01T09:30:00.000Z' },
    ]);
  },
);

test('rule 15: a thread is in the order of writing, on the phone and by REST', async () => {
  const { firm, job, device, comment, shown } = await erinOnAJob();
  firm.setTime(at('09:30'));
  await comment('Unsafe');
  firm.setTime(at('11:00'));
  await firm.admin.put(`/api/items/engineer/${job.id}`, { engComments: 'Repaired' });
  await pull(device);
  const thread = async () => (await shown()).comments.map(({ text }) => text);
  expect(await thread()).toEqual(['Unsafe', 'Repaired']);

  await syncFully(device);
  expect(await thread()).toEqual(['Unsafe', 'Repaired']);
  expect((await firm.admin.get(`/api/items/${job.id}`)).body[0].engComments).toBe('Unsafe\n\nRepaired');
});

test.each([0, -20 * MINUTE_MS, -400 * DAY_MS, 365 * DAY_MS])(
  'rule 15: retried photos keep their order, though the clock jumps by %i ms among them',
  async (jumpMs) => {
    const { firm, phone, device, wait, addPhotos, shown, photosOnServer } = await erinOnAJob();
    firm.setTime(at('09:30'));
    await addPhotos('1', '2');
    phone.clockErrorMs = jumpMs;
    await addPhotos('3', '4', '5');
    phone.clockErrorMs = 0;
    await addPhotos('6');
    const inOrder = ['1', '2', '3', '4', '5', '6'];
    expect((await shown()).images.map(({ description }) => description)).toEqual(inOrder);

    // A photo that fails goes to the back, so they arrive as 2, 5, 6, 1, 3, 4.
    for (const lost of [true, false, true, true, false, false, false, false, false]) {
      wait(MINUTE_MS);
      phone.uploads = [lost ? 'request lost' : 'reply lost'];
      await pushUploads(device).catch(() => {});
    }
    await syncFully(device);
    expect(await photosOnServer()).toEqual(inOrder);
    expect((await shown()).images.filter(({ addedAt }) => addedAt > firm.clock())).toEqual([]);
  },
);

test('rule 15: photos that were saved together keep their order while only some have been sent', async () => {
  const { phone, device, wait, addPhotos, shown } = await erinOnAJob();
  wait(MINUTE_MS);
  await addPhotos('1', '2', '3');
  wait(MINUTE_MS);
  phone.uploads = ['reply lost'];
  await pushUploads(device).catch(() => {});
  phone.uploads = ['reply lost'];
  await pushUploads(device).catch(() => {});
  await pull(device);
  expect((await shown()).images.map(({ id, description }) => [description, id > 0])).toEqual([
    ['1', true],
    ['2', true],
    ['3', false],
  ]);
});

test('rule 15: a clock that ran ahead dates work at its arrival, and spoils no later work', async () => {
  const { firm, phone, device, comment, shown, backUp } = await erinOnAJob();
  const restore = await backUp();
  phone.clockErrorMs = 365 * DAY_MS;
  await comment('Ahead');
  firm.setTime(at('10:00'));
  await syncFully(device);
  firm.setTime(at('11:00'));
  await comment('Later');
  const dated = [{ writtenAt: at('10:00') }, { writtenAt: at('11:00') }];
  firm.setTime(at('12:00'));
  await syncFully(device);
  expect((await shown()).comments).toMatchObject(dated);

  firm.setTime(at('18:00'));
  await restore();
  await syncFully(device);
  expect((await shown()).comments).toMatchObject(dated);
});

test('rule 15: a clock that is put back does not drag earlier work back with it', async () => {
  const { firm, phone, device, comment, addPhotos, shown } = await erinOnAJob();
  firm.setTime(at('11:00'));
  await addPhotos('Flue');
  phone.clockErrorMs = -DAY_MS;
  await comment('Sent first');
  firm.setTime(at('12:00'));
  await syncFully(device);
  expect((await shown()).images[0]!.addedAt).toBeCloseTo(at('11:00'), -1);
});

test('rule 15: a clock that is put right with no signal is believed', async () => {
  const { firm, phone, comment, shown } = await erinOnAJob(365 * DAY_MS);
  phone.clockErrorMs = 0;
  firm.setTime(at('09:30'));
  await comment('Fan replaced');
  expect((await shown()).comments).toMatchObject([{ writtenAt: at('09:30') }]);
});

test('rule 15: a reply that a frozen tab reads late is not taken for a wrong clock', async () => {
  const { firm, indexedDB, comment, shown } = await erinOnAJob();
  await pull(deviceAt(firm, firm.erin, { indexedDB, onTheWayBack: () => firm.setTime(at('12:00')) }));
  await comment('After lunch');
  expect((await shown()).comments).toMatchObject([{ writtenAt: at('12:00') }]);
});

test('rule 15: handed-in work is attached with the time that it was done', async () => {
  const { firm, job, device, comment, shown } = await erinOnAJob();
  firm.setTime(at('09:30'));
  await comment('Fan replaced');
  firm.setTime(at('12:00'));
  await setActive(firm, firm.erin, false);
  await handInAndClear(device);
  firm.setTime(at('15:00'));
  await firm.admin.post('/api/parked/1/attach', { workReportId: job.id });
  await setActive(firm, firm.erin, true);
  await syncFully(device);
  expect((await shown()).comments).toMatchObject([{ writtenAt: at('09:30') }]);
});

test('rule 15: work that 0.1.0 left in the outbox is dated by when it was saved', async () => {
  const { firm, device, comment, shown } = await erinOnAJob(10 * MINUTE_MS);
  firm.setTime(at('09:30'));
  await comment('Fan replaced');
  await device.outbox.operations.toCollection().modify({ doneAt: undefined });
  firm.setTime(at('12:00'));
  await syncFully(device);
  expect((await shown()).comments).toMatchObject([{ writtenAt: at('09:30') }]);
});

test.each([undefined, 0, -9e15, 9e15])(
  'rule 15: work whose time is %s is dated at its arrival',
  async (doneAt) => {
    const { firm, job, device, shown } = await erinOnAJob();
    firm.setTime(at('12:00'));
    const operation = operationBy(firm.erin, 'add-comment', { workReportUid: job.uid, text: 'Fan replaced' });
    await pushAs(firm.erin, { ...operation, doneAt });
    await syncFully(device);
    expect((await shown()).comments).toMatchObject([{ writtenAt: at('12:00') }]);
  },
);

test('rule 15: a phone put back to an earlier state does not date new work among its old', async () => {
  const { firm, job, device, shown } = await erinOnAJob();
  const queue = crypto.randomUUID();
  for (const [time, number] of [
    ['10:00', 1],
    ['11:00', 2],
    ['12:00', 1],
  ] as const) {
    firm.setTime(at(time));
    const operation = operationBy(firm.erin, 'add-comment', { workReportUid: job.uid, text: time });
    await pushAs(firm.erin, { ...operation, doneAt: at(time), turn: { queue, number } });
  }
  await syncFully(device);
  expect((await shown()).comments.at(-1)).toMatchObject({ text: '12:00', writtenAt: at('12:00') });
});
