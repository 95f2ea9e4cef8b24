import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto } from '../../../test/importing.ts';

const AIRE = {
  name: 'Aire Lettings',
  address: '9 Park Row',
  phone: '01632 960001',
  email: 'lets@example.com',
};
const NEW_PHONE = '01632 960002';

async function agentWithTwoHomes() {
  const firm = await startFirm();
  const { admin } = firm;
  const account = await admin.create('/api/accounts', AIRE);
  const home = await firm.addCustomer({ account_id: account.id, gasCheckDue: '2026-08-01' });
  const neighbour = await firm.addCustomer(asLandlord(AIRE));
  const get = async (url: string) => (await admin.get(`/api/${url}`)).body;
  const put = (url: string, body: object) => admin.put(`/api/${url}`, body);
  return { firm, account, home, neighbour, get, put };
}

test('a customer joins an account by its id or by its four fields, and every list reads from it', async () => {
  const { firm, account, home, neighbour, get, put } = await agentWithTwoHomes();
  await firm.addCustomer({ gasCheckDue: '2026-08-01' });
  expect([home, neighbour]).toMatchObject([
    { ...asLandlord(AIRE), account_id: account.id },
    { account_id: account.id },
  ]);

  await put(`accounts/${account.id}`, { phone: NEW_PHONE });
  const read = { landlordPhone: NEW_PHONE, account_id: account.id };
  expect(await get('accounts')).toMatchObject([[{ phone: NEW_PHONE, homes: 2 }], 1]);
  expect(await get(`customer?account_id=${account.id}`)).toMatchObject([[read, read], 2]);
  expect(await get('customer?landlordPhone=1632960002&landlordName=AIRE')).toMatchObject([[read, read], 2]);
  expect(await get(`due?account_id=${account.id}`)).toMatchObject([[read], 1]);
  expect(await get('landlords')).toEqual([asLandlord({ ...AIRE, phone: NEW_PHONE })]);
  expect((await get('customerCSV')).split(NEW_PHONE)).toHaveLength(3);

  const changes = (field: string) => [{ field, from: AIRE.phone, to: NEW_PHONE }];
  expect((await get(`history?customer_id=${home.id}`))[0][0].changes).toEqual(changes('landlordPhone'));
  expect((await get(`history?account_id=${account.id}`))[0]).toMatchObject([
    { changes: changes('phone') },
    { action: 'created' },
  ]);
});

test('landlord fields written on a customer move that customer alone, and can move them back or out', async () => {
  const { account, home, neighbour, get, put } = await agentWithTwoHomes();
  const write = async (fields: object) => (await put(`customer/${home.id}`, fields)).body;
  const moved = await write({ landlordPhone: NEW_PHONE });
  expect(await get(`accounts/${moved.account_id}`)).toMatchObject({ ...AIRE, phone: NEW_PHONE, homes: 1 });
  expect(await get(`customer/${neighbour.id}`)).toEqual(neighbour);

  expect((await write({ landlordPhone: AIRE.phone })).account_id).toBe(account.id);
  expect((await write(asLandlord(null))).account_id).toBeNull();
  expect(await write({ account_id: account.id })).toMatchObject(asLandlord(AIRE));
  expect(await write({ account_id: '' })).toMatchObject({ ...asLandlord(null), account_id: null });
  expect((await get('landlords')).length).toBe(1);
});

test('with changeAccount, they change the account for all of its homes', async () => {
  const { home, neighbour, get, put } = await agentWithTwoHomes();
  const { body } = await put(`customer/${home.id}`, {
    landlordPhone: NEW_PHONE,
    title: 'Dr',
    changeAccount: true,
    version: home.version,
  });
  expect(body).toEqual(await get(`customer/${home.id}`));
  expect([body, await get(`customer/${neighbour.id}`)]).toMatchObject([
    { title: 'Dr', landlordPhone: NEW_PHONE },
    { landlordPhone: NEW_PHONE },
  ]);
  expect((await get('accounts'))[1]).toBe(1);
});

test('a record that was read can be sent back with another account, or with none', async () => {
  const { firm, home, neighbour, put } = await agentWithTwoHomes();
  const wharfe = await firm.admin.create('/api/accounts', { name: 'Wharfe Homes' });
  expect((await put(`customer/${home.id}`, { ...home, account_id: wharfe.id })).body).toMatchObject({
    ...asLandlord(wharfe),
    account_id: wharfe.id,
  });
  expect((await put(`customer/${neighbour.id}`, { ...neighbour, account_id: null })).body).toMatchObject(
    asLandlord(null),
  );
  expect((await put(`customer/${home.id}`, { account_id: 99 })).status).toBe(404);
});

