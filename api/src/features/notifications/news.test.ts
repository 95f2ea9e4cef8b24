import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { expect, test } from 'vitest';
import { callOutBy } from '../../../test/call-outs.ts';
import { applianceCheck, gasSafetyRecord, issueAs, warningNoticeRecord } from '../../../test/documents.ts';
import { forget } from '../../../test/forgetting.ts';
import { notifyingFirm } from '../../../test/notifying.ts';
import { pushAs } from '../../../test/operations.ts';
import { runCommand } from '../../store/write.ts';
import { createWorkReport } from '../work-reports/commands.ts';

const on = (day: string) => ({ dateWorkCarriedOut: day, dateWorkEnd: day });
const USUAL = 'Wed 1 Jul · 14:00 · Service · LS6';

test('an engineer hears of a visit that is new, moved, made urgent, moved away and cancelled', async () => {
  const { book, erin } = await notifyingFirm();
  const { editJob, editVisit } = await book();
  expect(await erin.hears()).toEqual([`New visit | ${USUAL}`]);
  await editVisit({ slot: 'morning' });
  expect(await erin.hears()).toEqual(['Visit moved | Now Wed 1 Jul · Morning · Service · LS6']);
  await editJob(on('2026-07-06'));
  expect(await erin.hears()).toEqual(['Visit moved | Now Mon 6 Jul · Morning · Service · LS6']);
  await editJob(on('2026-07-03'));
  await editJob({ comments: 'Side gate' });
  expect(await erin.hears()).toEqual([]);
  await editJob(on('2026-07-02'));
  expect(await erin.hears()).toEqual(['Visit moved | Now Thu 2 Jul · Morning · Service · LS6']);
  await editJob({ urgent: true });
  expect(await erin.hears()).toEqual(['Visit is now urgent | Thu 2 Jul · Morning · Service · LS6']);
  await editVisit({ status: 'cancelled' });
  expect(await erin.hears()).toEqual(['Visit cancelled (urgent) | Thu 2 Jul · Morning · Service · LS6']);
});

test('a move on the schedule tells both engineers, and only the one who has the job is led to it', async () => {
  const { firm, book, erin, turnOn, wait } = await notifyingFirm();
  const { job } = await book();
  await erin.hears();
  const femi = await turnOn(firm.femi);
  const [card] = (await firm.admin.get('/api/schedule?from=2026-07-01&to=2026-07-01')).body.visits;
  const move = { ...card, appuser_id: firm.femi.id };
  expect((await firm.admin.post('/api/schedule/moves', { moves: [move] })).body).toHaveProperty('undo');
  await wait(60);
  const { publicUrl } = firm.settings;
  expect(erin.inbox).toMatchObject([
    { title: 'Visit taken off your diary', body: USUAL, navigate: `${publicUrl}/` },
  ]);
  expect(femi.inbox).toMatchObject([
    { title: 'New visit', navigate: `${publicUrl}/indivworkreports/${job.uid}` },
  ]);
});

test('deleting a job, or forgetting its customer, cancels its visit', async () => {
  const { firm, book, erin } = await notifyingFirm();
  const [deleted, forgotten] = [await book(), await book()];
  await erin.hears();
  await firm.admin.delete(`/api/items/${deleted.job.id}`);
  expect(await erin.hears()).toEqual([`Visit cancelled | ${USUAL}`]);
  await forget(firm, { id: forgotten.job.customer_id });
  expect(await erin.hears()).toEqual(['Visit cancelled | Wed 1 Jul · 14:00 · Service']);
});

test('five changes in a minute are one notification, which says how things stand', async () => {
  const { book, erin, queued } = await notifyingFirm();
  const { editVisit } = await book();
  for (const slot of ['09:00', '10:00', '11:00', '15:30']) {
    expect(await erin.hears(14)).toEqual([]);
    await editVisit({ slot });
  }
  expect(await erin.hears(4)).toEqual(['New visit | Wed 1 Jul · 15:30 · Service · LS6']);
  expect(queued()).toEqual([]);
});

test('several jobs share a notification, with urgent work first and soon', async () => {
  const { book, erin } = await notifyingFirm();
  for (let count = 0; count < 4; count++) await book();
  await book({ urgent: true, typeOfWork: 'Repair' });
  expect(await erin.hears(10)).toEqual([
    `5 updates, 1 urgent | New visit (urgent): Wed 1 Jul · 14:00 · Repair · LS6\n${`New visit: ${USUAL}\n`.repeat(3)}and 1 more`,
  ]);
  await book({ urgent: true });
  expect(await erin.hears(59)).toEqual([]);
  expect(await erin.hears(1)).toHaveLength(1);
});

