import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { TODAY } from '../../test/open-firm.ts';
import type { Person, TestFirm } from '../../test/open-firm.ts';
import { pullerFor } from '../../test/operations.ts';

async function book(firm: TestFirm, engineer: Person | null, lastName: string, daysAhead = 0) {
  const customer = await firm.addCustomer({ lastName, serviceCarePayment: 12.5, serialNumber: 'SN-1' });
  const dateWorkCarriedOut = addDays(TODAY, daysAhead);
  return {
    customer,
    job: await firm.addJob({ customer_id: customer.id, appuser_id: engineer?.id, dateWorkCarriedOut }),
  };
}

test("rules 1 and 3: an engineer holds their own customers from 7 days back to 14 ahead, today's first", async () => {
  const firm = await startFirm();
  for (const days of [-8, -7, 15, 14, 1, 0]) await book(firm, firm.erin, `Day ${days}`, days);
  await book(firm, firm.femi, 'Not hers');
  const phone = pullerFor(firm.erin);

  expect((await phone.pull({ pageSize: 1 })).body.remaining).toBe(3);
  expect((await phone.pull()).body.remaining).toBe(0);
  expect(phone.names()).toEqual(['Day 0', 'Day 1', 'Day 14', 'Day -7']);

  firm.setTime('2026-07-01T23:00:00Z');
  await phone.pull();
  expect(phone.names()).toEqual(['Day 0', 'Day 1', 'Day 14', 'Day 15']);
});

test('rule 1: a visit that was begun and never ended is held for 90 days', async () => {
  const firm = await startFirm();
  for (const [days, status] of [
    [-90, 'on-site'],
    [-91, 'on-site'],
    [-20, 'on-the-way'],
    [-21, 'done'],
  ] as const) {
    const { job } = await book(firm, firm.erin, `Day ${days}`, days);
    const [visit] = (await firm.admin.get(`/api/appUsers/${job.id}`)).body;
    await firm.admin.put(`/api/appUsers/${visit.id}`, { status });
  }
  const phone = pullerFor(firm.erin);
  await phone.pull();
  expect(phone.names()).toEqual(['Day -90', 'Day -20']);
});

test('rule 1: an admin holds every job of today and tomorrow', async () => {
  const firm = await startFirm();
  for (const days of [-1, 0, 1, 2]) await book(firm, null, `Day ${days}`, days);
  const { job } = await book(firm, null, 'Return visit', -20);
  await firm.admin.create('/api/appUsers', { item_id: job.id, appuser_id: firm.erin.id, dateStart: TODAY });
  const desk = pullerFor(firm.admin);
  await desk.pull();
  expect(desk.names()).toEqual(['Day 0', 'Day 1', 'Return visit']);
});

test('rule 1: an opened customer is held only while still permitted', async () => {
  const firm = await startFirm();
  const booked = [await book(firm, firm.erin, 'Recent', -90), await book(firm, firm.erin, 'Long ago', -91)];
  booked.push(await book(firm, firm.femi, 'Not hers'));
  const phone = pullerFor(firm.erin);
  await phone.pull({ opened: booked.map(({ customer }) => customer.uid) });
  expect(phone.names()).toEqual(['Recent']);
});

test('a pull with nothing new is under 1 kB, and a change sends that pack alone', async () => {
  const firm = await startFirm();
  const { job } = await book(firm, firm.erin, 'Changed');
  await book(firm, firm.erin, 'Untouched');
  const phone = pullerFor(firm.erin);
  await phone.pull();
  const quiet = await phone.pull();
  expect(quiet.body).toMatchObject({ packs: [], drop: [] });
  expect(quiet.bytes.length).toBeLessThan(1000);

  await firm.admin.put(`/api/items/${job.id}`, { workCarriedOut: 'No hot water' });
  expect((await phone.pull()).body.packs).toMatchObject([
    { data: { workReports: [{ workCarriedOut: 'No hot water' }] } },
  ]);
});

test('a job moved to another customer changes both packs, and unassigning drops it', async () => {
  const firm = await startFirm();
  const { job } = await book(firm, firm.erin, 'First');
  const other = await firm.addCustomer({ lastName: 'Second' });
  const phone = pullerFor(firm.erin);
  await phone.pull();
  await firm.admin.put(`/api/items/${job.id}`, { customer_id: other.id });
  await phone.pull();
  expect(phone.names()).toEqual(['Second']);

  await firm.admin.delete(`/api/appUsers/${phone.customers()[0].visits[0].id}`);
  await phone.pull();
  expect(phone.names()).toEqual([]);
});

test('rule 2: office-only fields leave with the first page after a change of role', async () => {
  const firm = await startFirm();
  const owner = await firm.person('Omar Owner', ['admin', 'engineer']);
  await book(firm, owner, 'One');
  await book(firm, owner, 'Two');
  const phone = pullerFor(owner);
  await phone.pull();
  expect(JSON.stringify([...phone.packs])).toMatch(/serviceCarePaymentPence.*SN-1/);
  expect(phone.packs.has('reminders')).toBe(true);

  owner.roles = ['engineer'];
  await phone.pull({ pageSize: 1 });
  expect(phone.names()).toEqual(['One']);
  expect(JSON.stringify([...phone.packs])).not.toMatch(/serviceCarePay|goCardless|reminders/);
  expect(phone.customers()[0].customer).not.toHaveProperty('serialNumber');
});

test('the office learns that a visit reached the phone, until it is moved', async () => {
  const firm = await startFirm();
  const { job } = await book(firm, firm.erin, 'Ashworth');
  const visit = async () => (await firm.admin.get(`/api/appUsers/${job.id}`)).body[0];
  const seen = { visits: [{ uid: (await visit()).uid, version: 1, opened: true }] };

  await firm.femi.post('/api/sync/seen', seen);
  expect((await visit()).deliveredAt).toBeNull();
  await firm.erin.post('/api/sync/seen', seen);
  expect(await visit()).toMatchObject({ deliveredAt: firm.clock(), openedAt: firm.clock() });

  await firm.admin.put(`/api/items/${job.id}`, {
    dateWorkCarriedOut: '2026-07-03',
    dateWorkEnd: '2026-07-03',
  });
  await firm.erin.post('/api/sync/seen', seen);
  expect(await visit()).toMatchObject({ deliveredAt: null, openedAt: null });
});
