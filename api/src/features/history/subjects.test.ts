import { expect, test } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { startFirm } from '../../../test/firm.ts';
import { operationBy, pushAs, uploadAs } from '../../../test/operations.ts';
import { picture } from '../../../test/pictures.ts';

async function aJob() {
  const firm = await startFirm();
  const customer = await firm.addCustomer();
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  /** Oldest first. */
  const subjectsOf = async (kind: string) =>
    (await firm.admin.get(`/api/history?customer_id=${customer.id}`)).body[0]
      .filter((entry: any) => entry.kind === kind)
      .map((entry: any) => entry.subject)
      .toReversed();
  return { firm, admin: firm.admin, erin: firm.erin, customer, job, subjectsOf };
}

test('history names a reminder as it was worded at the time, even once it has gone', async () => {
  const { admin, customer, subjectsOf } = await aJob();
  const add = (reminder: string) =>
    admin.create('/api/reminder', { customer_id: customer.id, date: '2026-07-02', reminder });
  const { id } = await add('Ring back');
  await admin.put(`/api/reminder/${id}`, { reminder: 'Send the quote' });
  await admin.put(`/api/reminder/${id}`, { complete: true });
  await admin.delete(`/api/reminder/${id}`);
  await add(`Ask about\n${'the flue '.repeat(20)}`);
  expect(await subjectsOf('reminder')).toEqual([
    'Ring back',
    'Send the quote',
    'Send the quote',
    'Send the quote',
    'Ask about the flue the flue the flue the flue the flue the…',
  ]);
});

test('history names a file, even once it has been deleted', async () => {
  const { firm, admin, customer, subjectsOf } = await aJob();
  const file = new File(['%PDF-1.7'], 'quote.pdf');
  const { id } = (
    await admin.post(
      `/api/CustomerFiles?customer_id=${customer.id}`,
      formOf({ description: 'New boiler', image: file }),
    )
  ).body;
  expect(await subjectsOf('file')).toEqual(['quote.pdf']);
  await admin.delete(`/api/CustomerFiles?id=${id}`);
  expect(await subjectsOf('file')).toEqual(['quote.pdf', 'quote.pdf']);

  // 0.1.0 did not keep a deleted file's name.
  firm.store.db.$client.exec(`update history set changes = json_remove(changes, '$.fileName')`);
  expect(await subjectsOf('file')).toEqual(['New boiler', 'New boiler']);
});

test('history names what was on a job, even once the job has been deleted', async () => {
  const { admin, erin, customer, job, subjectsOf } = await aJob();
  const onJob = (name: string, args: object) => operationBy(erin, name, { workReportUid: job.uid, ...args });
  const boiler = await admin.create('/api/appliances', {
    customer_id: customer.id,
    make: 'Vaillant',
    model: 'ecoTEC',
    location: 'Loft',
  });
  await pushAs(
    erin,
    onJob('add-comment', { text: 'Fan replaced' }),
    onJob('use-part', { part: 'Fan', partNumber: '', quantity: 1, stock: null, usedOn: '2026-07-01' }),
    onJob('cover-appliance', { uid: boiler.uid, covered: true, name: '' }),
  );
  await uploadAs(erin, onJob('add-image', { description: 'Flue', fileName: 'a.jpg' }), await picture());
  const named = {
    visit: '01/07/2026',
    comment: 'Fan replaced',
    image: 'Flue',
    'part used': '1 × Fan',
    'covered appliance': 'Vaillant ecoTEC boiler, Loft',
  };
  for (const [kind, subject] of Object.entries(named)) expect(await subjectsOf(kind)).toEqual([subject]);
  expect(await subjectsOf('appliance')).toEqual([named['covered appliance']]);

  await admin.delete(`/api/items/${job.id}`);
  for (const [kind, subject] of Object.entries(named))
    expect(await subjectsOf(kind)).toEqual([subject, subject]);
});

test('history says whose a visit was at the time, and from whom it was handed over', async () => {
  const { firm, admin, job } = await aJob();
  const [{ id }] = (await admin.get(`/api/appUsers/${job.id}`)).body;
  await admin.put(`/api/appUsers/${id}`, { appuser_id: firm.femi.id });
  await admin.delete(`/api/appUsers/${id}`);
  const [entries] = (await admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(entries.filter((entry: any) => entry.kind === 'visit')).toMatchObject([
    { action: 'deleted', engineerName: 'Femi Falade', handedFromName: null },
    { action: 'changed', engineerName: 'Femi Falade', handedFromName: 'Erin Evans' },
    { action: 'created', engineerName: 'Erin Evans', handedFromName: null },
  ]);
});

test("the settings' history has changes to users and to the firm, and nothing else", async () => {
  const { admin, erin, customer } = await aJob();
  await admin.put(`/api/users/${erin.id}`, { workingDays: [3, 1], workEnd: '15:00' });
  await admin.put('/api/settings', { repairMinutes: 120 });
  await admin.put(`/api/customer/${customer.id}`, { lastName: 'Newname' });
  expect((await admin.get('/api/settings/history')).body).toMatchObject([
    [
      { kind: 'firm', changes: [{ field: 'repairMinutes', from: 90, to: 120 }] },
      {
        kind: 'user',
        subject: 'Erin Evans',
        changes: [
          { field: 'workingDays', from: [1, 2, 3, 4, 5], to: [1, 3] },
          { field: 'workEnd', from: '17:00', to: '15:00' },
        ],
      },
    ],
    2,
  ]);
});
