import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { operationBy, pushAs, uploadAs } from '../../test/operations.ts';
import { picture } from '../../test/pictures.ts';

const at = (time: string) => Date.parse(`2026-07-01T${time}:00Z`);

/** Two engineers work on a job that has been deleted, and so does one of them on its deleted twin. */
async function parkedDay() {
  const firm = await startFirm();
  const { admin, erin, femi } = firm;
  const [gone, twin, right] = [await firm.addJob(), await firm.addJob(), await firm.addJob()];
  for (const { id } of [gone, twin]) await admin.delete(`/api/items/${id}`);
  const comment = (by: typeof erin, time: string, text: string, job = gone) => ({
    ...operationBy(by, 'add-comment', { workReportUid: job.uid, text }),
    doneAt: at(time),
  });
  firm.setTime(at('17:00'));
  const repaired = comment(femi, '14:00', 'Repared');
  const { uid } = repaired.args;
  const correction = operationBy(femi, 'edit-comment', { uid, text: 'Repaired', from: { text: 'Repared' } });
  await pushAs(femi, repaired, { ...correction, doneAt: at('14:05') });
  await pushAs(
    erin,
    comment(erin, '10:00', 'Gas isolated, unsafe'),
    comment(erin, '11:00', 'Elsewhere', twin),
  );
  const photo = operationBy(erin, 'add-image', {
    workReportUid: gone.uid,
    description: 'Flue',
    fileName: 'a.jpg',
  });
  await uploadAs(erin, { ...photo, doneAt: at('10:30') }, await picture());
  firm.setTime(at('18:00'));
  return {
    firm,
    right,
    attach: (id: number, more = {}) =>
      admin.post(`/api/parked/${id}/attach`, { workReportId: right.id, ...more }),
    thread: async () => (await admin.get(`/api/items/${right.id}`)).body[0].engComments,
    waiting: async () => (await admin.get('/api/parked')).body[0].map((item: any) => item.id),
  };
}

test("a job's parked work is listed in the order that it was done, without another job's", async () => {
  const { firm } = await parkedDay();
  for (const id of [1, 2, 5]) {
    expect((await firm.admin.get(`/api/parked/${id}/same-job`)).body).toMatchObject([
      { id: 3, doneAt: at('10:00'), parkedAt: at('17:00') },
      { id: 5 },
      { id: 1 },
      { id: 2 },
    ]);
  }
});

test('it is attached together, each piece as its own author and time, and History says by whom', async () => {
  const { firm, right, attach, thread, waiting } = await parkedDay();
  expect((await attach(5, { alongWith: [1, 3, 3] })).body).toEqual({ attached: [3, 5, 1, 2] });
  expect([await thread(), await waiting()]).toEqual(['Gas isolated, unsafe\n\nRepaired', [4]]);

  const [history] = (await firm.admin.get(`/api/history?item_id=${right.id}`)).body;
  const attached = { attachedByName: 'Olive Office', arrivedAt: '2026-07-01T18:00:00.000Z' };
  expect(history.slice(1)).toMatchObject([
    { userName: 'Femi Falade', at: '2026-07-01T14:00:00.000Z', ...attached },
    { userName: 'Erin Evans', at: '2026-07-01T10:30:00.000Z', ...attached },
    { userName: 'Erin Evans', at: '2026-07-01T10:00:00.000Z', ...attached },
    { kind: 'work report', attachedByName: null, arrivedAt: null },
  ]);
});

test('comments attached one at a time, last first, still read in order', async () => {
  const { attach, thread } = await parkedDay();
  await attach(1);
  await attach(3);
  expect(await thread()).toBe('Gas isolated, unsafe\n\nRepaired');
});

test('a fault part of the way through attaches none of it', async () => {
  const { firm, attach, thread, waiting } = await parkedDay();
  firm.store.db.$client.exec(`create temp trigger fault before insert on images
    begin select raise(abort, 'A fault'); end`);
  expect((await attach(3, { alongWith: [1, 5] })).status).toBe(500);
  expect([await thread(), await waiting()]).toEqual(['', [5, 4, 3, 2, 1]]);
});

test('a piece that the job cannot take stays parked, and only the chosen one is ever quoted', async () => {
  const { firm, attach, thread, waiting } = await parkedDay();
  await pushAs(firm.erin, operationBy(firm.erin, 'flue-test', {}), operationBy(firm.erin, 'gas-rate', {}));
  expect((await attach(6, { alongWith: [3, 7], asComment: true })).body).toEqual({ attached: [3, 6] });
  expect(await thread()).toMatch(/^Gas isolated, unsafe\n\nflue-test: /);
  expect(await waiting()).toContain(7);
  expect((await attach(1, { alongWith: [99] })).status).toBe(404);
});

test("an old app's comments that arrived in one millisecond keep their order, attached last first", async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const [gone, job] = [await firm.addJob({ appuser_id: erin.id }), await firm.addJob()];
  await admin.delete(`/api/items/${gone.id}`);
  const say = (text: string) => operationBy(erin, 'add-comment', { workReportUid: gone.uid, text });
  await pushAs(erin, say('Unsafe'), say('Isolated'));
  firm.setTime(firm.clock() + 1);
  await pushAs(erin, say('Repaired'));
  for (const { id } of (await admin.get('/api/parked')).body[0])
    await admin.post(`/api/parked/${id}/attach`, { workReportId: job.id });
  expect((await admin.get(`/api/items/${job.id}`)).body[0].engComments).toBe(
    'Unsafe\n\nIsolated\n\nRepaired',
  );
});
