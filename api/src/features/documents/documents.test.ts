import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { OPERATIONS } from '@pilotlight/sync-protocol/operations/catalogue';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { describe, expect, test } from 'vitest';
import {
  gasSafetyRecord,
  issueAs,
  jobSheetRecord,
  pdfFile,
  warningNoticeRecord,
} from '../../../test/documents.ts';
import type { Issuing } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { operationBy, pullerFor, pushAs, uploadAs } from '../../../test/operations.ts';
import { ROWS } from '../../../test/permission-table.ts';
import { picture } from '../../../test/pictures.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { documents } from '../../store/tables/documents.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';

async function erinsJob(customerFields = {}) {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const customer = await firm.addCustomer(customerFields);
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: erin.id });
  const phone = pullerFor(erin);
  const listed = async ({ id } = customer) =>
    (await admin.get(`/api/jobsheets/?customer_id=${id}&pag=true&size=10`)).body[0];
  return {
    ...firm,
    customer,
    job,
    listed,
    issue: (more: Partial<Issuing> = {}, author = erin) => issueAs(author, { job, customer, ...more }),
    deadline: async ({ id } = customer) =>
      (await admin.get(`/api/customer/${id}`)).body.gasCheckDue?.slice(0, 10),
    parked: async () => (await admin.get('/api/parked')).body[0],
    async pack() {
      await phone.pull();
      return phone.customers()[0];
    },
    async bytesOf(document: { path: string }) {
      const link = (await erin.get(`/api/jobsheets/file/${document.path}`)).body;
      return (await firm.stranger.get(link)).bytes;
    },
  };
}

const replacing = ({ uid }: { uid: string }, record = gasSafetyRecord()) => ({
  record: { ...record, replaces: { uid, reason: 'A wrong serial number' } },
});

describe('issuing', () => {
  test('each kind is listed as the contract says, with its PDF, and only once however often it is sent', async () => {
    const { erin, job, issue, listed, bytesOf } = await erinsJob();
    const issued = [];
    for (const record of [jobSheetRecord(), gasSafetyRecord(), warningNoticeRecord()])
      issued.push(await issue({ record }));
    await uploadAs(erin, issued[0].operation, issued[0].pdf);

    const rows = await listed();
    const common = { item_id: job.id, date: '2026-07-01T00:00:00.000Z' };
    expect(rows).toMatchObject([
      { ...common, id: 1, kind: 'job-sheet', number: issued[0].number },
      { ...common, id: 2, kind: 'gas-safety', number: issued[1].number },
      { ...common, id: 3, kind: 'warning-notice', number: issued[2].number },
    ]);
    expect(await bytesOf(rows[1])).toEqual(Buffer.from(await issued[1].pdf.bytes()));
  });

  test('the server parks a record that lacks a legal item, or its PDF, and says which', async () => {
    const { erin, issue, listed, deadline } = await erinsJob();
    const lacking = await issue({ record: gasSafetyRecord({ landlordAddress: '' }) });
    const notPdf = await issue({ pdf: await picture() });
    const [noBytes] = await pushAs(erin, { ...notPdf.operation, id: randomUUID() });
    expect([lacking, notPdf, noBytes]).toMatchObject([
      { outcome: 'parked', reason: "This cannot be issued without: The landlord's or agent's address." },
      { outcome: 'parked', reason: 'A document must come with its PDF.' },
      { outcome: 'parked', reason: expect.stringContaining('PDF') },
    ]);
    expect([await listed(), await deadline()]).toEqual([[], undefined]);
  });

  test("nobody can issue on a job that is not theirs, or against another job's customer", async () => {
    const { femi, issue, addCustomer } = await erinsJob();
    expect(await issue({}, femi)).toMatchObject({
      outcome: 'parked',
      reason: 'This job is not assigned to you.',
    });
    expect(await issue({ customer: await addCustomer() })).toMatchObject({ outcome: 'parked' });
  });

  test('a pack carries the details without the signatures, as the phone showed it before sending', async () => {
    const { erin, issue, pack } = await erinsJob();
    const before = await pack();
    const { operation, number } = await issue();
    const after = await pack();
    expect(JSON.stringify(after)).not.toContain('strokes');

    const { id: _, path: __, version: ___, ...sent } = after.documents[0];
    const context = {
      authorId: erin.id,
      savedAt: sent.receivedAt,
      attachment: { sha256: sent.sha256, sizeBytes: sent.sizeBytes, mediaType: sent.mediaType },
    };
    const layOver = (held: typeof before) =>
      issueDocumentOperation.overlay.customer!(held, operation.args, context);
    expect(layOver(before)).toMatchObject({
      documents: [{ ...sent, number }],
      customer: { gasCheckDue: after.customer.gasCheckDue },
    });
    expect(layOver(after)).toBe(after);
  });

  test("an export holds the frozen record, and the PDF in its job's folder", async () => {
    const { store, issue } = await erinsJob();
    const { number } = await issue();
    const folder = path.join(scratchFolder(), 'export');
    exportFirm(store, folder);
    expect(readFileSync(path.join(folder, 'documents.csv'), 'utf8')).toContain('Łukasz Żółć');
    expect(readdirSync(path.join(folder, 'uploads/1 Ashworth/job 1 2026-07-01'))).toEqual([
      `Landlord gas safety record ${number}.pdf`,
    ]);
  });
});

