import { afterAll, describe, expect, test } from 'vitest';
import { importInto, placesOf } from '../../../test/importing.ts';
import { attachFirstParked, jobOnSite } from '../../../test/on-site.ts';
import { openFirm, TODAY } from '../../../test/open-firm.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin, femi } = firm;

const TOO_EARLY = 'Cannot be before 1950';
const TOO_LATE = 'Cannot be more than 10 years ahead';
const TOO_LONG = 'Must be within a year of the start date';

const SPANS: [start: string, end: string, ofStart?: string, ofEnd?: string][] = [
  ['1950-01-01', '1950-01-01'],
  ['2036-07-01', '2036-07-01'],
  ['2027-07-01', '2028-07-01'],
  ['2028-02-29', '2029-02-28'],
  ['1949-12-31', '1950-01-01', TOO_EARLY],
  ['0026-07-01', '0026-07-01', TOO_EARLY],
  ['2036-07-02', '2036-07-02', TOO_LATE],
  ['2026-07-01', '2062-07-01', undefined, TOO_LATE],
  ['0026-07-01', '2062-07-01', TOO_EARLY, TOO_LATE],
  ['2026-07-01', '2027-07-02', undefined, TOO_LONG],
  ['2028-02-29', '2029-03-01', undefined, TOO_LONG],
  ['2026-07-02', '2026-07-01', undefined, 'Cannot be before the start date'],
];

test.each(SPANS)('%s to %s gets one answer, for a job or a visit, new or moved', async (...span) => {
  const [start, end, ofStart, ofEnd] = span;
  const { job, visit } = await jobOnSite(firm);
  const forVisit = { dateStart: start, dateEnd: end };
  const forJob = { dateWorkCarriedOut: start, dateWorkEnd: end };
  const ofVisits = [
    await admin.post('/api/appUsers', { item_id: job.id, appuser_id: femi.id, ...forVisit }),
    await admin.put(`/api/appUsers/${visit.id}`, forVisit),
  ];
  const ofJobs = [
    await admin.post(`/api/items/${job.customer_id}`, forJob),
    await admin.put(`/api/items/${job.id}`, forJob),
  ];
  const isRefused = Boolean(ofStart ?? ofEnd);
  const statuses = [...ofVisits, ...ofJobs].map(({ status }) => status);
  expect(statuses).toEqual(isRefused ? [400, 400, 400, 400] : [201, 200, 201, 200]);
  for (const { body } of ofVisits) expect(body.errors ?? {}).toEqual({ dateStart: ofStart, dateEnd: ofEnd });
  for (const { body } of ofJobs)
    expect(body.errors ?? {}).toEqual({ dateWorkCarriedOut: ofStart, dateWorkEnd: ofEnd });
});

test('an import points at the cell of each date that is out of bounds, in a dry run too', async () => {
  const { id } = await firm.addCustomer();
  const rows = [
    '01/07/2026,01/07/2062',
    '01/07/1926,',
    ',01/07/2062',
    '01/07/2024,01/07/2026',
    '01/07/2026,',
  ];
  const file = ['Customer ID,Start,End', ...rows.map((row) => `${id},${row}`)].join('\n');
  const reply = await importInto(firm, 'jobs', file, { dryRun: true });
  expect(placesOf(reply)).toEqual(['2 End', '3 Start', '4 End', '5 End']);
  expect(reply.problems[0].message).toBe(`${TOO_LATE}.`);
  expect(await importInto(firm, 'jobs', file, { skipBadRows: true })).toMatchObject({ created: 1 });
});

async function storedJob(start: string, end: string) {
  const onSite = await jobOnSite(firm, { invoiceNumber: 'INV1' });
  const client = firm.store.db.$client;
  const values = [start, end, onSite.job.id];
  client
    .prepare('update work_reports set date_work_carried_out = ?, date_work_end = ? where id = ?')
    .run(values);
  client.prepare('update visits set date_start = ?, date_end = ? where work_report_id = ?').run(values);
  return onSite;
}

const ON_TODAY = `${TODAY}T00:00:00.000Z`;

describe.each([
  [TODAY, '2062-07-01', { dateWorkEnd: TODAY }],
  ['0026-07-01', TODAY, { dateWorkCarriedOut: TODAY }],
])('a job that is stored as %s to %s', (start, end, correction) => {
  test('can be sent back with another change, staffed and worked on', async () => {
    const { job, jobNow, visits, send } = await storedJob(start, end);
    const [visit] = await visits();
    const answers = [
      await admin.put(`/api/items/${job.id}`, { ...(await jobNow()), urgent: 1 }),
      await admin.put(`/api/appUsers/${visit.id}`, { ...visit, slot: 'morning' }),
      await admin.post('/api/appUsers', { item_id: job.id, appuser_id: femi.id }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 201]);
    const tap = {
      uid: visit.uid,
      status: 'done',
      setOn: TODAY,
      from: { status: 'booked', dateStart: start },
    };
    expect(await send('add-comment', { text: 'Flue checked' })).toMatchObject({ outcome: 'applied' });
    expect(await send('set-visit-status', tap)).toMatchObject({ outcome: 'applied' });
  });

  test('can be corrected, and its visit follows', async () => {
    const { job, visits } = await storedJob(start, end);
    expect((await admin.put(`/api/items/${job.id}`, correction)).status).toBe(200);
    expect(await visits()).toMatchObject([{ dateStart: ON_TODAY, dateEnd: ON_TODAY }]);
  });
});

test('an import may leave a stored bad date alone, or correct a start without moving the end', async () => {
  const { job, jobNow } = await storedJob('1926-07-01', TODAY);
  const run = (start: string) =>
    importInto(
      firm,
      'jobs',
      `ID,Customer ID,Start,Invoice,Cost\n${job.id},${job.customer_id},${start},INV1,80`,
    );
  expect(await run('01/07/1926')).toMatchObject({ updated: 1 });
  expect(await run('01/07/2026')).toMatchObject({ updated: 1 });
  expect(await jobNow()).toMatchObject({ dateWorkCarriedOut: ON_TODAY, dateWorkEnd: ON_TODAY });
});

test('a parked status from a phone whose clock is decades out is attached on a visit today', async () => {
  const { job, visit, visits, send } = await jobOnSite(firm);
  await admin.delete(`/api/appUsers/${visit.id}`);
  const from = { status: 'booked', dateStart: TODAY };
  await send('set-visit-status', { uid: visit.uid, status: 'done', setOn: '2062-07-01', from });
  await attachFirstParked(firm, job.id);
  expect(await visits()).toMatchObject([{ status: 'done', dateStart: ON_TODAY, dateEnd: ON_TODAY }]);
});
