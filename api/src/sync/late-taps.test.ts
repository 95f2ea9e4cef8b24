import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { jobOnSite } from '../../test/on-site.ts';
import { TODAY } from '../../test/open-firm.ts';

async function erinsJob() {
  const firm = await startFirm();
  const onSite = await jobOnSite(firm, { dateWorkCarriedOut: TODAY });
  return {
    ...onSite,
    firm,
    tapOn: (uid: string, status: string, { by = firm.erin, day = TODAY } = {}) =>
      onSite.send(
        'set-visit-status',
        { uid, status, setOn: day, from: { status: 'booked', dateStart: day } },
        by,
      ),
    standing: async () =>
      (await onSite.visits()).map((each: any) =>
        [each.name, each.dateStart.slice(0, 10), each.status].join(' '),
      ),
  };
}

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
  expect((await standing()).toSorted()).toEqual([`Erin Evans ${TODAY} booked`, `Femi Falade ${day} done`]);
});
