import { errors } from 'oidc-provider';
import { expect, onTestFinished, test, vi } from 'vitest';
import { browse } from '../../api/test/demo-sign-in.ts';
import { PEOPLE } from '../support/people.ts';
import { LIKE_AUTH0, LIKE_KEYCLOAK, startShapedProvider } from '../support/shaped-provider.ts';
import { APP, openPage, overLoopback } from './page.ts';

type Shape = typeof LIKE_KEYCLOAK;

async function firmBehind(shape: Shape) {
  const provider = await startShapedProvider(shape, APP, 'https');
  onTestFinished(provider.stop);
  const page = await openPage(provider.settings);

  async function setOff(choose = false) {
    const leaving = page.leaves();
    const ended = (await (await page.load()).loadMsal()).signIn({ choose });
    return { ended, address: await Promise.race([leaving, ended.then(() => leaving)]) };
  }

  async function signIn(choose = false) {
    const options = { cookies: new Map(), fetch: overLoopback };
    let { url } = await browse((await setOff(choose)).address, options);
    if (url.origin !== APP) ({ url } = await browse(url.href, options, { person: PEOPLE.erin.subject }));
    const app = await page.load(`${APP}/${url.hash}`);
    const { arrived } = await app.loadMsal();
    if ('error' in arrived!) throw arrived.error;
    return (fresh = false) => app.tokenFor(arrived!.accountId, { fresh });
  }

  const bearerOf = async (token: string | null) =>
    (await page.server.inject({ url: '/api/me', headers: { authorization: `Bearer ${token}` } })).json();
  return { provider, page, setOff, signIn, bearerOf };
}

const SHAPES = Object.entries({ Keycloak: LIKE_KEYCLOAK, Auth0: LIKE_AUTH0 });

test.each(SHAPES)(
  'a provider like %s gives someone their name and role, after a renewal too',
  async (_, shape) => {
    const { signIn, bearerOf } = await firmBehind(shape);
    const token = await signIn(true);
    for (const fresh of [false, true])
      expect(await bearerOf(await token(fresh))).toMatchObject({
        name: PEOPLE.erin.name,
        roles: ['engineer'],
      });
  },
);

test.each(SHAPES)('a provider like %s is not asked again while its token is good', async (_, shape) => {
  const { signIn, provider } = await firmBehind(shape);
  const token = await signIn();
  expect(await token()).toBe(await token());
  expect(provider.grants).toEqual(['authorization_code']);
});

test('nor is one whose acr claim, which MSAL takes for a tenant, has changed since the sign-in', async () => {
  let acr = '1';
  const { signIn, provider } = await firmBehind({
    ...LIKE_KEYCLOAK,
    adapt(configuration) {
      configuration.claims!.openid = ['sub', 'acr'];
      configuration.findAccount = (_context, sub, grant) => {
        Object.assign(grant ?? {}, { acr });
        return { accountId: sub, claims: () => ({ sub }) };
      };
    },
  });
  const token = await signIn();
  acr = '0';
  const renewed = await token(true);
  expect(await token()).toBe(renewed);
  expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);
});

test('a provider that cannot be reached is a network fault', async () => {
  const { signIn, provider } = await firmBehind(LIKE_KEYCLOAK);
  const token = await signIn();
  provider.stop();
  await expect(token(true)).rejects.toMatchObject({ kind: 'unreachable' });
});

test('a provider that objects is quoted', async () => {
  const { signIn } = await firmBehind({
    ...LIKE_KEYCLOAK,
    adapt(configuration) {
      configuration.rotateRefreshToken = () => Promise.reject(new errors.UnauthorizedClient('switched off'));
    },
  });
  await expect((await signIn())(true)).rejects.toMatchObject({
    kind: 'later',
    message: 'Sign-in failed (unauthorized_client: switched off).',
  });
});

test('a server that cannot read the provider says so, and the signal is not blamed', async () => {
  const { provider, page } = await firmBehind(LIKE_KEYCLOAK);
  provider.stop();
  await expect((await page.load()).tokenFor('erin', { fresh: false })).rejects.toMatchObject({
    kind: 'later',
    message: expect.stringContaining('provider'),
  });
});

test("Back from the provider's page is no fault", async () => {
  const { page, setOff } = await firmBehind(LIKE_KEYCLOAK);
  const { ended } = await setOff();
  page.goBack();
  await expect(ended).resolves.toBeUndefined();
});

test("nor is closing a provider's page that opened over the app, and sign-in can then start again", async () => {
  const { page } = await firmBehind(LIKE_KEYCLOAK);
  const msal = await (await page.load()).loadMsal();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const _attempt of [1, 2]) {
    const leaving = page.leaves();
    const ended = msal.signIn({ choose: false });
    await Promise.race([leaving, ended]);
    vi.runOnlyPendingTimers();
    await expect(ended).resolves.toBeUndefined();
  }
});

test('Entra is asked at its tenant, and is sent no audience', async () => {
  const { page } = await firmBehind(LIKE_KEYCLOAK);
  const tenant = 'https://login.microsoftonline.com/00000000-0000-4000-8000-000000000001';
  const issuer = `${tenant}/v2.0`;
  const [authorize, token] = [`${tenant}/oauth2/v2.0/authorize`, `${tenant}/oauth2/v2.0/token`];
  const metadata = {
    issuer,
    authorization_endpoint: authorize,
    token_endpoint: token,
    jwks_uri: `${tenant}/keys`,
  };
  const config = { ...(await page.server.inject('/api/auth-config')).json(), issuer, metadata };
  // Every request is answered here, so none leaves the machine.
  vi.stubGlobal('fetch', async (url: string) => Response.json(url.startsWith('/') ? config : metadata));
  const leaving = page.leaves();
  void (await (await page.load()).loadMsal()).signIn({ choose: true });
  const { origin, pathname, searchParams } = new URL(await leaving);
  expect(origin + pathname).toBe(authorize);
  expect([searchParams.get('audience'), searchParams.get('prompt')]).toEqual([null, 'select_account']);
});