test('what is undone or finished before it goes is not told', async () => {
  const { firm, book, erin, queued } = await notifyingFirm();
  const [moved, rebooked, finished] = [await book(), await book(), await book()];
  await erin.hears();
  await moved.editVisit({ slot: '09:00' });
  await moved.editVisit({ slot: '14:00' });
  await moved.editJob({ urgent: true });
  await moved.editJob({ urgent: false });
  await firm.admin.delete(`/api/appUsers/${rebooked.visit.id}`);
  await firm.admin.create('/api/appUsers', {
    item_id: rebooked.job.id,
    appuser_id: firm.erin.id,
    slot: '14:00',
  });
  await finished.editVisit({ slot: '09:00' });
  await finished.editVisit({ status: 'done' });
  await firm.admin.delete(`/api/items/${(await book()).job.id}`);
  expect(await erin.hears()).toEqual([]);
  expect(queued()).toEqual([]);
});

test("nothing is queued for one's own change, an import, work sent again or someone who has them off", async () => {
  const { firm, book, turnOn, queued } = await notifyingFirm();
  const alan = await firm.person('Alan Both', ['admin', 'engineer']);
  await turnOn(alan, { callOuts: true });
  const { job } = await book({ appuser_id: firm.femi.id });
  await alan.create('/api/appUsers', { item_id: job.id, appuser_id: alan.id });
  await pushAs(alan, callOutBy(alan));
  await pushAs(firm.erin, { ...callOutBy(firm.erin), resent: true });
  runCommand(firm.store, { actor: { ...alan, roles: ['admin'] }, source: 'import' }, (write) =>
    createWorkReport(write, { customerId: job.customer_id, userId: firm.erin.id }),
  );
  expect(queued()).toEqual([]);
});

test('only urgent work wakes them, and the rest is checked again in the morning', async () => {
  const { firm, book, erin } = await notifyingFirm({ now: '2026-07-01T21:30:00Z' });
  const [kept, dropped] = [await book(on('2026-07-02')), await book(on('2026-07-02'))];
  await book();
  expect(await erin.hears(600)).toEqual([]);
  await book({ urgent: true, slot: '23:00' });
  expect(await erin.hears(10)).toEqual(['New visit (urgent) | Wed 1 Jul · 23:00 · Service · LS6']);
  await dropped.editJob({ urgent: true });
  await dropped.editJob({ urgent: false });
  expect(await erin.hears()).toEqual([]);
  await dropped.editVisit({ status: 'cancelled' });
  await kept.editVisit({ slot: '08:30' });
  firm.setTime('2026-07-02T05:59:00Z');
  expect(await erin.hears(59)).toEqual([]);
  expect(await erin.hears(1)).toEqual(['New visit | Thu 2 Jul · 08:30 · Service · LS6']);
});

test('an admin hears of call-outs and unsafe appliances once they have chosen to', async () => {
  const { firm, book, turnOn } = await notifyingFirm();
  const olive = await turnOn(firm.admin);
  const { job, customer } = await book();
  const issue = (record: DocumentRecord) => issueAs(firm.erin, { job, customer, record });
  await pushAs(firm.erin, callOutBy(firm.erin));
  await issue(warningNoticeRecord());
  expect(await olive.hears()).toEqual([]);

  await olive.put({ subscription: olive.subscription, callOuts: true, unsafeAppliances: true });
  await pushAs(firm.erin, callOutBy(firm.erin));
  await issue(gasSafetyRecord());
  expect(await olive.hears()).toEqual(['Call-out logged | Repair · LS6']);
  const appliances = [applianceCheck({ safeToUse: 'no', defects: 'Spills', remedialAction: 'Capped' })];
  await issue(gasSafetyRecord({ appliances }));
  expect(await olive.hears()).toEqual(['Unsafe appliance or pipework | Service · LS6']);
  await issue(gasSafetyRecord({ appliances }));
  await issue(warningNoticeRecord());
  expect(await olive.hears()).toEqual(['Unsafe appliance or pipework | Service · LS6']);
});

test('someone who was woken for a job hears at once that it is off, though it is no longer urgent', async () => {
  const { firm, book, erin } = await notifyingFirm();
  firm.setTime('2026-07-01T21:01:00Z');
  const { editJob, editVisit } = await book({ urgent: true, slot: '23:00' });
  expect(await erin.hears()).toHaveLength(1);
  await editJob({ urgent: false });
  expect(await erin.hears(120)).toEqual([]);
  await editVisit({ status: 'cancelled' });
  expect(await erin.hears()).toEqual([expect.stringContaining('cancelled')]);
});

test('a long visit that is cut short to yesterday is told as its remaining days being taken away', async () => {
  const { book, erin } = await notifyingFirm();
  const { editVisit } = await book({ dateWorkCarriedOut: '2026-06-29', dateWorkEnd: '2026-07-03' });
  await erin.hears();
  await editVisit({ dateStart: '2026-06-29', dateEnd: '2026-06-30' });
  expect(await erin.hears()).toEqual([expect.stringMatching(/diary.*Wed 1 Jul to Fri 3 Jul/)]);
});
