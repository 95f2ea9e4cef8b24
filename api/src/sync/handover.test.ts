import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { jobOnSite } from '../../test/on-site.ts';
import { TODAY } from '../../test/open-firm.ts';
import type { Person } from '../../test/open-firm.ts';
import { operationBy, pullerFor, pushAs } from '../../test/operations.ts';

async function erinsJob() {
  const firm = await startFirm();
  const onSite = await jobOnSite(firm, { dateWorkCarriedOut: TODAY });
  return {
    ...onSite,
    firm,
    handTo: ({ id }: Person) => firm.admin.put(`/api/appUsers/${onSite.visit.id}`, { appuser_id: id }),
    notices: async () => (await firm.admin.get('/api/notices')).body[0],
    tapOn: (uid: string, status: string, { by = firm.erin, day = TODAY } = {}) =>
      onSite.send(
        'set-visit-status',
        { uid, status, setOn: day, from: { status: 'booked', dateStart: day } },
        by,
      ),
    standing: async () =>
      (await onSite.visits())
        .map((each: any) => [each.name, each.dateStart.slice(0, 10), each.status].join(' '))
        .toSorted(),
  };
}

test.each([
  ['on-site', [`Femi Falade ${TODAY} booked`]],
  ['cancelled', [`Femi Falade ${TODAY} cancelled`]],
  ['done', [`Erin Evans ${TODAY} done`, `Femi Falade ${TODAY} booked`]],
  ['no-access', [`Erin Evans ${TODAY} no-access`, `Femi Falade ${TODAY} booked`]],
])('handing over a visit that says %s keeps its id and time, and leaves %j', async (status, after) => {
  const { firm, visit, handTo, standing } = await erinsJob();
  const timing = { slot: '10:30', durationMinutes: 45 };
  await firm.admin.put(`/api/appUsers/${visit.id}`, { ...timing, status });

  const { body } = await handTo(firm.femi);
  expect(body).toMatchObject({ ...timing, id: visit.id, uid: visit.uid, appuser_id: firm.femi.id });
  expect(await standing()).toEqual(after);
});

test('a handover that is refused leaves no copy of a visit that was done', async () => {
  const { firm, visit, setStatus, standing } = await erinsJob();
  await setStatus('done');
  await firm.admin.put(`/api/appUsers/${visit.id}`, { slot: '10:30' });
  const stale = { appuser_id: firm.femi.id, slot: '14:00', version: visit.version };

  expect((await firm.admin.put(`/api/appUsers/${visit.id}`, stale)).status).toBe(409);
  expect(await standing()).toEqual([`Erin Evans ${TODAY} done`]);
});

test("the job leaves the first engineer's phone and reaches the second's", async () => {
  const { firm, handTo } = await erinsJob();
  const phones = [pullerFor(firm.erin), pullerFor(firm.femi)];
  const customersHeld = async () => {
    for (const phone of phones) await phone.pull();
    return phones.map((phone) => phone.customers().length);
  };
  expect(await customersHeld()).toEqual([1, 0]);
  await handTo(firm.femi);
  expect(await customersHeld()).toEqual([0, 1]);
});

