import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { expect, test } from 'vitest';
import { boiler, commissioningRecord, issueAs } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { finishedInstall } from '../../../test/follow-up.ts';
import { jobOnSite, waitingIn } from '../../../test/on-site.ts';
import { TODAY } from '../../../test/open-firm.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { documentKind } from '../../store/records.ts';
import { runCommand } from '../../store/write.ts';
import { createWorkReport, updateWorkReport } from '../work-reports/commands.ts';

const BOTH = { warranty: 'done', notification: 'done' };
const spelt = (day: string) => `${day}T00:00:00.000Z`;

async function startOffice() {
  const firm = await startFirm();
  type Site = Parameters<typeof issueAs>[1];
  return Object.assign(firm, {
    waiting: () => waitingIn(firm, 'installs'),
    dealtWith: () => waitingIn(firm, 'installsDealtWith'),
    tick: ({ documentId, item_id }: any, ticks: object) =>
      firm.admin.post('/api/installs/tick', { documentId, item_id, ...ticks }),
    withdraw: ({ id }: { id: number }) => firm.admin.post(`/api/documents/${id}/void`, { reason: 'Wrong' }),
    async commission({ job, customer }: Site, { appliance = boiler(), date = TODAY, replacing = '' } = {}) {
      const replaces = replacing ? { uid: replacing, reason: 'Misread' } : null;
      const record = { ...commissioningRecord({ appliance }), date, replaces };
      const { uid } = await issueAs(firm.erin, { job, customer, record });
      return { ...documentKind.getByUid(firm.store.db, uid), appliance };
    },
  });
}

test("a record lists its install before the job is done, with what the maker's site asks for", async () => {
  const firm = await startOffice();
  const site = await jobOnSite(
    firm,
    { typeOfWork: 'Install' },
    { address: '1 Mill Lane', postcode: 'LS6 1AB' },
  );
  expect(await firm.waiting()).toEqual([]);
  const record = await firm.commission(site, { date: '2026-06-29' });
  const listed = {
    documentId: record.id,
    item_id: site.job.id,
    customerName: 'Ashworth',
    address: '1 Mill Lane, LS6 1AB',
    make: 'Aldwick',
    model: 'Compact 30',
    serialNumber: 'AC30-771204',
    date: spelt('2026-06-29'),
    dueBy: spelt('2026-07-29'),
    warrantyEnd: spelt('2036-06-28'),
    engineerName: 'Łukasz Żółć',
    pdf: { path: record.path },
    warranty: 'to-do',
    notification: 'to-do',
  };
  expect(await firm.waiting()).toMatchObject([listed]);
  await site.setStatus('done');
  expect(await firm.waiting()).toMatchObject([listed]);
});

test('a finished Install with no record is listed, most urgent first, and stays however overdue', async () => {
  const firm = await startOffice();
  const recent = await finishedInstall(firm, { serialNumber: 'NEW-1' });
  const oldest = await finishedInstall(firm, { day: addDays(TODAY, -30) });
  await finishedInstall(firm, { day: addDays(TODAY, -31) });
  await finishedInstall(firm, { typeOfWork: 'Repair' });
  firm.setTime('2028-01-01T09:00:00Z');
  await firm.restart();
  expect(await firm.waiting()).toMatchObject([
    { item_id: oldest.job.id, dueBy: spelt(TODAY) },
    {
      item_id: recent.job.id,
      documentId: null,
      pdf: null,
      serialNumber: 'NEW-1',
      engineerName: 'Erin Evans',
    },
  ]);
});

test('the days run from when the work was finished, if that was ahead of its booking', async () => {
  const firm = await startOffice();
  const day = addDays(TODAY, 5);
  await finishedInstall(firm, { day, boilerInstallDate: day });
  expect(await firm.waiting()).toMatchObject([{ date: spelt(TODAY) }]);
});

test('imported history is never listed, and an import that corrects a listed job leaves it listed', async () => {
  const firm = await startOffice();
  const day = addDays(TODAY, -2);
  const { job, customer } = await finishedInstall(firm, { day });
  runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'import' }, (write) => {
    createWorkReport(write, { customerId: customer.id, typeOfWork: 'Install', dateWorkCarriedOut: day });
    updateWorkReport(write, job.id, { invoiceNumber: 'INV-1' });
  });
  expect(await firm.waiting()).toMatchObject([{ item_id: job.id }]);
});

