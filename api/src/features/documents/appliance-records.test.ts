import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  commissioningRecord,
  gasSafetyRecord,
  issueAs,
  pdfFile,
  serviceRecord,
} from '../../../test/documents.ts';
import { letHome } from '../../../test/let-home.ts';
import { attachFirstParked } from '../../../test/on-site.ts';
import { operationBy, uploadAs } from '../../../test/operations.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { backUp } from '../../transfer/backup/backup.ts';
import { restore } from '../../transfer/backup/restore.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';

type Home = Awaited<ReturnType<typeof letHome>>;

async function pdfOf({ erin, stranger, listed }: Home) {
  const link = (await erin.get(`/api/jobsheets/file/${(await listed())[0].path}`)).body;
  return (await stranger.get(link)).bytes.toString();
}

test('the list has the kinds that are asked for, and otherwise those of release 0.1.0', async () => {
  const { admin, customer, issue } = await letHome();
  for (const record of [gasSafetyRecord(), serviceRecord(), commissioningRecord()]) await issue(record);
  const list = (query: string) => admin.get(`/api/jobsheets?customer_id=${customer.id}${query}`);
  for (const query of ['', '&kinds='])
    expect((await list(query)).body).toMatchObject([[{ kind: 'gas-safety' }], 1]);
  expect((await list('&kinds=service-record,gas-safety')).body).toMatchObject([
    [{ kind: 'gas-safety' }, { kind: 'service-record', nextCheckDue: null }],
    2,
  ]);
  expect(await list('&kinds=quote')).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining('kinds') },
  });
});

describe.each([
  { title: 'Service record', prefix: 'SR', recordOf: serviceRecord, other: commissioningRecord() },
  { title: 'Commissioning record', prefix: 'CR', recordOf: commissioningRecord, other: serviceRecord() },
])('a $title', ({ title, prefix, recordOf, other }) => {
  const record = recordOf();
  const { kind } = record.details;

  test('is kept once with its PDF, holds its job, and leaves the gas deadline alone', async () => {
    const home = await letHome('2027-02-20');
    const { operation, pdf, number } = await home.issue(record);
    await uploadAs(home.erin, operation, pdf);
    expect(await home.listed()).toMatchObject([{ kind, number, item_id: home.job.id }]);
    expect(await pdfOf(home)).toBe(await pdf.text());
    expect((await home.pack()).documents).toMatchObject([{ details: record.details }]);
    expect((await home.admin.delete(`/api/items/${home.job.id}`)).status).toBe(409);
    expect([await home.deadline(), await home.notices()]).toEqual(['2027-02-20', []]);
  });

  test('is parked if it lacks an item, or comes as version 1 of the operation', async () => {
    const { erin, job, customer, listed } = await letHome();
    expect(await issueAs(erin, { job, customer, record: recordOf({ safeToUse: '' }) })).toMatchObject({
      outcome: 'parked',
      reason: expect.stringContaining('whether it is safe to use'),
    });
    const old = operationBy(erin, 'issue-document', {
      workReportUid: job.uid,
      customerUid: customer.uid,
      record,
    });
    expect((await uploadAs(erin, old, pdfFile('old'))).body.results).toMatchObject([{ outcome: 'parked' }]);
    expect(await listed()).toEqual([]);
  });

  test('can be replaced and voided, and history says so', async () => {
    const home = await letHome();
    const first = await home.issue(record);
    const second = await home.replace(first, record);
    await home.withdraw(second, 'Wrong flat');
    expect(await home.listed()).toMatchObject([{ replacedBy: second.number }, { voidReason: 'Wrong flat' }]);
    const [entries] = (await home.admin.get(`/api/history?item_id=${home.job.id}`)).body;
    expect(entries.filter((entry: any) => entry.kind === 'document')).toMatchObject([
      { action: 'changed', subject: `${title} ${second.number}` },
      { action: 'created', subject: `${title} ${second.number}` },
      { action: 'created', subject: `${title} ${first.number}` },
    ]);
  });

  test('is never voided by another kind, whichever arrives first', async () => {
    const home = await letHome();
    const { erin, job, customer } = home;
    const replaces = { uid: (await home.issue(record)).uid, reason: 'Wrong kind' };
    expect(await issueAs(erin, { job, customer, record: { ...other, replaces } })).toMatchObject({
      outcome: 'parked',
    });
    const late = { uid: randomUUID() };
    await home.replace(late, other);
    await home.issue(record, late);
    expect((await home.listed()).map(({ replacedBy }: any) => replacedBy)).toEqual([null, null, null]);
  });

  test('shows under both customers when its job has moved', async () => {
    const { admin, erin, job, customer, addCustomer, listed } = await letHome();
    const bell = await addCustomer({ lastName: 'Bell' });
    await admin.put(`/api/items/${job.id}`, { customer_id: bell.id });
    const { number } = await issueAs(erin, { job, customer, record });
    for (const holder of [customer, bell])
      expect(await listed(holder)).toMatchObject([{ number, customer_id: customer.id }]);
  });

  test('stays with the customer when its job has been deleted', async () => {
    const { admin, erin, job, customer, listed } = await letHome();
    await admin.delete(`/api/items/${job.id}`);
    const { number } = await issueAs(erin, { job, customer, record });
    expect(await listed()).toMatchObject([{ number, item_id: null }]);
  });

  test('is parked when its customer has gone too, and can be attached to another job', async () => {
    const home = await letHome();
    const { admin, erin, job, customer } = home;
    await admin.delete(`/api/items/${job.id}`);
    await admin.delete(`/api/customer/${customer.id}`);
    const { number } = await issueAs(erin, { job, customer, record });
    expect((await admin.get('/api/parked')).body[0]).toMatchObject([
      { title: `${title} ${number}`, text: expect.stringContaining('Aldwick Compact 30') },
    ]);
    const twin = await home.addJob();
    await attachFirstParked(home, twin.id);
    expect(await home.listed({ id: twin.customer_id })).toMatchObject([{ kind, number, item_id: twin.id }]);
  });

  test('is found by its number, or the start of it', async () => {
    const { admin, customer, issue } = await letHome();
    await issue(record, { uid: '00000000-0000-4000-83cc-744dfaa26acd' });
    const found = async (typed: string) => (await admin.get(`/api/search?q=${typed}`)).body.customers;
    for (const typed of [`${prefix}-7K3M-9QXA-4TPD`, `${prefix.toLowerCase()}-7k3m`, '7k3m9qxa'])
      expect(await found(typed)).toMatchObject([{ id: customer.id }]);
    expect(await found('GS-7K3M-9QXA-4TPD')).toEqual([]);
  });

  test('is in an export, with its PDF', async () => {
    const { store, issue } = await letHome();
    const { number } = await issue(recordOf({ remarks: 'Trap cleaned' }));
    const folder = path.join(scratchFolder(), 'export');
    exportFirm(store, folder);
    expect(readFileSync(path.join(folder, 'documents.csv'), 'utf8')).toContain('Trap cleaned');
    expect(readdirSync(path.join(folder, 'uploads/1 Ashworth/job 1 2026-12-25'))).toEqual([
      `${title} ${number}.pdf`,
    ]);
  });

  test('comes back from a backup', async () => {
    const home = await letHome();
    const { number, pdf } = await home.issue(record);
    const options = { dataDir: home.dataDir, folder: scratchFolder(), clock: home.clock, progress() {} };
    await backUp(options);
    await home.issue(other);
    await home.restart(() => restore(options));
    expect(await home.listed()).toMatchObject([{ kind, number }]);
    expect(await pdfOf(home)).toBe(await pdf.text());
  });
});
