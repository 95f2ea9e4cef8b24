import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { logCallOut } from '../../../test/follow-up.ts';
import { jobOnSite, waitingIn } from '../../../test/on-site.ts';

test('a call-out is listed until it is marked as seen, which can be undone and is kept in history', async () => {
  const firm = await startFirm();
  const { job } = await jobOnSite(firm, { workCarriedOut: 'No heat' }, { address: '1 Mill Lane' });
  const { id, reference } = logCallOut(firm, job);
  const mark = (seen?: number) => firm.admin.put(`/api/followUp/callOuts/${id}`, { seen });
  const listed = {
    item_id: job.id,
    reference,
    authorName: 'Erin Evans',
    loggedAt: firm.clock(),
    customerName: 'Ashworth',
    address: '1 Mill Lane',
    fault: 'No heat',
    status: 'booked',
    isNewCustomer: 1,
  };
  expect(await waitingIn(firm, 'callOuts')).toMatchObject([listed]);
  expect((await mark()).body.code).toBe('invalid');
  await mark(1);
  await mark(1);
  expect(await waitingIn(firm, 'callOuts')).toEqual([]);
  expect(await waitingIn(firm, 'callOutsSeen')).toMatchObject([listed]);
  await mark(0);
  expect(await waitingIn(firm, 'callOuts')).toMatchObject([listed]);
  const [entries] = (await firm.admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(entries.filter(({ kind }: any) => kind === 'call-out')).toMatchObject([
    { userName: 'Olive Office', changes: [{ field: 'seen', to: false }] },
    { userName: 'Olive Office', changes: [{ field: 'seen', to: true }] },
    { action: 'created' },
  ]);
});

test('once its job is moved it is no new customer, and it goes when its job does', async () => {
  const firm = await startFirm();
  const known = await firm.addCustomer({ lastName: 'Birch' });
  const { job } = await jobOnSite(firm);
  logCallOut(firm, job);
  await firm.admin.put(`/api/items/${job.id}`, { customer_id: known.id });
  expect(await waitingIn(firm, 'callOuts')).toMatchObject([{ customerName: 'Birch', isNewCustomer: 0 }]);
  await firm.admin.delete(`/api/items/${job.id}`);
  expect(await waitingIn(firm, 'callOuts')).toEqual([]);
});

test('likely duplicates share a phone, an address, or a postcode with a name or house', async () => {
  const firm = await startFirm();
  for (const [firstName, lastName, address, postcode, phone] of [
    ['Phone', 'Cole', '9 High Street', 'YO1 7HH', '+44 7700 900123'],
    ['House', 'Dale', '12 Mill Lane', 'LS6 1AB'],
    ['Name', 'Ashworth', '40 Mill Lane', 'LS6 1AB'],
    ['All', 'Ashworth', '12, Mill Ln', 'LS6 1AB', '07700900123'],
    ['Neighbour', 'Eyre', '12a Mill Lane', 'LS6 1AB'],
    ['Namesake', 'Ashworth', '12 Mill Ln', 'HX1 1AA'],
    ['Lone', 'Frost', '3 Kiln Row', 'HX1 1AA'],
  ])
    await firm.addCustomer({ firstName, lastName, address, postcode, phone });
  const duplicatesOf = async (typed: object) => {
    const { id } = await firm.addCustomer(typed);
    const { body } = await firm.admin.get(`/api/followUp/duplicates?customer_id=${id}`);
    await firm.admin.delete(`/api/customer/${id}`);
    return body.map(({ firstName, same }: any) => `${firstName}: ${same.join(', ')}`);
  };

  expect(
    await duplicatesOf({
      lastName: 'ashworth',
      address: '12 mill ln',
      postcode: 'ls61ab',
      phone: '07700 900123',
    }),
  ).toEqual([
    'All: name, phone, address',
    'House: house number, postcode',
    'Name: name, postcode',
    'Phone: phone',
  ]);
  expect(await duplicatesOf({ lastName: 'Frost' })).toEqual(['Lone: name']);
  expect(await duplicatesOf({ lastName: 'Frost', postcode: 'YO1 7HH' })).toEqual([]);
  expect(await duplicatesOf({ lastName: '"?' })).toEqual([]);
});
