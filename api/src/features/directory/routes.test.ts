import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { AUTH } from '../../../test/issuer.ts';
import { APP_ID, SECRET, startMicrosoft } from '../../../test/microsoft.ts';
import { readSettings } from '../../platform/settings.ts';
import { users } from '../../store/tables/users.ts';

const UPDATE = '/api/appUsers/updateUsers';

/** A firm whose three people are all in Entra, with the roles that they already have. */
async function firmInEntra(env: Record<string, string> = {}) {
  const microsoft = await startMicrosoft();
  const firm = await startFirm({ env: { ...microsoft.env, ...env } });
  const people = [firm.admin, firm.erin, firm.femi];
  microsoft.users = people.map(({ subject, name }) => ({ id: subject, displayName: name }));
  microsoft.groups = { fitters: [firm.erin.subject, firm.femi.subject] };
  microsoft.assignments = [
    [firm.admin.subject, 'Admin'],
    ['fitters', 'Engineer'],
  ];
  microsoft.keys = [firm.issuer.key.jwk];
  firm.issuer.fetch = ((url: string) =>
    fetch(url.replace('https://issuer.example', microsoft.url))) as typeof fetch;
  await firm.restart();

  const everyone = () =>
    firm.store.db
      .select()
      .from(users)
      .orderBy(users.id)
      .all()
      .map(({ name, roles, active }) => `${name}: ${active ? roles.join(' ') : 'deactivated'}`);
  return { firm, microsoft, everyone, update: () => firm.admin.post(UPDATE) };
}

test('without Graph settings the reply keeps its shape and says that users appear at first sign-in', async () => {
  const firm = await startFirm();
  const body = { added: 0, updated: 0, deactivated: 0, message: expect.stringContaining('first sign-in') };
  expect(await firm.admin.get(UPDATE)).toMatchObject({ status: 200, body });
  expect(await firm.admin.post(UPDATE)).toMatchObject({ status: 200, body });
});

test('it adds, renames and deactivates, through groups and pages, and a second run changes nothing', async () => {
  const { firm, microsoft, everyone, update } = await firmInEntra();
  microsoft.users[1]!.displayName = 'Erin Price';
  microsoft.users.push(
    { id: 'gus', displayName: 'Gus Grant' },
    { id: 'hal', displayName: 'Hal Nested' },
    { id: 'ida', displayName: 'Ida Accounts' },
    { id: 'jo', displayName: 'Jo Blocked', accountEnabled: false },
  );
  microsoft.groups = { fitters: ['apprentices', 'jo', firm.erin.subject, 'gus'], apprentices: ['hal'] };
  microsoft.assignments.push(['gus', 'Admin'], ['ida', 'Accounts'], ['a-daemon', 'Admin']);

  expect((await update()).body).toMatchObject({ added: 1, updated: 1, deactivated: 1 });
  expect(everyone()).toEqual([
    'Olive Office: admin',
    'Erin Price: engineer',
    'Femi Falade: deactivated',
    'Gus Grant: admin engineer',
  ]);
  expect((await firm.femi.get('/api/me')).body.code).toBe('deactivated');
  expect((await firm.admin.get(UPDATE)).body).toMatchObject({ added: 0, updated: 0, deactivated: 0 });
});

test('someone whom the office deactivated stays so, and is named', async () => {
  const { firm, everyone, update } = await firmInEntra();
  firm.store.db.$client.prepare('update users set active = 0 where id = ?').run(firm.erin.id);
  expect((await update()).body.message).toContain(
    'Still deactivated here, though they have a role: Erin Evans',
  );
  expect(everyone()).toContain('Erin Evans: deactivated');
});

test('someone who first signs in during the listing is left alone', async () => {
  const { firm, microsoft, everyone, update } = await firmInEntra();
  microsoft.interrupt = () => firm.person('Nia New', ['engineer']).then(() => undefined);
  expect((await update()).body.deactivated).toBe(0);
  expect(everyone()).toContain('Nia New: engineer');
});

