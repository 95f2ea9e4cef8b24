import { rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { applianceCheck, issueAs } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { checkedOn } from '../../../test/let-home.ts';
import { uploadFile } from '../../store/uploads.ts';

async function agent() {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const account = await admin.create('/api/accounts', { name: 'Aire Lettings' });
  const url = `/api/accounts/${account.id}`;
  return {
    ...firm,
    url,
    addHome: (fields: object = {}) => firm.addCustomer({ account_id: account.id, ...fields }),
    homes: async (query = ''): Promise<any[]> => (await admin.get(`${url}/homes?${query}`)).body[0],
    async certify(customer: any, ...checked: Parameters<typeof checkedOn>) {
      const job = await firm.addJob({ customer_id: customer.id, appuser_id: erin.id });
      return issueAs(erin, { job, customer, record: checkedOn(...checked) });
    },
    async withdrawLatest({ id }: { id: number }) {
      const [documents] = (await admin.get(`/api/jobsheets?customer_id=${id}`)).body;
      await admin.post(`/api/documents/${documents.at(-1).id}/void`, { reason: 'Wrong flat' });
    },
    zip: (homes: { id: number }[], path = '') =>
      admin.post(`${url}/certificates${path}`, { customer_ids: homes.map(({ id }) => id) }),
  };
}

async function unzipped(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes);
  const files: Record<string, string> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = String(await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}

test("lists an account's homes soonest due first, then those with no date, then former customers", async () => {
  const { admin, url, addHome, addCustomer, homes } = await agent();
  await addHome({ lastName: 'Former', gasCheckDue: '2020-01-01', currentCustomer: false });
  await addHome({ lastName: 'Undated', address: '4 Kiln Row' });
  await addHome({ lastName: 'Later', gasCheckDue: '2026-12-01' });
  await addHome({ lastName: 'Sooner', gasCheckDue: '2026-06-01', address: '6 Kiln Row' });
  await addCustomer({ lastName: 'Owner', address: '8 Kiln Row' });
  const names = async (query?: string) => (await homes(query)).map(({ lastName }) => lastName);
  expect(await names()).toEqual(['Sooner', 'Later', 'Undated', 'Former']);
  expect(await names('quicksearch=kiln')).toEqual(['Sooner', 'Undated']);
  expect((await admin.get(`${url}/homes?pag=true&page=1`)).body).toEqual([[], 4]);
  expect((await admin.get('/api/accounts/99/homes')).status).toBe(404);
});

test('the quick picks leave out what is booked, not yet due or a former customer', async () => {
  const { admin, url, addHome, addJob, homes } = await agent();
  for (const gasCheckDue of ['2026-08-30', '2026-08-31', '2026-06-30', '2026-07-02', '2026-07-01'])
    await addHome({ gasCheckDue });
  await addHome({ gasCheckDue: '2026-07-01', currentCustomer: false });
  const job = await addJob({ customer_id: 4, covers: ['gas-safety'], dateWorkCarriedOut: '2026-07-02' });
  await addJob({ customer_id: 5, covers: ['boiler-service'] });
  expect((await admin.get(`${url}/homes/picks`)).body).toEqual({
    all: [3, 5, 4, 1, 2, 6],
    overdue: [3],
    dueSoon: [3, 5, 1],
  });
  expect((await homes())[2].booked).toEqual([
    { jobId: job.id, day: '2026-07-02T00:00:00.000Z', covers: ['gas-safety'] },
  ]);
});

test('says how each certificate stands, and zips only the valid ones', async () => {
  const { addHome, addCustomer, certify, withdrawLatest, homes, zip } = await agent();
  const [lastDay, fallsBack, expired, voided, partial, bare] = [
    await addHome({ address: '../Flat 1: "Mill"\nLeeds' }),
    await addHome({ address: '../Flat 1: "Mill"\nLeeds' }),
    await addHome(),
    await addHome(),
    await addHome(),
    await addHome(),
  ];
  const anothers = await addCustomer();
  const valid = [await certify(lastDay, '2025-07-01'), await certify(fallsBack, '2026-01-05')];
  await certify(expired, '2025-06-30');
  await certify(partial, '2026-06-01', {
    deadline: '2026-07-20',
    appliances: [applianceCheck({ inspected: 'no' })],
  });
  for (const home of [fallsBack, voided, anothers]) await certify(home, '2026-06-01');
  for (const home of [fallsBack, voided]) await withdrawLatest(home);

  const listed = (await homes()).toSorted((a, b) => a.customer_id - b.customer_id);
  const lacking = ['expired', 'void', 'incomplete', 'none'];
  expect(listed.map((home) => home.certificateState)).toEqual(['valid', 'valid', ...lacking]);
  const ticked = [lastDay, lastDay, fallsBack, expired, voided, partial, bare, anothers];
  expect((await zip(ticked, '/check')).body).toMatchObject({
    valid: 2,
    lacking: lacking.map((state) => ({ state })),
  });
  expect(await unzipped((await zip(ticked)).bytes)).toEqual({
    [`Flat 1 Mill , Leeds - ${valid[0].number} - 2025-07-01.pdf`]: await valid[0].pdf.text(),
    [`Flat 1 Mill , Leeds - ${valid[1].number} - 2026-01-05.pdf`]: await valid[1].pdf.text(),
  });
  expect((await zip([expired])).body.detail).toBe('None of these homes has a valid certificate.');
});

test('a certificate that is missing from the disk is named, and no part of a zip is sent', async () => {
  const { addHome, certify, homes, zip, dataDir } = await agent();
  const home = await addHome({ address: '4 Kiln Row' });
  const { number } = await certify(home, '2026-06-01');
  rmSync(uploadFile(dataDir, (await homes())[0].certificate.path));
  expect((await zip([home])).body.detail).toBe(
    `${number}, for 4 Kiln Row, is missing from the server's disk.`,
  );
});

test('the CSV has every match, with text that no spreadsheet will run', async () => {
  const { admin, url, addHome, certify } = await agent();
  const { number } = await certify(await addHome({ address: '=4 Kiln Row' }), '2026-06-01');
  await addHome({ address: '1 Mill Lane' });
  const { bytes } = await admin.get(`${url}/homesCSV?quicksearch=kiln`);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      Address: "'=4 Kiln Row",
      'Gas Check Due': '01/06/2027',
      Certificate: 'Valid',
      'Certificate Number': number,
    },
  ]);
});
