import { readFileSync } from 'node:fs';
import path from 'node:path';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { expect, test } from 'vitest';
import { callOutBy } from '../../../test/call-outs.ts';
import { formOf } from '../../../test/caller.ts';
import { startFirm } from '../../../test/firm.ts';
import { forget, livedInHome, marked, markedHome, previewOf, tracesIn } from '../../../test/forgetting.ts';
import { importForm, importInto } from '../../../test/importing.ts';
import { usageOf } from '../../../test/on-site.ts';
import { TODAY } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { pullerFor, pushAs } from '../../../test/operations.ts';
import { picture } from '../../../test/pictures.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from '../export/export-firm.ts';

const NEIGHBOUR = 'Nextdoor';

/** Every stored row that holds this text, apart from the search index's. */
function rowsHolding({ store }: TestFirm, text: string) {
  const client = store.db.$client;
  const tables = client.prepare(
    `select name from pragma_table_list where schema = 'main' and type = 'table'`,
  );
  return (tables.pluck().all() as string[]).toSorted().flatMap((table) =>
    client
      .prepare(`select * from ${table}`)
      .all()
      .filter((row) => JSON.stringify(row).includes(text)),
  );
}

test('no byte of a forgotten person is left in the data folder, and their neighbour is untouched', async () => {
  const firm = await startFirm();
  await livedInHome(firm, NEIGHBOUR);
  const { customer } = await livedInHome(firm);
  const rows = `id,lastName,address,lastService\n${customer.id},${customer.lastName},${marked('imported')},\n,x,y,${marked('date')}\n`;
  const key = { 'idempotency-key': 'import' };
  expect((await firm.admin.post('/api/import/customers?skipBadRows=1', importForm(rows), key)).status).toBe(
    200,
  );
  await firm.admin.create('/api/import-drafts?kind=customers', importForm(rows));
  const neighbours = rowsHolding(firm, NEIGHBOUR);
  expect(tracesIn(firm.dataDir)).not.toEqual([]);

  expect(await forget(firm, customer)).toMatchObject({ status: 200, body: { kept: [] } });
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect(rowsHolding(firm, NEIGHBOUR)).toEqual(neighbours);
  expect(tracesIn(firm.dataDir, [marked('fileBytes', NEIGHBOUR)])).not.toEqual([]);
  expect((await firm.admin.get(`/api/history?customer_id=${customer.id}`)).status).toBe(200);
  expect((await forget(firm, customer)).status).toBe(200);
});

test('the preview says what will go and changes nothing, and afterwards finds nothing more', async () => {
  const firm = await startFirm();
  const { customer } = await livedInHome(firm);
  const preview = await previewOf(firm, customer);
  expect(preview).toMatchObject({
    forgottenOn: null,
    erased: { photos: 1, files: 1, appliances: 2, reminders: 1, partOrders: 1, parkedWork: 5, notices: 3 },
    jobs: 2,
    cancelledJobs: 1,
    accounts: [{ isErased: true }, { isErased: true }],
  });
  expect(await previewOf(firm, customer)).toEqual(preview);

  await forget(firm, customer);
  const after = await previewOf(firm, customer);
  expect(after).toMatchObject({ forgottenOn: TODAY, isWiping: false, jobs: 2, accounts: [] });
  expect(new Set(Object.values(after.erased))).toEqual(new Set([0]));
});

test('jobs stay as figures, stock does not move, and work still to come is cancelled', async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const home = await markedHome(firm);
  const fan = await admin.create('/api/inventory', { part: 'Fan', stock: 5 });
  await pushAs(erin, home.work('use-part', usageOf(fan, 2)), home.part(), home.status('done'));
  const later = { dateWorkCarriedOut: '2026-07-03' };
  const coming = [await home.addJob(later), await home.addJob({ ...later, appuser_id: null })];
  await forget(firm, home.customer);

  const jobNow = async ({ id }: { id: number }) => (await admin.get(`/api/items/${id}`)).body[0];
  expect(await jobNow(home.job)).toMatchObject({
    name: FORGOTTEN_NAME,
    typeOfWork: 'Service',
    costOfWork: 85,
    status: 'done',
    engineer: 'Erin Evans',
  });
  expect((await admin.get(`/api/partUses?item_id=${home.job.id}`)).body).toMatchObject([
    { part: 'Fan', quantity: 2 },
    { part: 'Part', quantity: 1 },
  ]);
  expect((await admin.get(`/api/inventory/${fan.id}`)).body.stock).toBe(3);
  for (const job of coming) {
    expect((await admin.put(`/api/items/${job.id}`, { costOfWork: 1 })).status).toBe(200);
    expect((await jobNow(job)).status).toBe('cancelled');
  }
  expect((await admin.get(`/api/customer/${home.customer.id}`)).body).toMatchObject({
    forgottenOn: expect.stringContaining(TODAY),
    currentCustomer: 0,
    account_id: null,
    lastService: null,
    gasCheckDue: null,
  });
});