describe('once issued', () => {
  test('no route, operation or statement changes or deletes a document', async () => {
    const { store, admin, erin, job, customer, issue, listed, bytesOf } = await erinsJob();
    const { uid, pdf, number } = await issue();
    const stored = () => store.db.select().from(documents).all();
    const before = stored();

    expect(ROWS.filter(([route]) => /^(?!GET).*jobsheets/.test(route))).toEqual([]);
    expect(await admin.delete(`/api/items/${job.id}`)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining(number) },
    });
    await admin.put(`/api/customer/${customer.id}`, { lastName: 'Renamed' });
    await admin.put('/api/settings', { gasSafeNumber: '999999' });
    await pushAs(
      erin,
      ...OPERATIONS.map(({ name }) => operationBy(erin, name, { uid, workReportUid: job.uid })),
    );
    const again = await issue({
      uid,
      record: gasSafetyRecord({ remarks: 'Changed' }),
      pdf: pdfFile('changed'),
    });
    expect(again.outcome).toBe('parked');
    for (const statement of [
      "update documents set record = '{}'",
      'delete from documents',
      "update uploads set sha256 = ''",
    ]) {
      expect(() => store.db.$client.exec(statement)).toThrow('An issued document cannot be');
    }
    expect(() => store.db.$client.exec(`delete from uploads where path = '${before[0]!.path}'`)).toThrow(
      'FOREIGN KEY',
    );

    expect(stored()).toEqual(before);
    expect(await bytesOf((await listed())[0])).toEqual(Buffer.from(await pdf.bytes()));
  });

  test('a replacement voids it without touching its row, whichever arrives first', async () => {
    const { store, issue, listed } = await erinsJob();
    const first = await issue();
    const [row] = store.db.select().from(documents).all();
    const second = await issue(replacing(first));
    const late = { uid: randomUUID() };
    const early = await issue(replacing(late));
    await issue(late);
    expect((await listed()).map((document: any) => document.replacedBy)).toEqual([
      second.number,
      null,
      null,
      early.number,
    ]);
    expect(store.db.select().from(documents).get()).toEqual(row);
  });

  test("it cannot be voided by itself, by another kind or by another customer's document", async () => {
    const { erin, issue, listed, addCustomer, addJob } = await erinsJob();
    const [first, uid] = [await issue(), randomUUID()];
    const customer = await addCustomer();
    const job = await addJob({ customer_id: customer.id, appuser_id: erin.id });
    const attempts = [
      await issue({ uid, ...replacing({ uid }) }),
      await issue({ record: { ...jobSheetRecord(), replaces: { uid: first.uid, reason: 'Wrong' } } }),
      await issue({ job, customer, ...replacing(first) }),
    ];
    expect(attempts.map(({ outcome }) => outcome)).toEqual(['parked', 'parked', 'parked']);
    expect(await listed()).toMatchObject([{ replacedBy: null }]);
  });
});

describe('when the office has been at the job meanwhile', () => {
  test('a document for a deleted job is kept on the customer, who then cannot be deleted', async () => {
    const { admin, femi, job, customer, issue, listed, deadline } = await erinsJob();
    await admin.delete(`/api/items/${job.id}`);
    expect(await issue({}, femi)).toMatchObject({
      outcome: 'parked',
      reason: 'This job was not assigned to you.',
    });
    const { number } = await issue();
    expect(await listed()).toMatchObject([{ number, item_id: null }]);
    expect(await deadline()).toBe('2027-07-01');
    expect(await admin.delete(`/api/customer/${customer.id}`)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining(number) },
    });
  });

  test('with the customer gone too it is parked with its PDF, and the office can attach it to another job', async () => {
    const { admin, erin, stranger, job, customer, issue, listed, deadline, parked, addCustomer, addJob } =
      await erinsJob();
    await admin.delete(`/api/items/${job.id}`);
    await admin.delete(`/api/customer/${customer.id}`);
    const { number, pdf } = await issue();
    const [item] = await parked();
    expect(item.title).toBe(`Landlord gas safety record ${number}`);
    expect((await stranger.get(item.photo.url)).bytes).toEqual(Buffer.from(await pdf.bytes()));

    const twin = await addCustomer();
    const other = await addJob({ customer_id: twin.id });
    await admin.post(`/api/parked/${item.id}/attach`, { workReportId: other.id });
    expect(await listed(twin)).toMatchObject([{ number, item_id: other.id, authorId: erin.id }]);
    expect(await deadline(twin)).toBe('2027-07-01');
  });

  test('when its job has moved it stays with the customer whom it names, and shows and can be replaced on the job', async () => {
    const { admin, job, issue, listed, deadline, pack, bytesOf, addCustomer } = await erinsJob();
    const other = await addCustomer({ lastName: 'Bell' });
    await admin.put(`/api/items/${job.id}`, { customer_id: other.id });
    expect((await pack()).documents).toEqual([]);

    const first = await issue();
    expect([await deadline(), await deadline(other)]).toEqual(['2027-07-01', undefined]);
    const { documents: held } = await pack();
    expect(await bytesOf(held[0])).toEqual(Buffer.from(await first.pdf.bytes()));

    const second = await issue({ customer: other, ...replacing(first) });
    expect(await listed()).toMatchObject([{ number: first.number, replacedBy: second.number }]);
    expect(await listed(other)).toMatchObject([{ number: first.number }, { number: second.number }]);
  });
});
