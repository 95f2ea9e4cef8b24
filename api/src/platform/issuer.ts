import { setTimeout as sleep } from 'node:timers/promises';
import { createLocalJWKSet, errors } from 'jose';
import type { JSONWebKeySet, JWTVerifyGetKey } from 'jose';
import * as z from 'zod';
import type { Clock } from './clock.ts';
import { Problem } from './problem.ts';

const KEYS_FRESH_MS = 60 * 60 * 1000;
const FETCH_TIMEOUT_MS = 5000;
const FETCH_SPACING_MS = 500;

const metadataSchema = z.looseObject({ issuer: z.string(), jwks_uri: z.url() });

export type IssuerMetadata = z.infer<typeof metadataSchema>;

export interface Issuer {
  metadata(): Promise<IssuerMetadata>;
  /** What it last said, if it has ever answered. */
  lastMetadata(): IssuerMetadata | undefined;
  keyFor: JWTVerifyGetKey;
}

export interface IssuerOptions {
  url: string;
  clock: Clock;
  fetch: typeof fetch;
}

interface Discovered {
  metadata: IssuerMetadata;
  keys: JWTVerifyGetKey;
}

async function discover({ url, fetch }: IssuerOptions): Promise<Discovered> {
  const read = async (address: string): Promise<unknown> => {
    const response = await fetch(address, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return response.json();
  };
  try {
    const metadata = metadataSchema.parse(
      await read(`${url.replace(/\/$/, '')}/.well-known/openid-configuration`),
    );
    return { metadata, keys: createLocalJWKSet((await read(metadata.jwks_uri)) as JSONWebKeySet) };
  } catch (cause) {
    throw Object.assign(new Problem('issuer-unavailable'), { cause });
  }
}

/** Keeps the last good keys, so that an issuer which is down signs nobody out. */
export function watchIssuer(options: IssuerOptions): Issuer {
  let known: Discovered | undefined;
  let askedAt = 0;
  let asking: Promise<Discovered> | undefined;
  let rested: Promise<void> = Promise.resolve();

  // Callers share the next request. A flood of unknown key ids cannot hammer the issuer,
  // yet a key that has only just rolled is never refused.
  const refresh = (): Promise<Discovered> =>
    (asking ??= rested
      .then(() => discover(options))
      .then((discovered) => (known = discovered))
      .finally(() => {
        asking = undefined;
        askedAt = options.clock();
        rested = sleep(FETCH_SPACING_MS);
      }));

  const current = async (): Promise<Discovered> => {
    if (!known) return refresh();
    if (options.clock() - askedAt > KEYS_FRESH_MS) refresh().catch(() => {});
    return known;
  };

  return {
    metadata: async () => (await current()).metadata,
    lastMetadata: () => known?.metadata,
    async keyFor(header, token) {
      try {
        return await (await current()).keys(header, token);
      } catch (error) {
        if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
        return (await refresh()).keys(header, token);
      }
    },
  };
}
