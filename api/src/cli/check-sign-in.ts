import { errors } from 'jose';
import { GRANT, NotPermitted } from '../features/directory/graph.ts';
import { listRoleHolders } from '../features/directory/role-holders.ts';
import { watchIssuer } from '../platform/issuer.ts';
import type { Issuer, IssuerMetadata } from '../platform/issuer.ts';
import { isPrivateChannel } from '../platform/loopback.ts';
import type { AuthSettings, Settings } from '../platform/settings.ts';
import { causesOf, mend, note, ok } from './finding.ts';
import type { Finding } from './finding.ts';

export function issuerOf({ auth }: Settings): Issuer {
  return watchIssuer({ url: auth.issuer, clock: Date.now, fetch });
}

export function checkAddress({ publicUrl }: Settings): Finding[] {
  return isPrivateChannel(publicUrl)
    ? [ok(`People open ${publicUrl}. The provider must allow the redirect URI ${publicUrl}/callback.`)]
    : [mend('PUBLIC_URL must use https, or browsers will neither sign in nor work offline.')];
}

async function hasSigningKey(issuer: Issuer): Promise<boolean> {
  try {
    await issuer.keyFor({ alg: 'RS256' }, { payload: '', signature: '' });
    return true;
  } catch (error) {
    return error instanceof errors.JWKSMultipleMatchingKeys;
  }
}

/** What the app's sign-in uses, by the list in which a provider may say that it does. */
const NEEDED = { code_challenge_methods_supported: 'S256', response_modes_supported: 'fragment' };

function flowFaults(metadata: IssuerMetadata): string[] {
  const endpoints = ['authorization_endpoint', 'token_endpoint'].flatMap((name) => {
    const address = metadata[name];
    if (typeof address !== 'string' || !URL.canParse(address))
      return `Its discovery document has no ${name}, so the app cannot sign anyone in.`;
    return isPrivateChannel(address) ? [] : `Its ${name} must use https, and is ${address}.`;
  });
  const features = Object.entries(NEEDED).flatMap(([name, needed]) => {
    const listed = metadata[name];
    return Array.isArray(listed) && !listed.includes(needed)
      ? `Its ${name} lacks ${needed}, which the app uses.`
      : [];
  });
  return [...endpoints, ...features];
}

function metadataFaults(auth: AuthSettings, metadata: IssuerMetadata): string[] {
  if (metadata.issuer === 'https://accounts.google.com')
    return ["Google's access tokens are not JWTs, so they cannot be checked. Use another provider."];
  const faults = flowFaults(metadata);
  const entra = /^https:\/\/login\.microsoftonline\.com\/([\da-f-]{36})\/v2\.0$/.exec(metadata.issuer);
  if (/\{tenantid\}|^https:\/\/sts\.windows\.net\//.test(metadata.issuer)) {
    faults.push("Set AUTH_ISSUER to https://login.microsoftonline.com/TENANT/v2.0, with your tenant's id.");
  } else if (![auth.issuer, auth.issuer.replace(/\/$/, '')].includes(metadata.issuer)) {
    faults.push(
      `It calls itself ${metadata.issuer}, so its tokens will be refused. Set AUTH_ISSUER to that.`,
    );
  }
  if (entra && auth.tenantId && auth.tenantId !== entra[1])
    faults.push(`AUTH_TENANT_ID must be ${entra[1]}, the tenant that AUTH_ISSUER names.`);
  if (entra && auth.audience.startsWith('api://'))
    faults.push("AUTH_AUDIENCE must be the API's bare client id, which is what Entra puts in a v2 token.");
  return faults;
}

export async function checkIssuer(settings: Settings): Promise<Finding[]> {
  if (settings.demo) return [note("AUTH_ISSUER is not set, so the demo's own sign-in is used.")];
  const issuer = issuerOf(settings);
  let faults: string[];
  try {
    faults = metadataFaults(settings.auth, await issuer.metadata());
  } catch (error) {
    const cause = causesOf((error as Error).cause);
    return [mend(`${settings.auth.issuer} cannot be read (${cause}). Check AUTH_ISSUER and the network.`)];
  }
  if (!(await hasSigningKey(issuer)))
    faults.push('It publishes no RS256 key. Set it to sign tokens with RS256.');
  return faults.length > 0
    ? faults.map(mend)
    : [ok(`${settings.auth.issuer} answers, and has an RS256 key.`)];
}

/** No token is to hand, so this can only catch what a provider's address gives away. */
export function checkClaims({ auth: { issuer, rolesClaim, nameClaim } }: Settings): Finding[] {
  const { hostname, pathname } = new URL(issuer);
  if (rolesClaim === 'roles' && hostname.endsWith('.auth0.com'))
    return [
      mend('Auth0 allows no claim named "roles". Set AUTH_ROLES_CLAIM to the one that your Action adds.'),
    ];
  if (rolesClaim === 'roles' && pathname.includes('/realms/'))
    return [note('Unless a mapper adds "roles", Keycloak needs AUTH_ROLES_CLAIM=realm_access.roles.')];
  return [ok(`Roles are read from "${rolesClaim}", and names from "${nameClaim}", in the access token.`)];
}

export async function checkDirectory(settings: Settings): Promise<Finding[]> {
  const { graph, mail } = settings;
  if (!graph) return [ok('Not set up, so users appear at their first sign-in.')];
  const holders = await listRoleHolders(graph, issuerOf(settings)).catch((error: unknown) => {
    if (mail && 'graph' in mail.by && error instanceof NotPermitted) return null;
    throw error;
  });
  if (!holders)
    return [
      note(
        `It is set up for email only, so users appear at their first sign-in. Do you want them read from Entra? ${GRANT}`,
      ),
    ];
  return holders.some(({ roles }) => roles.includes('admin'))
    ? [ok(`People who have a role: ${holders.length}.`)]
    : [mend('Nobody has the admin role. Assign it under Enterprise applications in Entra.')];
}
