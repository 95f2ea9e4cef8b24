import { expect, test } from 'vitest';
import { firmToBackUp } from '../../../test/backups.ts';
import {
  applianceCheck,
  commissioningRecord,
  gasSafetyRecord,
  issueAs,
  pdfFile,
} from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { forget, marked, markedHome, previewOf, tracesIn } from '../../../test/forgetting.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { pullerFor } from '../../../test/operations.ts';

const CAN_GO_ON = '2032-07-02';

async function withDocuments(firm: TestFirm) {
  const home = await markedHome(firm);
  const unsafe = applianceCheck({
    safeToUse: 'no',
    defects: marked('defects'),
    remedialAction: 'Turned off',
  });
  const records = [
    gasSafetyRecord({ address: marked('signed'), appliances: [unsafe] }),
    commissioningRecord(),
  ];
  for (const record of records)
    expect((await issueAs(firm.erin, { ...home, record, pdf: pdfFile(marked('pdf')) })).outcome).toBe(
      'applied',
    );
  const [documents] = (await firm.admin.get(`/api/jobsheets?customer_id=${home.customer.id}`)).body;
  return { ...home, document: documents[0] };
}

test('signed documents stay for the office alone, out of search, and are listed with their day', async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const { customer, document } = await withDocuments(firm);
  const phone = pullerFor(erin);
  await phone.pull();
  const linkFor = async (person = erin) => person.get(`/api/jobsheets/file/${document.path}`);
  const open = async (link: string) => (await firm.stranger.get(link.slice(link.indexOf('/api/')))).status;
  const earlierLink = (await linkFor()).body;
  const found = async () => [
    (await admin.get(`/api/search?q=${document.number}`)).body.customerTotal,
    ...(await Promise.all(
      [`items?quicksearch=${document.number}`, 'documents/dangers', 'followUp/installs'].map(
        async (list) => (await admin.get(`/api/${list}`)).body[1],
      ),
    )),
    (await erin.get(`/api/jobsheets?customer_id=${customer.id}`)).body[1],
  ];
  expect(await found()).toEqual([1, 1, 1, 1, 1]);

  expect((await forget(firm, customer)).body.kept).toMatchObject([
    { kind: 'gas-safety', number: document.number, canGoOn: CAN_GO_ON },
    { kind: 'commissioning-record' },
  ]);
  expect(await found()).toEqual([0, 0, 0, 0, 0]);
  await phone.pull();
  expect(phone.customers()).toMatchObject([{ documents: [] }]);
  expect([await open(earlierLink), (await linkFor()).status]).toEqual([403, 403]);
  expect((await erin.get(`/api/sync/bytes/${document.path}`)).status).toBe(403);
  expect(await open((await linkFor(admin)).body)).toBe(200);
});

test('from its day, forgetting again erases a document, and a restore does not bring it back', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  const { customer, document } = await withDocuments(firm);
  await firm.admin.post(`/api/documents/${document.id}/void`, { reason: marked('voidReason') });
  firm.setTime('2032-07-01T12:00Z');
  expect((await forget(firm, customer)).body.kept).toMatchObject([{ isVoid: true }, { isVoid: false }]);
  expect(tracesIn(firm.dataDir, [marked('voidReason')])).toEqual([]);
  await backUp();

  firm.setTime(`${CAN_GO_ON}T12:00Z`);
  expect(await previewOf(firm, customer)).toMatchObject({ erased: { documents: 2 }, kept: [] });
  expect((await forget(firm, customer)).body).toEqual({ kept: [] });
  expect(tracesIn(firm.dataDir)).toEqual([]);
  await firm.restart(restore);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test("the database still refuses to delete anyone else's document", async () => {
  const firm = await startFirm();
  await withDocuments(firm);
  await forget(firm, await firm.addCustomer());
  expect(() => firm.store.db.$client.exec('delete from documents')).toThrow('cannot be deleted');
});