test('when throttled it asks again for the same page', async () => {
  const { microsoft, update } = await firmInEntra();
  const statuses = [429, 503];
  microsoft.interrupt = (url) =>
    url.includes('members') && url.includes('skiptoken') && statuses.length > 0
      ? { status: statuses.shift(), headers: { 'retry-after': '0.01' } }
      : undefined;
  expect(await update()).toMatchObject({ status: 200, body: { deactivated: 0 } });
  expect(microsoft.requests.filter((url) => /members.*skiptoken/.test(url))).toHaveLength(3);
});

test('a listing that fails part of the way through changes nothing, and the reply says why', async () => {
  const { microsoft, everyone, update } = await firmInEntra();
  const before = everyone();
  microsoft.users[0]!.displayName = 'Olive Renamed';
  const faults = [
    [{ status: 500 }, 503, 'Microsoft answered 500'],
    [{ status: 403 }, 409, 'Grant admin consent'],
    [{ status: 429, headers: { 'retry-after': '0' } }, 503, 'Try again in a few minutes'],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 503, 'Try again in a few minutes'],
    [{ body: '{"value": [' }, 503, 'cut short'],
    [{ body: { value: [], '@odata.nextLink': `${microsoft.url}/v1.0/members?skiptoken` } }, 503, 'next page'],
  ] as const;
  for (const [fault, status, detail] of faults) {
    microsoft.interrupt = (url) => (/members.*skiptoken/.test(url) ? fault : undefined);
    expect(await update()).toMatchObject({ status, body: { detail: expect.stringContaining(detail) } });
  }
  expect(everyone()).toEqual(before);
});

test('neither a next link nor a redirect takes the token to another origin', async () => {
  const { microsoft, update } = await firmInEntra();
  const elsewhere = await startMicrosoft();
  const link = `${elsewhere.url}/v1.0/users`;
  for (const answer of [
    { body: { value: [], '@odata.nextLink': link } },
    { status: 307, headers: { location: link } },
  ]) {
    microsoft.interrupt = (url) => (url.includes('/users') ? answer : undefined);
    expect((await update()).status).toBe(503);
  }
  expect(elsewhere.requests).toEqual([]);
});

test('a listing without the admin who asked for it locks nobody out', async () => {
  const { microsoft, everyone, update } = await firmInEntra();
  const before = everyone();
  microsoft.assignments = [];
  expect((await update()).body.detail).toContain('does not list you as an admin');
  expect(everyone()).toEqual(before);
});

test('a wrong secret is explained and not repeated', async () => {
  const { update } = await firmInEntra({ GRAPH_CLIENT_SECRET: 'out-of-date' });
  const { status, body } = await update();
  expect([status, body.detail]).toEqual([409, expect.stringMatching(/AADSTS7000215.*GRAPH_CLIENT_SECRET/)]);
  expect(body.detail).not.toContain('out-of-date');
});

test.each([
  [{ GRAPH_CLIENT_ID: APP_ID }, 'GRAPH_CLIENT_SECRET is needed'],
  [{ GRAPH_CLIENT_SECRET: APP_ID }, "looks like the secret's id"],
  [{ GRAPH_CLIENT_SECRET: SECRET, GRAPH_ROLES_APP_ID: "x')/owners" }, 'GRAPH_ROLES_APP_ID must be'],
  [{ GRAPH_CLIENT_SECRET: SECRET, GRAPH_URL: 'http://graph.example' }, 'GRAPH_URL must use https'],
])('the settings %j are refused', (variables, fault) => {
  expect(() => readSettings({ ...AUTH, AUTH_CLIENT_ID: APP_ID, ...variables })).toThrow(fault);
});

test('the demo refuses Graph settings', () => {
  expect(() => readSettings({ GRAPH_CLIENT_SECRET: SECRET })).toThrow('AUTH_ISSUER is not');
});
