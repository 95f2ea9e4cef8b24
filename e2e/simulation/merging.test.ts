import { randomUUID } from 'node:crypto';
import {
  addApplianceOperation,
  editApplianceOperation,
} from '@pilotlight/sync-protocol/operations/appliances';
import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { expect, test } from 'vitest';
import { startPieceMemory } from '../../api/src/sync/pieces/memory.ts';
import { gasSafetyRecord, pdfFile } from '../../api/test/documents.ts';
import { startFirm } from '../../api/test/firm.ts';
import { mergeCustomer } from '../../api/test/merging.ts';
import { jobOnSite } from '../../api/test/on-site.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import { withDiary } from '../../web/src/data/diary-notes.ts';
import { deliveryOfRecord } from '../../web/src/offline/delivery.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { readView } from '../../web/src/offline/view.ts';
import type { View } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from '../support/device.ts';
import { label } from '../support/engineer-device.ts';

/** Every pack is cut up, and a page holds one piece. */
const TINY_PIECES = { wholePieces: 0, mostUnits: 1, mostPageBytes: 1 };
const SIZES = [
  ['whole', { ...TINY_PIECES, wholePieces: 99 }],
  ['in pieces', TINY_PIECES],
] as const;

/** Erin has a job for a duplicate, which has the same boiler as the customer whom it will join. */
async function erinAtDuplicate(limits = TINY_PIECES) {
  const firm = await startFirm();
  startPieceMemory(firm.store.db, limits);
  const earlier = await jobOnSite(firm);
  const kept = await firm.addCustomer({ serialNumber: 'AC30', landlordName: 'Aire Lettings' });
  const { customer: gone, job } = await jobOnSite(firm, {}, { serialNumber: 'AC30' });
  /** What the screens showed as each reply arrived. */
  const seen: View[] = [];
  const device = deviceAt(firm, firm.erin, { onTheWayBack: async () => seen.push(await readView(device)) });
  await syncFully(device);
  const packOfJob = async () =>
    (await readView(device)).customers.find((pack) => pack.workReports.some(({ uid }) => uid === job.uid))!;
  const placed = { customerUid: gone.uid, workReportUid: job.uid };

  async function signRecord() {
    const attachment = await attach(await pdfFile('Signed').arrayBuffer(), 'application/pdf');
    const args = { ...placed, uid: randomUUID(), record: gasSafetyRecord() };
    await saveWork(device, [{ definition: issueDocumentOperation, label, args, attachment }], {
      bytes: [attachment],
    });
  }
  return { firm, earlier, kept, gone, job, device, seen, placed, packOfJob, signRecord };
}

test('rule 24: waiting work that names a merged customer or appliance shows once on the survivor, and settles', async () => {
  const { firm, kept, gone, device, placed, packOfJob, signRecord } = await erinAtDuplicate();
  const from = (await packOfJob()).appliances[0]!;
  const fields = { ...BLANK_APPLIANCE, type: 'Hob' };
  const customer = { lastName: 'Ashworth', address: '', postcode: '', phone: '' };
  const callOut = {
    workReportUid: randomUUID(),
    visitUid: randomUUID(),
    customer,
    fault: 'Leak',
    loggedOn: TODAY,
  };
  await saveWork(device, [
    { definition: addApplianceOperation, label, args: { ...placed, uid: randomUUID(), fields } },
    {
      definition: editApplianceOperation,
      label,
      args: { ...placed, uid: from.uid, from, to: { location: 'Loft' } },
    },
    {
      definition: logCallOutOperation,
      label,
      args: { ...callOut, customerUid: gone.uid, isNewCustomer: false },
    },
  ]);
  await signRecord();
  await mergeCustomer(firm, gone, kept);

  for (const [sync, delivery] of [
    [pull, 'waiting'],
    [syncFully, 'sent'],
  ] as const) {
    await sync(device);
    const [view, pack] = [await readView(device), await packOfJob()];
    expect(view.customers).toHaveLength(2);
    expect(pack).toMatchObject({
      customer: { uid: kept.uid },
      workReports: [{}, {}],
      appliances: [{ type: 'Boiler', location: 'Loft' }, { type: 'Hob' }],
      documents: [{ customerId: kept.id }],
    });
    expect(deliveryOfRecord(view, pack.appliances[0]!.uid)).toBe(delivery);
  }
  expect((await readView(device)).pending).toEqual([]);
});

test.each(SIZES)(
  'rule 25: a merge sent %s keeps the job on the screen after every page',
  async (_, limits) => {
    const { firm, earlier, kept, gone, job, device, seen } = await erinAtDuplicate(limits);
    await firm.addJob({ customer_id: kept.id, appuser_id: firm.erin.id });
    await syncFully(device);
    await firm.admin.put(`/api/items/${earlier.job.id}`, { workCarriedOut: 'This fills the first page' });
    await mergeCustomer(firm, gone, kept);
    // As after a restart, so the server must first ask which pieces the phone has.
    startPieceMemory(firm.store.db, limits);
    seen.length = 0;
    await syncFully(device);

    expect(seen.length).toBeGreaterThan(2);
    const diaryOf = ({ customers }: View) => ({ customers, userId: firm.erin.id, today: TODAY });
    const before = withDiary({ shown: [], notes: [] }, diaryOf(seen[0]!));
    for (const view of seen) {
      expect(
        view.customers.flatMap((pack) => pack.workReports).filter(({ uid }) => uid === job.uid),
      ).toHaveLength(1);
      expect(withDiary(before, diaryOf(view)).notes).toEqual([]);
    }
  },
);

test.each(SIZES)(
  "an account's edit reaches each phone that has a home %s, and no document",
  async (_, limits) => {
    const { firm, kept, gone, device, packOfJob, signRecord } = await erinAtDuplicate(limits);
    await mergeCustomer(firm, gone, kept);
    await signRecord();
    const other = await firm.addCustomer({ landlordName: 'Aire Lettings' });
    await firm.addJob({ customer_id: other.id, appuser_id: firm.femi.id });
    const femis = deviceAt(firm, firm.femi);
    await Promise.all([syncFully(device), syncFully(femis)]);
    const { documents } = await packOfJob();

    await firm.admin.put(`/api/accounts/${kept.account_id}`, {
      name: 'Wharfe Homes',
      phone: '0113 496 0000',
    });
    await Promise.all([pull(device), pull(femis)]);
    const customer = { landlordName: 'Wharfe Homes', landlordPhone: '0113 496 0000' };
    expect((await readView(femis)).customers).toMatchObject([{ customer }]);
    expect(await packOfJob()).toMatchObject({ customer, documents });
    expect(documents).toHaveLength(1);
  },
);