test('they are in no list, count or search', async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const home = await livedInHome(firm);
  const install = await home.addJob({ typeOfWork: 'Install', costOfWork: 900, invoiceNumber: '' });
  const [visit] = (await admin.get(`/api/appUsers/${install.id}`)).body;
  await pushAs(
    erin,
    home.work('set-visit-status', {
      ...home.status('done').args,
      workReportUid: install.uid,
      uid: visit.uid,
    }),
  );
  await home.addJob({ appuser_id: null, dateWorkCarriedOut: '2026-06-01' });
  const lists = ['toRebook', 'toInvoice', 'callOuts', 'toOrder', 'installs'].map(
    (list) => `followUp/${list}`,
  );
  const totals = (urls: string[]) =>
    Promise.all(urls.map(async (url) => (await admin.get(`/api/${url}`)).body[1]));
  expect(await totals(lists)).not.toContain(0);
  await forget(firm, home.customer);

  const others = [
    'customer/',
    'customer/?sortBy=lastName',
    'customer/?name=forgotten',
    'customer/?currentCustomer=0',
    'due',
    'notices',
  ];
  expect(await totals([...lists, ...others])).toEqual([...lists, ...others].map(() => 0));
  expect((await admin.get('/api/search?q=forgotten')).body.customers).toEqual([]);
  expect((await admin.get('/api/dashboard')).body.customers).toBe(0);
  expect((await admin.get('/api/schedule/tray')).bytes.toString()).not.toContain(FORGOTTEN_NAME);
});

test('nothing can be put back on them, or booked for them', async () => {
  const firm = await startFirm();
  const { admin, femi } = firm;
  const { customer, job } = await markedHome(firm);
  const other = await firm.addJob();
  await forget(firm, customer);

  const text = marked('again');
  const answers = [
    await admin.put(`/api/customer/${customer.id}`, { lastName: text, landlordName: text }),
    await admin.delete(`/api/customer/${customer.id}`),
    await admin.post(`/api/items/${customer.id}`, {}),
    await admin.post('/api/appUsers', { item_id: job.id, appuser_id: femi.id }),
    await admin.put(`/api/items/${job.id}`, { comments: text }),
    await admin.put(`/api/items/engineer/${job.id}`, { engComments: text }),
    await admin.put(`/api/items/${job.id}`, { customer_id: other.customer_id }),
    await admin.put(`/api/items/${other.id}`, { customer_id: customer.id }),
    await admin.post('/api/partUses', { item_id: job.id, part: text }),
    await admin.post('/api/reminder', { customer_id: customer.id, reminder: text, date: TODAY }),
    await admin.post('/api/appliances', { customer_id: customer.id, location: text }),
    await admin.post(
      `/api/CustomerFiles?customer_id=${customer.id}`,
      formOf({ image: new File([text], text) }),
    ),
    await admin.post(`/api/wrimage?wr_id=${job.id}`, formOf({ image: await picture(), description: text })),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'forgotten'));
  const imported = await admin.post(
    '/api/import/customers',
    importForm(`id,lastName\n${customer.id},${text}\n`),
  );
  expect(imported.bytes.toString()).toContain('has been forgotten');
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a repeated call or push does nothing again, and gives none of their words back', async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const add = () => admin.post('/api/customer', { lastName: marked('name') }, { 'idempotency-key': 'once' });
  const added = (await add()).body;
  const home = await markedHome(firm);
  const sent = [home.comment(), home.comment({ text: '' })];
  expect(await pushAs(erin, ...sent)).toMatchObject([{ outcome: 'applied' }, { outcome: 'parked' }]);
  for (const customer of [added, home.customer]) await forget(firm, customer);

  expect(await add()).toMatchObject({ status: 409, body: { code: 'forgotten' } });
  expect(await pushAs(erin, ...sent)).toMatchObject(sent.map(({ id }) => ({ id, outcome: 'applied' })));
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a customer who was deleted can be forgotten, and one who never existed cannot', async () => {
  const firm = await startFirm();
  const { customer, job } = await markedHome(firm);
  await firm.admin.delete(`/api/items/${job.id}`);
  expect((await firm.admin.delete(`/api/customer/${customer.id}`)).status).toBe(204);

  expect((await previewOf(firm, customer)).name.lastName).toBe(customer.lastName);
  expect((await forget(firm, customer)).status).toBe(200);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect((await forget(firm, { id: 999 })).status).toBe(404);
});

