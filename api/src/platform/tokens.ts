import { knownRoles } from '@pilotlight/sync-protocol/rules/access';
import type { Role } from '@pilotlight/sync-protocol/rules/access';
import { errors, jwtVerify } from 'jose';
import type { JWTPayload } from 'jose';
import type { Clock } from './clock.ts';
import { watchIssuer } from './issuer.ts';
import type { Issuer } from './issuer.ts';
import { Problem } from './problem.ts';
import type { AuthSettings } from './settings.ts';

const LEEWAY_SECONDS = 60;

/** Who a valid token says that its bearer is. */
export interface Identity {
  subject: string;
  name: string;
  roles: Role[];
}

export interface Tokens {
  issuer: Issuer;
  verify(token: string): Promise<Identity & { expiresAt: number }>;
}

function refusal(reason: string): Problem {
  return new Problem('unauthenticated', `Sign in again: ${reason}.`);
}

function listOf(claim: unknown): string[] {
  if (typeof claim === 'string') return claim.split(' ');
  return Array.isArray(claim) ? claim.map(String) : [];
}

function firstText(...claims: unknown[]): string {
  return (
    claims.find((claim): claim is string => typeof claim === 'string' && claim.trim() !== '')?.trim() ?? ''
  );
}

/** A name can have dots of its own, as a web address does, so at each level an exact match comes first. */
function claimAt(holder: unknown, path: string): unknown {
  if (typeof holder !== 'object' || holder === null) return undefined;
  const claims = new Map<string, unknown>(Object.entries(holder));
  if (claims.has(path)) return claims.get(path);
  return [...claims]
    .filter(([name]) => path.startsWith(`${name}.`))
    .map(([name, inner]) => claimAt(inner, path.slice(name.length + 1)))
    .find((claim) => claim !== undefined);
}

function identityOf(claims: JWTPayload, auth: AuthSettings): Identity {
  const scope = auth.scope.slice(auth.scope.lastIndexOf('/') + 1);
  if (!firstText(claims.sub)) throw refusal('the token has no subject');
  if (![...listOf(claims.scp), ...listOf(claims.scope)].includes(scope)) {
    throw refusal(`the token lacks the scope ${scope}`);
  }
  if (auth.tenantId && claims.tid !== auth.tenantId) throw refusal('the token is for another tenant');
  const subject = firstText(claims.oid, claims.sub);
  const name = firstText(claimAt(claims, auth.nameClaim), claims.preferred_username, subject);
  return { subject, name, roles: knownRoles(listOf(claimAt(claims, auth.rolesClaim))) };
}

export function createTokens(auth: AuthSettings, clock: Clock, transport: typeof fetch = fetch): Tokens {
  const issuer = watchIssuer({ url: auth.issuer, clock, fetch: transport });
  const bare = auth.issuer.replace(/\/$/, '');
  return {
    issuer,
    async verify(token) {
      const { payload } = await jwtVerify(token, issuer.keyFor, {
        algorithms: ['RS256'],
        issuer: auth.issuer === bare ? bare : [auth.issuer, bare],
        audience: auth.audience,
        requiredClaims: ['exp', 'sub'],
        clockTolerance: LEEWAY_SECONDS,
        currentDate: new Date(clock()),
      }).catch((error: unknown) => {
        throw error instanceof errors.JOSEError
          ? refusal(`the token is not valid (${error.message})`)
          : error;
      });
      return { ...identityOf(payload, auth), expiresAt: Number(payload.exp) * 1000 };
    },
  };
}
