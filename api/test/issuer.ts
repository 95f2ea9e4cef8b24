import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import type { JWTPayload } from 'jose';

export const AUTH = {
  AUTH_ISSUER: 'https://issuer.example/tenant-1/v2.0',
  AUTH_CLIENT_ID: 'app',
  AUTH_AUDIENCE: 'api://pilotlight',
  AUTH_SCOPE: 'api://pilotlight/access',
  AUTH_TENANT_ID: 'tenant-1',
};

export async function newSigningKey(kid: string) {
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid, alg: 'RS256' } };
}

const firstKey = await newSigningKey('first');

/** A sign-in provider that signs real tokens. The server reaches it through `fetch`, with no network. */
export function createIssuer(clock: () => number) {
  const issuer = {
    key: firstKey,
    down: false,
    endpoints: {} as object,
    claims: (claims: JWTPayload): JWTPayload => ({
      iss: AUTH.AUTH_ISSUER,
      aud: AUTH.AUTH_AUDIENCE,
      tid: AUTH.AUTH_TENANT_ID,
      scp: 'access',
      exp: Math.floor(clock() / 1000) + 3600,
      ...claims,
    }),
    sign: (claims: JWTPayload, key = issuer.key) =>
      new SignJWT(issuer.claims(claims))
        .setProtectedHeader({ alg: 'RS256', kid: key.kid })
        .sign(key.privateKey),
    fetch: (async (url: string) => {
      if (issuer.down) throw new TypeError('fetch failed');
      const discovery = {
        issuer: AUTH.AUTH_ISSUER,
        jwks_uri: `${AUTH.AUTH_ISSUER}/keys`,
        ...issuer.endpoints,
      };
      return Response.json(url.endsWith('/keys') ? { keys: [issuer.key.jwk] } : discovery);
    }) as typeof fetch,
  };
  return issuer;
}
