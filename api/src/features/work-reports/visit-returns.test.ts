import { afterAll, describe, expect, test } from 'vitest';
import { attachFirstParked, jobOnSite, waitingIn } from '../../../test/on-site.ts';
import { openFirm, TODAY } from '../../../test/open-firm.ts';
import type { Person } from '../../../test/open-firm.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin, erin, femi } = firm;

const FRIDAY = '2026-07-03';

/** A job of today's that Erin is on. */
async function aJob(fields: object = {}) {
  const { job, visit, visits, send, jobNow } = await jobOnSite(firm, fields);
  return {
    job,
    first: visit,
    visits,
    book: (who: Person, more: object = {}) =>
      admin.create('/api/appUsers', { item_id: job.id, appuser_id: who.id, ...more }),
    tap: ({ uid, appuser_id, dateStart }: any, status: string) =>
      send(
        'set-visit-status',
        { uid, status, setOn: TODAY, from: { status: 'booked', dateStart: dateStart.slice(0, 10) } },
        appuser_id === erin.id ? erin : femi,
      ),
    story: async () => (await visits()).map((each: any) => `${each.status} ${each.dateStart.slice(8, 10)}`),
    status: async () => (await jobNow()).status,
    waits: async () => (await waitingIn(firm, 'toRebook')).some((row: any) => row.id === job.id),
    dismiss: () => admin.post(`/api/followUp/toRebook/${job.id}/dismiss`),
  };
}

const change = ({ id }: { id: number }, changes: object) => admin.put(`/api/appUsers/${id}`, changes);

describe('a cancellation', () => {
  test.each([
    ['booked', 'cancelled'],
    ['on-the-way', 'cancelled'],
    ['on-site', 'on-site'],
    ['done', 'done'],
    ['no-access', 'no-access'],
    ['needs-return', 'needs-return'],
  ])('followed by a late "%s" leaves the job %s', async (tapped, left) => {
    const { first, tap, story, status } = await aJob();
    await change(first, { status: 'cancelled' });
    expect((await tap(first, tapped)).outcome).toBe('applied');
    expect([await story(), await status()]).toEqual([[`${left} 01`], left]);
  });

  test('that stands is not reported to the office as overwritten, and the office can lift it', async () => {
    const { first, tap, status } = await aJob();
    await change(first, { status: 'cancelled' });
    const notices = (await admin.get('/api/notices')).body;
    await tap(first, 'on-the-way');
    expect((await admin.get('/api/notices')).body).toEqual(notices);
    await change(first, { status: 'booked' });
    expect(await status()).toBe('booked');
  });
});

describe('a return', () => {
  test.each(['no-access', 'needs-return'])('on the day of a %s is a visit of its own', async (setback) => {
    const { first, book, tap, story, status, waits } = await aJob();
    await tap(first, setback);
    const second = await book(erin, { slot: 'afternoon' });
    expect((await book(erin)).id).toBe(second.id);
    expect([await story(), await waits()]).toEqual([[`${setback} 01`, 'booked 01'], false]);
    await tap(second, 'done');
    await book(erin);
    expect([await story(), await status()]).toEqual([[`${setback} 01`, 'done 01'], 'done']);
  });

  test('can be brought forward to the day of the setback, and does not then take its place', async () => {
    const { first, book, tap, story, waits } = await aJob();
    await tap(first, 'no-access');
    await change(await book(erin, { dateStart: FRIDAY }), { dateStart: TODAY, dateEnd: TODAY });
    expect([await story(), await waits()]).toEqual([['no-access 01', 'booked 01'], false]);
  });

  test('moves with its job, and leaves the setback on the day that it happened', async () => {
    const { job, first, book, tap, story, visits } = await aJob();
    await tap(first, 'no-access');
    await book(erin, { slot: 'afternoon' });
    await admin.put(`/api/items/${job.id}`, { dateWorkCarriedOut: FRIDAY, dateWorkEnd: FRIDAY });
    expect(await story()).toEqual(['no-access 01', 'booked 03']);
    expect((await visits())[1].slot).toBe('afternoon');
  });

  test('that is cancelled leaves the job waiting, and is taken up again by the next booking', async () => {
    const { first, book, tap, story, waits } = await aJob();
    await tap(first, 'no-access');
    await change(await book(erin), { status: 'cancelled' });
    expect(await waits()).toBe(true);
    await book(erin);
    expect([await story(), await waits()]).toEqual([['no-access 01', 'booked 01'], false]);
  });

  test('that was removed while its Done was on the way is attached beside the setback', async () => {
    const { job, first, book, tap, story, status } = await aJob();
    await tap(first, 'no-access');
    const second = await book(erin);
    await admin.delete(`/api/appUsers/${second.id}`);
    await tap(second, 'done');
    await attachFirstParked(firm, job.id);
    expect([await story(), await status()]).toEqual([['no-access 01', 'done 01'], 'done']);
  });

  test('is not what a repeated record of a setback is', async () => {
    const { book, story } = await aJob();
    await book(femi, { status: 'no-access' });
    await book(femi, { status: 'no-access' });
    expect(await story()).toEqual(['booked 01', 'no-access 01']);
  });
});