test('it leaves once both are ticked or not needed, comes back when one is undone, and history has each', async () => {
  const firm = await startOffice();
  const { job } = await finishedInstall(firm);
  const [row] = await firm.waiting();
  await firm.tick(row, { warranty: 'done' });
  await firm.tick(row, { warranty: 'done' });
  expect(await firm.waiting()).toMatchObject([{ warranty: 'done', notification: 'to-do' }]);
  expect(await firm.dealtWith()).toEqual([]);
  await firm.tick(row, { notification: 'not-needed' });
  expect(await firm.waiting()).toEqual([]);
  expect(await firm.dealtWith()).toHaveLength(1);

  firm.setTime('2026-09-01T09:00:00Z');
  expect(await firm.dealtWith()).toEqual([]);
  const [onJob] = (await firm.admin.get(`/api/installs?item_id=${job.id}`)).body;
  await firm.tick(onJob, { warranty: 'to-do' });
  expect(await firm.waiting()).toMatchObject([{ warranty: 'to-do', notification: 'not-needed' }]);
  const [entries] = (await firm.admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(
    entries.filter(({ kind }: any) => kind === 'registration').map(({ changes }: any) => changes.at(-1)),
  ).toEqual([
    { field: 'warranty', from: 'done', to: 'to-do' },
    { field: 'notification', from: 'to-do', to: 'not-needed' },
    { field: 'warranty', from: 'to-do', to: 'done' },
  ]);
});

test('ticks outlast the arrival of a record, its replacement for another appliance, and its voiding', async () => {
  const firm = await startOffice();
  const site = await finishedInstall(firm);
  const [bare] = await firm.waiting();
  await firm.tick(bare, { warranty: 'done' });
  const first = await firm.commission(site);
  const [drawn] = await firm.waiting();
  expect(drawn).toMatchObject({ documentId: first.id, warranty: 'done' });
  await firm.tick(drawn, { notification: 'done' });

  const second = await firm.commission(site, { replacing: first.uid });
  expect(await firm.waiting()).toEqual([]);
  // From a screen that still shows the first record.
  await firm.tick(drawn, { notification: 'to-do' });
  expect(await firm.waiting()).toMatchObject([{ documentId: second.id, warranty: 'done' }]);
  await firm.withdraw(second);
  expect(await firm.waiting()).toMatchObject([{ documentId: null, warranty: 'done' }]);
  const third = await firm.commission(site, { appliance: second.appliance });
  expect(await firm.waiting()).toMatchObject([{ documentId: third.id, warranty: 'done' }]);
});

test('two boilers on a job are ticked apart, and two records of one boiler are one install', async () => {
  const firm = await startOffice();
  const site = await finishedInstall(firm);
  await firm.tick({ item_id: site.job.id }, BOTH);
  const first = await firm.commission(site);
  const other = await firm.commission(site);
  expect(await firm.waiting()).toMatchObject([{ documentId: other.id, warranty: 'to-do' }]);
  const again = await firm.commission(site, { appliance: other.appliance });
  expect(await firm.waiting()).toMatchObject([{ documentId: again.id }]);
  expect(await firm.dealtWith()).toMatchObject([{ documentId: first.id }]);
});

test.each([
  ['', 1],
  ['ac30 771204', 1],
  ['ANOTHER-9', 2],
])('an Install with serial number "%s" and a record on a later job make %i', async (serialNumber, count) => {
  const firm = await startOffice();
  const { customer } = await finishedInstall(firm, { day: addDays(TODAY, -1), serialNumber });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  await firm.commission({ job, customer });
  expect(await firm.waiting()).toHaveLength(count);
});

test('it follows its job when that is reopened, finished again, moved or deleted', async () => {
  const firm = await startOffice();
  const { job, visit } = await finishedInstall(firm);
  const [row] = await firm.waiting();
  await firm.tick(row, { warranty: 'done' });
  await firm.admin.put(`/api/appUsers/${visit.id}`, { status: 'booked' });
  expect(await firm.waiting()).toEqual([]);
  expect((await firm.tick(row, BOTH)).status).toBe(409);
  await firm.admin.put(`/api/appUsers/${visit.id}`, { status: 'done' });
  const birch = await firm.addCustomer({ lastName: 'Birch' });
  await firm.admin.put(`/api/items/${job.id}`, { customer_id: birch.id });
  expect(await firm.waiting()).toMatchObject([{ customerName: 'Birch', warranty: 'done' }]);
  await firm.admin.delete(`/api/items/${job.id}`);
  expect(await firm.waiting()).toEqual([]);
});

test('a record goes with its job to another customer, and stands alone if its job had been deleted', async () => {
  const firm = await startOffice();
  const [moved, deleted] = [await finishedInstall(firm), await finishedInstall(firm)];
  await firm.commission(moved, { date: addDays(TODAY, -1) });
  const birch = await firm.addCustomer({ lastName: 'Birch' });
  await firm.admin.put(`/api/items/${moved.job.id}`, { customer_id: birch.id });
  await firm.admin.delete(`/api/items/${deleted.job.id}`);
  await firm.commission(deleted);
  const rows = await firm.waiting();
  expect(rows).toMatchObject([
    { customerName: 'Birch' },
    { customer_id: deleted.customer.id, item_id: null },
  ]);
  for (const row of rows) await firm.tick(row, BOTH);
  expect([(await firm.waiting()).length, (await firm.dealtWith()).length]).toEqual([0, 2]);
});

test('a tick that names no install, no step or no known value is refused', async () => {
  const firm = await startOffice();
  const row = { item_id: (await finishedInstall(firm)).job.id };
  const answers = [
    await firm.tick({}, BOTH),
    await firm.tick(row, {}),
    await firm.tick(row, { warranty: 'maybe' }),
    await firm.tick({ documentId: 99 }, BOTH),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(['invalid', 'invalid', 'invalid', 'not-found']);
});
