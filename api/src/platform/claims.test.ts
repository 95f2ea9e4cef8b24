import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';

async function signedInWith(env: Record<string, string>, claims: object) {
  const { issuer, withToken } = await startFirm({ env });
  return (await withToken(await issuer.sign({ sub: 'nia', ...claims })).get('/api/me')).body;
}

test.each([
  ['realm_access.roles', { realm_access: { roles: ['Engineer'] }, roles: ['admin'] }],
  ['https://jobs.example/roles', { 'https://jobs.example/roles': ['engineer'] }],
  ['firm.roles', { 'firm.roles': ['engineer'], firm: { roles: ['admin'] } }],
  ['resource_access.jobs.example.roles', { resource_access: { 'jobs.example': { roles: ['engineer'] } } }],
  [' role ', { role: 'engineer' }],
])('AUTH_ROLES_CLAIM=%s finds the role in %j', async (name, claims) => {
  expect((await signedInWith({ AUTH_ROLES_CLAIM: name }, claims)).roles).toEqual(['engineer']);
});

test.each([{}, { realm_access: null }, { realm_access: 'admin' }, { roles: ['admin'] }])(
  'a path that leads nowhere in %j gives no role',
  async (claims) => {
    expect((await signedInWith({ AUTH_ROLES_CLAIM: 'realm_access.roles' }, claims)).code).toBe(
      'missing-role',
    );
  },
);

test.each([
  ['person.name', { person: { name: 'Nia Noon' }, name: 'nn' }, 'Nia Noon'],
  ['person.name', { preferred_username: 'nia@example.com' }, 'nia@example.com'],
  ['constructor.name', {}, 'nia'],
])('AUTH_NAME_CLAIM=%s reads %j as %s', async (name, claims, expected) => {
  expect((await signedInWith({ AUTH_NAME_CLAIM: name }, { roles: ['admin'], ...claims })).name).toBe(
    expected,
  );
});