test("a day's queued work lands as the first engineer's, once, and leaves the second's visit booked", async () => {
  const { firm, job, visit, visits, jobNow, notices } = await erinsJob();
  const { admin, erin, femi } = firm;
  await admin.put(`/api/appUsers/${visit.id}`, { slot: '10:30', durationMinutes: 45 });
  const tap = (from: string, status: string) =>
    operationBy(erin, 'set-visit-status', {
      uid: visit.uid,
      workReportUid: job.uid,
      status,
      setOn: TODAY,
      from: { status: from, dateStart: TODAY },
    });
  const comment = operationBy(erin, 'add-comment', { workReportUid: job.uid, text: 'New fan fitted' });
  const queue = [tap('booked', 'on-the-way'), tap('on-the-way', 'on-site'), comment, tap('on-site', 'done')];
  await admin.put(`/api/appUsers/${visit.id}`, { appuser_id: femi.id, slot: '15:00' });

  await pushAs(erin, ...queue);
  expect(await pushAs(erin, ...queue)).toMatchObject(queue.map(() => ({ outcome: 'applied' })));
  expect((await visits()).toSorted((a: any, b: any) => a.id - b.id)).toMatchObject([
    { id: visit.id, appuser_id: femi.id, slot: '15:00', status: 'booked' },
    { appuser_id: erin.id, slot: '10:30', durationMinutes: 45, status: 'done' },
  ]);
  expect((await jobNow()).status).toBe('booked');
  const [entries] = (await admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(entries.filter(({ kind }: any) => kind === 'comment')).toMatchObject([{ userName: 'Erin Evans' }]);
  expect(await notices()).toMatchObject([
    {
      title: 'Two engineers on one visit',
      text: "Erin Evans tapped Done before hearing that it had gone to Femi Falade. Femi Falade's visit on 01/07/2026 still says Booked.",
    },
  ]);
});

test.each([
  ['on-the-way', 1],
  ['booked', 0],
])('a late %s makes no visit, and %i notices', async (status, noticeCount) => {
  const { firm, handTo, setStatus, standing, notices } = await erinsJob();
  await handTo(firm.femi);
  expect(await setStatus(status)).toMatchObject({ outcome: 'applied' });
  expect(await standing()).toEqual([`Femi Falade ${TODAY} booked`]);
  expect(await notices()).toHaveLength(noticeCount);
});

test('a late tap that corrects a visit which was over goes on the copy', async () => {
  const { firm, handTo, setStatus, standing } = await erinsJob();
  await setStatus('no-access');
  await handTo(firm.femi);
  await setStatus('done', { from: 'no-access' });
  expect(await standing()).toEqual([`Erin Evans ${TODAY} done`, `Femi Falade ${TODAY} booked`]);
});

test('once a visit is handed back, a late tap goes on the visit itself', async () => {
  const { firm, visit, visits, handTo, setStatus, notices } = await erinsJob();
  await handTo(firm.femi);
  await handTo(firm.erin);
  await setStatus('done');
  expect(await visits()).toMatchObject([{ id: visit.id, appuser_id: firm.erin.id, status: 'done' }]);
  expect(await notices()).toEqual([]);
});

test('down a chain of handovers, each late tap lands as the work of its author', async () => {
  const { firm, handTo, setStatus, standing } = await erinsJob();
  await handTo(firm.femi);
  await handTo(await firm.person('Gwen Griffiths', ['engineer']));
  await setStatus('no-access');
  await setStatus('on-site', { by: firm.femi });
  expect(await standing()).toEqual([
    `Erin Evans ${TODAY} no-access`,
    `Femi Falade ${TODAY} on-site`,
    `Gwen Griffiths ${TODAY} booked`,
  ]);
});

test.each(['no-access', 'done'])(
  'setting off for a visit that was handed over makes no visit, and leaves an earlier one that says %s',
  async (status) => {
    const { firm, job, visit, tapOn, standing } = await erinsJob();
    const { admin, erin, femi } = firm;
    await tapOn(visit.uid, 'no-access');
    const second = await admin.create('/api/appUsers', { item_id: job.id, appuser_id: erin.id });
    await admin.put(`/api/appUsers/${second.id}`, { appuser_id: femi.id });
    await admin.put(`/api/appUsers/${visit.id}`, { status });

    expect(await tapOn(second.uid, 'on-the-way')).toMatchObject({ outcome: 'applied' });
    expect(await standing()).toEqual([`Erin Evans ${TODAY} ${status}`, `Femi Falade ${TODAY} booked`]);
  },
);

test("an admin's tap on a visit that a restore has given back to a colleague is parked", async () => {
  const { firm, visit, tapOn, standing } = await erinsJob();
  const owner = await firm.person('Gwen Griffiths', ['admin', 'engineer']);
  expect(await tapOn(visit.uid, 'done', { by: owner })).toMatchObject({ outcome: 'parked' });
  expect(await standing()).toEqual([`Erin Evans ${TODAY} booked`]);
});

test('once a move is undone, a tap by the engineer who had the visit meanwhile lands on the day that they had', async () => {
  const { firm, job, visit, tapOn, standing } = await erinsJob();
  const { admin, femi } = firm;
  const day = '2026-06-30';
  const [{ seen }] = (await admin.get('/api/schedule')).body.visits;
  const placing = { appuser_id: femi.id, dateStart: day, dateEnd: day, durationMinutes: 60 };
  const { body } = await admin.post('/api/schedule/moves', {
    moves: [{ ...placing, id: visit.id, item_id: job.id, seen }],
  });
  await admin.post('/api/schedule/undo', { undo: body.undo });

  expect(await tapOn(visit.uid, 'done', { by: femi, day })).toMatchObject({ outcome: 'applied' });
  expect(await standing()).toEqual([`Erin Evans ${TODAY} booked`, `Femi Falade ${day} done`]);
});