describe('with two engineers on the job', () => {
  test.each(['needs-return', 'done', 'booked'])(
    'sending Erin, whose visit is %s, settles the return that Femi asked for',
    async (hers) => {
      const { first, book, tap, status, waits } = await aJob();
      await tap(await book(femi), 'needs-return');
      await tap(first, hers);
      const back = await book(erin);
      expect(await waits()).toBe(false);
      await tap(back, 'done');
      expect(await status()).toBe('done');
    },
  );

  test.each([
    ['is set back to booked', { status: 'booked', slot: 'afternoon' }],
    ["is put off to another of the job's days", { dateStart: FRIDAY }],
  ])('neither got in, and the job stops waiting when one visit %s', async (_how, changes) => {
    const { first, book, tap, waits } = await aJob({ dateWorkEnd: FRIDAY });
    await tap(await book(femi), 'no-access');
    await tap(first, 'no-access');
    await change(first, changes);
    expect(await waits()).toBe(false);
    await tap(first, 'no-access');
    await change(first, { status: 'needs-return' });
    expect(await waits()).toBe(true);
  });

  test("a mate's setback that arrives after the return was booked needs no second one", async () => {
    const { first, book, tap, waits } = await aJob();
    const mate = await book(femi);
    await tap(first, 'no-access');
    await book(erin);
    await tap(mate, 'no-access');
    expect(await waits()).toBe(false);
  });

  test('a return that is over is no answer to a setback that comes later in a long job', async () => {
    const { first, book, tap, waits } = await aJob({ dateWorkEnd: FRIDAY });
    await tap(await book(femi, { dateStart: TODAY }), 'no-access');
    await tap(await book(femi, { dateStart: '2026-07-02' }), 'done');
    await tap(first, 'needs-return');
    expect(await waits()).toBe(true);
  });

  test('a mate on the return is no answer to its own setback', async () => {
    const { first, book, tap, waits } = await aJob();
    await tap(first, 'no-access');
    const back = await book(femi);
    await book(erin);
    await tap(back, 'no-access');
    expect(await waits()).toBe(true);
  });
});

describe('dismissing a job from To book again', () => {
  test('keeps its status, and is in its history once however often it is asked', async () => {
    const { job, first, tap, status, waits, dismiss } = await aJob();
    await tap(first, 'no-access');
    expect([(await dismiss()).status, (await dismiss()).status]).toEqual([204, 204]);
    await tap(first, 'no-access');
    await change(first, { slot: 'morning' });
    expect([await waits(), await status()]).toEqual([false, 'no-access']);
    const [entries] = (await admin.get(`/api/history?item_id=${job.id}`)).body;
    expect(entries.filter((entry: any) => entry.changes[0]?.field === 'dismissed')).toMatchObject([
      { userName: admin.name, changes: [{ from: 0, to: 1 }] },
    ]);
  });

  test.each([
    ['the same visit needs a return', true],
    ['another visit does', false],
  ])('lasts until %s', async (_until, same) => {
    const { first, book, tap, waits, dismiss } = await aJob();
    await tap(first, 'no-access');
    await dismiss();
    expect(await waits()).toBe(false);
    await tap(same ? first : await book(femi), 'needs-return');
    expect(await waits()).toBe(true);
  });

  test('is refused once someone else has booked it', async () => {
    const { first, book, tap, dismiss } = await aJob();
    await tap(first, 'no-access');
    await book(femi);
    expect((await dismiss()).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('no longer'),
    });
  });
});

test('the office is told once when an engineer gets in after all, with the return already booked', async () => {
  const { job, first, book, tap } = await aJob();
  await tap(first, 'no-access');
  await book(erin);
  await tap(first, 'on-site');
  await tap(first, 'done');
  const [notices] = (await admin.get('/api/notices')).body;
  const told = notices.filter(
    ({ workReportId, title }: any) => workReportId === job.id && /return/.test(title),
  );
  expect(told).toMatchObject([{ text: expect.stringContaining('01/07/2026 is still booked') }]);
});
