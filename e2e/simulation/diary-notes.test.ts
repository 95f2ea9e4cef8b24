import { IDBFactory } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { startFirm } from '../../api/test/firm.ts';
import { jobOnSite } from '../../api/test/on-site.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import { withDiary } from '../../web/src/data/diary-notes.ts';
import type { DiaryMemory } from '../../web/src/data/diary-notes.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';

const [THURSDAY, FRIDAY, NEXT_MONTH] = ['2026-07-02', '2026-07-03', '2026-08-03'];

/** Erin's phone, showing her one job of today's. */
async function erinsDiary() {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const { job, visit, customer, setStatus } = await jobOnSite(firm, { workCarriedOut: 'Key under the mat' });
  const device = deviceAt(firm, erin, { indexedDB: new IDBFactory() });
  let memory: DiaryMemory = { shown: [], notes: [] };
  async function notes(today = TODAY) {
    await syncFully(device);
    memory = withDiary(memory, { customers: (await readView(device)).customers, userId: erin.id, today });
    return memory.notes;
  }
  expect(await notes()).toEqual([]);
  const path = `/api/appUsers/${visit.id}`;
  return {
    firm,
    job,
    notes,
    setStatus,
    change: (changes: object) => admin.put(path, changes),
    remove: () => admin.delete(path),
    assign: () => admin.create('/api/appUsers', { item_id: job.id, appuser_id: erin.id }),
    deleteJob: () => admin.delete(`/api/items/${job.id}`),
    moveJob: (day: string) =>
      admin.put(`/api/items/${job.id}`, { dateWorkCarriedOut: day, dateWorkEnd: day }),
    keepCustomer: () => firm.addJob({ customer_id: customer.id, appuser_id: erin.id }),
  };
}

type Diary = Awaited<ReturnType<typeof erinsDiary>>;

test.each<[string, (diary: Diary) => Promise<unknown>, object]>([
  ['cancelled', (diary) => diary.change({ status: 'cancelled' }), { change: 'cancelled' }],
  ['moved', (diary) => diary.moveJob(FRIDAY), { change: 'moved', to: { dateStart: FRIDAY } }],
  ['moved beyond what the phone holds', (diary) => diary.moveJob(NEXT_MONTH), { change: 'gone' }],
  ['deleted with its job', (diary) => diary.deleteJob(), { change: 'gone' }],
  ['taken away', (diary) => diary.remove(), { change: 'gone' }],
  [
    'taken away, at a home that she still visits',
    (diary) => diary.keepCustomer().then(diary.remove),
    { change: 'taken-off' },
  ],
])('a visit that is %s leaves a note, which outlasts its day', async (_how, act, note) => {
  const diary = await erinsDiary();
  await act(diary);
  expect(await diary.notes()).toMatchObject([{ ...note, dateStart: TODAY }]);
  expect(await diary.notes(THURSDAY)).toMatchObject([note]);
});

test('a note names the customer and the time, and keeps nothing else of them or the job', async () => {
  const { notes, remove } = await erinsDiary();
  await remove();
  expect(Object.keys((await notes())[0]!).toSorted()).toEqual(
    'change customer customerUid dateEnd dateStart id jobId jobUid slot uid'.split(' '),
  );
});

test('midnight, her own statuses, a longer job and another customer on it raise no note', async () => {
  const { firm, job, notes, setStatus } = await erinsDiary();
  await setStatus('no-access');
  expect(await notes()).toEqual([]);
  await setStatus('done');
  await firm.admin.put(`/api/items/${job.id}`, {
    dateWorkEnd: THURSDAY,
    customer_id: (await firm.addCustomer()).id,
  });
  expect(await notes()).toEqual([]);
  expect(await notes(FRIDAY)).toEqual([]);
});

test('a note goes when the office undoes the change, and follows the visit when it is changed again', async () => {
  const { notes, change, remove, assign, moveJob } = await erinsDiary();
  await change({ status: 'cancelled' });
  expect(await notes()).toHaveLength(1);
  await change({ status: 'booked' });
  expect(await notes()).toEqual([]);
  await remove();
  expect(await notes()).toHaveLength(1);
  await assign();
  expect(await notes()).toEqual([]);
  await moveJob(NEXT_MONTH);
  expect(await notes()).toMatchObject([{ change: 'gone' }]);
  await moveJob(FRIDAY);
  expect(await notes()).toMatchObject([{ change: 'moved', dateStart: TODAY, to: { dateStart: FRIDAY } }]);
});
