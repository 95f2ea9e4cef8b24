import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { describe, expect, test } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { issueAs, pdfFile } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { everyRow, mergeCustomer } from '../../../test/merging.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { pullerFor } from '../../../test/operations.ts';

const NO_MONEY = { invoices: 0, drafts: 0, payments: 0, quotes: 0, emails: 0 };

async function merged(keptFields: object, goneFields: object) {
  const firm = await startFirm();
  const [kept, gone] = [await firm.addCustomer(keptFields), await firm.addCustomer(goneFields)];
  const { body } = await mergeCustomer(firm, gone, kept);
  const [entries] = (await firm.admin.get(`/api/history?customer_id=${kept.id}`)).body;
  return { firm, kept, gone, body, entries };
}

async function withEverything() {
  const firm = await startFirm();
  const kept = await firm.addCustomer({ phone: '01632 960001' });
  const details = {
    lastName: 'Zielinski',
    phone: '01632 960002',
    email: 'z@example.com',
    serialNumber: 'AC30-1',
  };
  const { job, customer: gone } = await jobOnSite(firm, {}, details);
  await issueAs(firm.erin, { job, customer: gone });
  await firm.admin.create('/api/reminder', { customer_id: gone.id, reminder: 'Ring', date: '2026-07-01' });
  await firm.admin.create(`/api/CustomerFiles?customer_id=${gone.id}`, formOf({ image: pdfFile('Quote') }));
  return {
    firm,
    kept,
    gone,
    preview: () => firm.admin.get(`/api/customer/${gone.id}/merge?into=${kept.id}`),
  };
}