test('the duplicate that a call-out made goes too, once the office has moved the job and deleted it', async () => {
  const firm = await startFirm();
  const { customer } = await markedHome(firm);
  const typed = { lastName: marked('misheard'), address: '', postcode: '', phone: '' };
  await pushAs(firm.erin, callOutBy(firm.erin, { customer: typed }));
  const [[callOut]] = (await firm.admin.get('/api/followUp/callOuts')).body;
  await firm.admin.put(`/api/items/${callOut.item_id}`, { customer_id: customer.id });
  expect((await firm.admin.delete(`/api/customer/${callOut.customer_id}`)).status).toBe(204);

  await forget(firm, customer);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a job that went to someone else keeps what it says now, and loses what it said of them', async () => {
  const firm = await startFirm();
  const home = await markedHome(firm);
  const job = await firm.addJob({
    customer_id: home.customer.id,
    comments: marked('key'),
    appuser_id: firm.erin.id,
  });
  const neighbour = await firm.addCustomer();
  await firm.admin.put(`/api/items/${job.id}`, { customer_id: neighbour.id, comments: 'Side gate' });
  const fromFemi = () => home.comment({ workReportUid: job.uid, text: 'Bled the radiators' }, firm.femi);
  await pushAs(firm.femi, fromFemi());

  await forget(firm, home.customer);
  await pushAs(firm.femi, fromFemi());
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect((await firm.admin.get(`/api/items/${job.id}`)).body[0].comments).toBe('Side gate');
  expect((await firm.admin.get('/api/parked')).body[1]).toBe(2);
});

test("the firm's export still imports, and an old list of their jobs is refused", async () => {
  const firm = await startFirm();
  const { customer } = await livedInHome(firm);
  await forget(firm, customer);
  const folder = path.join(scratchFolder(), 'export');
  exportFirm(firm.store, folder);

  for (const into of [firm, await startFirm()]) {
    for (const [kind, file] of [
      ['customers', 'customers.csv'],
      ['jobs', 'jobs.csv'],
    ] as const)
      expect(await importInto(into, kind, readFileSync(path.join(folder, file)))).not.toHaveProperty(
        'problems',
      );
  }
  const old = await importInto(
    firm,
    'jobs',
    `Customer ID,Date,Comments\n${customer.id},01/03/2026,${marked('old')}\n`,
  );
  expect(old.problems).toMatchObject([{ row: 2, message: expect.stringContaining('has been forgotten') }]);
});

test('an account with another home stays', async () => {
  const firm = await startFirm();
  const [leaver, stayer] = [
    await firm.addCustomer({ landlordName: 'Aire Lettings' }),
    await firm.addCustomer({ landlordName: 'Aire Lettings' }),
  ];
  expect((await previewOf(firm, leaver)).accounts).toEqual([
    { name: 'Aire Lettings', isErased: false, hasInvoices: false },
  ]);
  await forget(firm, leaver);
  expect((await firm.admin.get(`/api/accounts/${stayer.account_id}`)).body).toMatchObject({ homes: 1 });
});

test('a phone that held them is sent the shell in their place', async () => {
  const firm = await startFirm();
  const { customer } = await livedInHome(firm);
  const phones = [pullerFor(firm.erin), pullerFor(firm.admin)];
  for (const phone of phones) await phone.pull();
  await forget(firm, customer);
  for (const phone of phones) {
    await phone.pull();
    expect(phone.names()).toEqual([FORGOTTEN_NAME]);
    expect(JSON.stringify([...phone.packs])).not.toContain(marked(''));
  }
});
