import { describe, expect, test } from 'vitest';
import { dayOf } from '../../../test/due.ts';
import { startFirm } from '../../../test/firm.ts';
import { TODAY } from '../../../test/open-firm.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';

const gasCheck = ({ id }: { id: number }) => ({ customer_id: id, kind: 'gas-safety' });
const service = ({ id }: { id: number }, appliance?: { id: number }) => ({
  customer_id: id,
  kind: 'boiler-service',
  appliance_id: appliance?.id,
});

async function office() {
  const firm = await startFirm();
  const { admin } = firm;
  return {
    ...firm,
    dueOn: (gasCheckDue: string | null) => firm.addCustomer({ gasCheckDue }),
    boilerAt: ({ id }: { id: number }, lastServiced: string) =>
      admin.create('/api/appliances', { customer_id: id, type: 'Boiler', make: 'Aldwick', lastServiced }),
    plan: async (batch: object) => (await admin.post('/api/bookings/plan', batch)).body,
    book: async (batch: object, headers?: Record<string, string>) =>
      (await admin.post('/api/bookings', batch, headers)).body,
    jobs: async (): Promise<any[]> => (await admin.get('/api/items')).body[0],
    bookedFor: async () => (await admin.get('/api/due')).body[0].map((row: any) => dayOf(row.bookedFor)),
  };
}

describe('booking homes together', () => {
  test('puts each in the tray under its deadline, or today, with the order number', async () => {
    const { admin, dueOn, book, bookedFor } = await office();
    const homes = [await dueOn('2026-08-10'), await dueOn('2026-06-01'), await dueOn(null)];
    await book({ work: homes.map(gasCheck), orderNumber: ' PO-71 ' });
    const [tray] = (await admin.get('/api/schedule/tray')).body.unassigned;
    expect(tray.map((job: any) => [job.customer_id, dayOf(job.dateStart), job.orderNumber])).toEqual([
      [2, TODAY, 'PO-71'],
      [3, TODAY, 'PO-71'],
      [1, '2026-08-10', 'PO-71'],
    ]);
    expect(await bookedFor()).toEqual([TODAY, '2026-08-10']);
  });

  test("makes one job of a home's work, on the day and for the engineer that were chosen", async () => {
    const { dueOn, book, jobs, erin } = await office();
    const home = await dueOn('2026-08-10');
    await book({
      work: [gasCheck(home), service(home), gasCheck(home)],
      day: '2026-07-20',
      appuser_id: erin.id,
    });
    expect(await jobs()).toMatchObject([
      {
        typeOfWork: 'Service',
        workCarriedOut: 'Boiler service and gas safety check',
        covers: ['boiler-service', 'gas-safety'],
        dateWorkCarriedOut: '2026-07-20T00:00:00.000Z',
        engineer: 'Erin Evans',
      },
    ]);
  });

  test('books only the boiler that was ticked, and later only the one that is left', async () => {
    const { dueOn, boilerAt, book, bookedFor } = await office();
    const home = await dueOn(null);
    await boilerAt(home, '2025-07-10');
    await book({ work: [service(home, await boilerAt(home, '2025-09-01'))] });
    expect(await bookedFor()).toEqual([null, '2026-09-01']);
    await book({ work: [service(home)] });
    expect(await bookedFor()).toEqual(['2026-07-10', '2026-09-01']);
  });

  test('warns of a day that is late for a deadline or would lose its anniversary, and of a former customer', async () => {
    const { dueOn, addCustomer, plan, jobs } = await office();
    const homes = [];
    for (const due of ['2026-06-30', '2026-07-14', '2026-07-15', '2026-09-14', '2026-09-15'])
      homes.push(await dueOn(due));
    homes.push(await addCustomer({ currentCustomer: false }));
    const planned = await plan({ work: homes.map(gasCheck), day: '2026-07-15' });
    expect(planned.jobs.map((job: any) => job.cautions.join())).toEqual([
      '',
      'late',
      '',
      '',
      'early',
      'former',
    ]);
    expect(await jobs()).toEqual([]);
  });

  test('leaves out a customer who has gone, and an appliance that is not theirs', async () => {
    const { dueOn, boilerAt, book, jobs } = await office();
    const [home, other] = [await dueOn(null), await dueOn(null)];
    const work = [gasCheck({ id: 99 }), service(home, await boilerAt(other, '2025-07-10')), gasCheck(other)];
    expect(await book({ work })).toMatchObject({ gone: 2, alreadyBooked: 0 });
    expect(await jobs()).toMatchObject([{ customer_id: other.id }]);
  });

  test.each([
    [{ day: '2026-06-30' }, { day: 'Cannot be in the past' }],
    [{ day: '2206-07-01' }, { day: 'Cannot be more than 10 years ahead' }],
    [{ appuser_id: 2 }, { day: 'Is required for an engineer' }],
    [{ work: [] }, { work: 'Tick a home' }],
    [{ work: [{ customer_id: 1 }] }, { 'work.0.kind': 'Is required' }],
    [
      { work: Array.from({ length: 501 }, (_, index) => gasCheck({ id: index + 1 })) },
      { work: 'At most 500 homes can be booked at once' },
    ],
  ])('refuses bad batch %#, and books none of it', async (fault, errors) => {
    const { dueOn, book, plan, jobs } = await office();
    const batch = { work: [gasCheck(await dueOn(null))], ...fault };
    expect((await plan(batch)).errors).toEqual(errors);
    expect((await book(batch)).errors).toEqual(errors);
    expect(await jobs()).toEqual([]);
  });

  test('books none for an engineer who has left', async () => {
    const { admin, dueOn, book, jobs, erin } = await office();
    await admin.put(`/api/users/${erin.id}`, { active: false });
    const refusal = await book({ work: [gasCheck(await dueOn(null))], day: TODAY, appuser_id: erin.id });
    expect(refusal.errors).toEqual({ appuser_id: 'Erin Evans has been deactivated' });
    expect(await jobs()).toEqual([]);
  });
});