test('a record read before the account changed cannot undo that, and edits of different fields merge', async () => {
  const { account, home, get, put } = await agentWithTwoHomes();
  await put(`accounts/${account.id}`, { phone: NEW_PHONE });
  const stale = await put(`customer/${home.id}`, { ...home, title: 'Dr' });
  expect([stale.status, stale.body.fields]).toEqual([409, ['landlordPhone']]);
  expect((await put(`accounts/${account.id}`, { ...account, name: 'Aire' })).body).toMatchObject({
    code: 'stale',
    current: { phone: NEW_PHONE },
  });
  expect((await get('accounts'))[1]).toBe(1);

  await put(`customer/${home.id}`, { version: home.version, landlordEmail: '' });
  const merged = await put(`customer/${home.id}`, { version: home.version, landlordAddress: '2 Quay St' });
  expect(merged.body).toMatchObject(
    asLandlord({ ...AIRE, phone: NEW_PHONE, email: '', address: '2 Quay St' }),
  );
});

test('an account needs a name, unless it came from a customer with none, and goes only once it has no homes', async () => {
  const { firm, account, get, put } = await agentWithTwoHomes();
  expect((await firm.admin.post('/api/accounts', { name: ' ' })).body.errors).toEqual({
    name: 'Is required',
  });
  expect((await put(`accounts/${account.id}`, { name: '' })).body.errors).toEqual({ name: 'Is required' });

  const home = await firm.addCustomer({ landlordPhone: NEW_PHONE });
  const url = `accounts/${home.account_id}`;
  expect((await put(url, { ...(await get(url)), email: 'a@example.com' })).status).toBe(200);
  expect((await firm.admin.delete(`/api/${url}`)).body.detail).toBe(
    'This account has 1 home, so cannot be deleted.',
  );
  await put(`customer/${home.id}`, { account_id: null });
  expect((await firm.admin.delete(`/api/${url}`)).status).toBe(204);
});

test('search finds an account by name or phone as it is now, and near twins are offered', async () => {
  const { firm, account, get, put } = await agentWithTwoHomes();
  const found = async (typed: string) =>
    (await get(`search?q=${encodeURIComponent(typed)}`)).accounts.map(({ id }: any) => id);
  for (const typed of ['lettings aire', '+44 1632 960001']) expect(await found(typed)).toEqual([account.id]);
  await put(`accounts/${account.id}`, { phone: NEW_PHONE });
  expect([await found(AIRE.phone), await found(NEW_PHONE)]).toEqual([[], [account.id]]);

  const twin = await firm.admin.create('/api/accounts', { name: 'Aire Lettings Ltd' });
  const stranger = await firm.admin.create('/api/accounts', { name: 'Wharfe Homes' });
  expect(await get('accounts?quicksearch=aire&sortBy=homes')).toMatchObject([
    [{ id: twin.id }, { id: account.id }],
    2,
  ]);
  expect(await get('accounts/twins')).toMatchObject([
    [{ one: { id: account.id, homes: 2 }, other: { id: twin.id, homes: 0 }, same: ['name'] }],
    1,
  ]);
  expect(await get(`accounts/twins?account_id=${stranger.id}`)).toEqual([[], 0]);
});

test('an import puts rows that agree in one account, and a second run changes nothing', async () => {
  const { firm, get } = await agentWithTwoHomes();
  const file = [
    'Name,Address,Landlord Name,Landlord Address,Landlord Phone,Landlord Email',
    `Ash,1 Mill Lane,${Object.values(AIRE).join()}`,
    'Birch,2 Mill Lane,Wharfe Homes,,,',
    'Cedar,3 Mill Lane,Wharfe Homes,,,',
  ].join('\n');
  expect(await importInto(firm, 'customers', file)).toMatchObject({ created: 3 });
  expect(await importInto(firm, 'customers', file)).toMatchObject({ unchanged: 3 });
  expect((await get('accounts'))[0]).toMatchObject([
    { name: AIRE.name, homes: 3 },
    { name: 'Wharfe Homes', homes: 2 },
  ]);
});