describe('customers', () => {
  test('everything moves, and a signed document changes only its owner', async () => {
    const { firm, kept, gone } = await withEverything();
    const office = pullerFor(firm.admin);
    await office.pull();
    const before = everyRow(firm);
    expect((await mergeCustomer(firm, gone, kept)).status).toBe(200);

    const after = everyRow(firm);
    for (const table of ['work_reports', 'documents', 'customer_files', 'reminders'])
      expect(after[table]).toEqual([{ ...(before[table]![0] as object), customer_id: kept.id }]);
    expect(Object.values(after).flat()).not.toContainEqual(expect.objectContaining({ customer_id: gone.id }));
    const found = async (q: string) => (await firm.admin.get(`/api/search?q=${q}`)).body.customers;
    expect([await found('Zielinski'), await found('AC30')]).toMatchObject([[], [{ id: kept.id }]]);
    await office.pull();
    expect(JSON.stringify(office.packs.get('reminders'))).toContain('Ashworth');
  });

  test('a preview names the jobs that would book the same work twice', async () => {
    const firm = await startFirm();
    const [kept, gone] = [await firm.addCustomer(), await firm.addCustomer()];
    const book = async ({ id }: any, kind: string) =>
      (await firm.addJob({ customer_id: id, covers: [kind] })).id;
    const checks = [await book(kept, 'gas-safety'), await book(gone, 'gas-safety')];
    await book(gone, 'boiler-service');
    const { body } = await firm.admin.get(`/api/customer/${gone.id}/merge?into=${kept.id}`);
    expect(body.bookedTwice).toEqual(checks);
  });

  test('a preview changes nothing, and is what the merge then does', async () => {
    const { firm, kept, gone, preview } = await withEverything();
    const before = everyRow(firm);
    const { body } = await preview();
    expect(everyRow(firm)).toEqual(before);
    expect(body.moved).toEqual({ jobs: 1, documents: 1, files: 1, appliances: 1, reminders: 1, ...NO_MONEY });
    expect(body.overruled).toEqual(['lastName', 'phone'].map((field) => ({ field, side: 'gone' })));
    expect((await mergeCustomer(firm, gone, kept)).body).toEqual(body.merged);
  });

  test('blanks are filled, and History says who it was and what was overruled', async () => {
    const { body, entries } = await merged(
      { phone: '01632 960001', address: '1 Mill Lane' },
      {
        title: 'Mrs',
        phone: '07700 900123',
        address: '1 MILL LANE',
        postcode: 'LS6 1AB',
        landlordName: 'Aire',
      },
    );
    expect(body).toMatchObject({
      title: 'Mrs',
      phone: '01632 960001',
      postcode: 'LS6 1AB',
      landlordName: 'Aire',
    });
    expect(entries[0]).toMatchObject({
      kind: 'merged customer',
      subject: 'Mrs Ashworth, 1 MILL LANE, LS6 1AB',
      changes: [{ field: 'phone', from: '07700 900123', to: '01632 960001' }],
    });
    expect(entries.slice(-2).map(({ subject }: any) => subject)).toEqual(['number 2, since merged', null]);
  });

  test('a name, an address, a landlord or a plan takes nothing from a different one', async () => {
    const ours = { address: '1 Mill Lane', landlordName: 'Aire', serviceCarePayFreq: 'Yearly' };
    const theirs = {
      firstName: 'Jo',
      postcode: 'LS6 1AB',
      landlordPhone: '01632 960001',
      serviceCarePayment: 12.5,
    };
    const { body, kept, entries } = await merged(ours, {
      ...theirs,
      lastName: 'Bell',
      address: '2 Kiln Row',
      serviceCarePayFreq: 'Monthly',
      goCardless: 1,
    });
    expect(body).toEqual(kept);
    expect(Object.fromEntries(entries[0].changes.map(({ field, from }: any) => [field, from]))).toMatchObject(
      theirs,
    );
  });

  test('a flag on either stays on, and both comments are kept', async () => {
    const { body, entries } = await merged(
      { currentCustomer: 0, serviceCareComments: 'Dog.' },
      { boilersForLife: 1, serviceCareComments: 'Key at number 3.' },
    );
    expect(body).toMatchObject({
      currentCustomer: 1,
      boilersForLife: 1,
      serviceCareComments: 'Dog.\n\nKey at number 3.',
    });
    expect(entries[0].changes).toEqual([]);
  });

  test('comments that will not fit are kept in History', async () => {
    const full = 'a'.repeat(LIMITS.textLength);
    const { entries } = await merged({ serviceCareComments: full }, { serviceCareComments: 'Dog.' });
    expect(entries[0].changes).toEqual([{ field: 'serviceCareComments', from: 'Dog.', to: full }]);
  });

  test('itself, a missing customer and a forgotten one are refused', async () => {
    const firm = await startFirm();
    const [one, forgotten, missing] = [await firm.addCustomer(), await firm.addCustomer(), { id: 99 }];
    firm.store.db.$client.exec(`update customers set forgotten_on = '2026-07-01' where id = ${forgotten.id}`);
    const statuses = [];
    for (const other of [one, missing, forgotten])
      statuses.push(
        (await mergeCustomer(firm, one, other)).status,
        (await mergeCustomer(firm, other, one)).status,
      );
    expect(statuses).toEqual([400, 400, 404, 404, 409, 409]);
    expect((await firm.admin.post(`/api/customer/${one.id}/merge`, {})).body.errors).toEqual({
      into: 'Is required',
    });
  });

  test('a repeat changes nothing, and the old number leads along a chain to the survivor', async () => {
    const { firm, kept, gone } = await merged({}, {});
    expect((await mergeCustomer(firm, kept, gone)).status).toBe(404);
    const last = await firm.addCustomer();
    await mergeCustomer(firm, kept, last);
    const before = everyRow(firm);
    expect(await mergeCustomer(firm, gone, kept)).toMatchObject({ status: 200, body: { id: last.id } });
    expect(everyRow(firm)).toEqual(before);
    expect((await firm.admin.get(`/api/history?customer_id=${gone.id}`)).body[0][0].customer_id).toBe(
      last.id,
    );
    expect((await firm.admin.get(`/api/customer/${gone.id}`)).body).toMatchObject({
      status: 404,
      detail: 'This customer, number 2, has been merged into customer 3.',
      mergedInto: last.id,
    });
  });
});

test("merging accounts moves the homes, and every home's phone and history hear of it", async () => {
  const firm = await startFirm();
  const { admin } = firm;
  const { customer: first } = await jobOnSite(firm, {}, { landlordName: 'Aire Lettings' });
  const { customer: second } = await jobOnSite(
    firm,
    {},
    { landlordName: 'Aire Ltd', landlordPhone: '01632 960001' },
  );
  const phone = pullerFor(firm.erin);
  await phone.pull();
  const url = `/api/accounts/${second.account_id}/merge`;
  expect((await admin.get(`${url}?into=${first.account_id}`)).body.moved).toEqual({ homes: 1, ...NO_MONEY });

  const survivor = { id: first.account_id, name: 'Aire Lettings', phone: '01632 960001', homes: 2 };
  for (const _ of ['once', 'again'])
    expect((await admin.post(url, { into: first.account_id })).body).toMatchObject(survivor);
  await phone.pull();
  const home = { customer: { landlordName: 'Aire Lettings', landlordPhone: '01632 960001', version: 2 } };
  expect(phone.customers()).toMatchObject([home, home]);
  expect((await admin.get(`/api/history?account_id=${first.account_id}`)).body[0][0]).toMatchObject({
    kind: 'merged account',
    changes: [{ field: 'name', from: 'Aire Ltd', to: 'Aire Lettings' }],
  });
});