describe('nothing is booked twice', () => {
  test('by a repeat, which gets the first answer, or by a second admin, who is told', async () => {
    const { dueOn, book, jobs, person } = await office();
    const batch = { work: [gasCheck(await dueOn('2026-08-10'))] };
    const first = await book(batch, { 'idempotency-key': 'one' });
    expect(await book(batch, { 'idempotency-key': 'one' })).toEqual(first);
    const colleague = await person('Omar Office', ['admin']);
    expect((await colleague.post('/api/bookings', batch)).body).toEqual({
      jobs: [],
      alreadyBooked: 1,
      gone: 0,
    });
    expect(await jobs()).toHaveLength(1);
  });

  test('when part of the work is booked', async () => {
    const { dueOn, book, plan } = await office();
    const home = await dueOn('2026-08-10');
    await book({ work: [gasCheck(home)] });
    expect(await plan({ work: [gasCheck(home), service(home)] })).toMatchObject({
      jobs: [{ covers: ['boiler-service'] }],
      alreadyBooked: [{ item_id: 1, covers: ['gas-safety'] }],
    });
  });

  test("while a job waits in the tray past its day, though last year's holds nothing up", async () => {
    const { dueOn, book, setTime } = await office();
    const batch = { work: [gasCheck(await dueOn('2026-06-01'))] };
    await book(batch);
    setTime('2026-07-09T09:00:00Z');
    expect(await book(batch)).toMatchObject({ jobs: [], alreadyBooked: 1 });
    setTime('2027-05-01T09:00:00Z');
    expect((await book(batch)).jobs).toHaveLength(1);
  });
});

test('undoing deletes the jobs that are as they were booked, and keeps any that has been changed or worked on', async () => {
  const { admin, erin, dueOn, book, jobs } = await office();
  const homes = [await dueOn(null), await dueOn(null), await dueOn(null), await dueOn(null)];
  const booked = await book({ work: homes.map(gasCheck), day: TODAY, appuser_id: erin.id });
  const [edited, workedOn, renumbered] = booked.jobs;
  await admin.put(`/api/items/${edited.id}`, { comments: 'Key is with the agent' });
  const comment = { uid: crypto.randomUUID(), workReportUid: workedOn.uid, text: 'Nobody in' };
  await pushAs(erin, operationBy(erin, 'add-comment', comment));
  renumbered.uid = crypto.randomUUID();

  const undo = async () => (await admin.post('/api/bookings/undo', { jobs: booked.jobs })).body;
  expect(await undo()).toEqual({ deleted: 1, kept: [edited.id, workedOn.id] });
  expect((await undo()).deleted).toBe(0);
  expect((await jobs()).map(({ id }) => id)).toEqual([edited.id, workedOn.id, renumbered.id]);
});
