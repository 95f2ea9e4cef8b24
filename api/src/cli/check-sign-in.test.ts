import { afterEach, expect, test, vi } from 'vitest';
import { AUTH, newSigningKey } from '../../test/issuer.ts';
import { readSettings } from '../platform/settings.ts';
import { checkClaims, checkIssuer } from './check-sign-in.ts';

const { jwk } = await newSigningKey('first');

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [{ code_challenge_methods_supported: ['plain'] }, 'S256'],
  [{ response_modes_supported: ['query'] }, 'fragment'],
  [{ token_endpoint: 'http://tokens.example/token' }, 'token_endpoint must use https'],
  [{ issuer: 'https://accounts.google.com' }, 'Google'],
])('check names the fault in a provider that says %j', async (given, fault) => {
  const discovery = {
    issuer: AUTH.AUTH_ISSUER,
    jwks_uri: 'https://issuer.example/keys',
    authorization_endpoint: 'https://login.example/authorize',
    token_endpoint: 'https://login.example/token',
    ...given,
  };
  vi.stubGlobal('fetch', async (url: string) =>
    Response.json(url.endsWith('/keys') ? { keys: [jwk] } : discovery),
  );
  expect(await checkIssuer(readSettings({ ...AUTH, AUTH_ISSUER: discovery.issuer }))).toEqual([
    { verdict: 'mend', text: expect.stringContaining(fault) },
  ]);
});

test.each([
  [{}, 'ok', 'Roles are read from "roles", and names from "name"'],
  [{ AUTH_ISSUER: 'https://firm.uk.auth0.com/' }, 'mend', 'AUTH_ROLES_CLAIM'],
  [{ AUTH_ISSUER: 'https://id.example/realms/firm' }, 'note', 'realm_access.roles'],
  [
    { AUTH_ISSUER: 'https://id.example/realms/firm', AUTH_ROLES_CLAIM: 'realm_access.roles' },
    'ok',
    'realm_access',
  ],
])('check of the claims in %j gives %s', (env, verdict, words) => {
  expect(checkClaims(readSettings({ ...AUTH, ...env }))).toEqual([
    { verdict, text: expect.stringContaining(words) },
  ]);
});
