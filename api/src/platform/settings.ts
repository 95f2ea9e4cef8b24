import path from 'node:path';
import * as z from 'zod';
import { graphNamesIn, graphSettings } from './graph-settings.ts';
import type { GraphSettings } from './graph-settings.ts';
import { isLoopback } from './loopback.ts';
import { mailSettings } from './mail-settings.ts';
import type { MailSettings } from './mail-settings.ts';
import { parseSettings, refuse, refuseStrays } from './setting-faults.ts';
import type { Given } from './setting-faults.ts';

export interface AuthSettings {
  issuer: string;
  clientId: string;
  audience: string;
  scope: string;
  tenantId?: string;
  /** Each names a claim of the access token exactly, or else by a dotted path. */
  rolesClaim: string;
  nameClaim: string;
}

export interface Settings {
  port: number;
  host: string;
  /** An origin, with no trailing slash. */
  publicUrl: string;
  dataDir: string;
  auth: AuthSettings;
  /** Null when a real issuer signs people in. */
  demo: { passcode?: string } | null;
  /** For the directory and for email. Null when no GRAPH_ setting is set. */
  graph: GraphSettings | null;
  /** Null when email is off, and in the demo. */
  mail: MailSettings | null;
}

export const DEMO_ISSUER_PATH = '/demo-auth';

const PORT = 'must be a number from 1 to 65535';
const address = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with https:// or http://',
});

export const environmentSchema = z.object({
  PORT: z.coerce.number(PORT).int(PORT).min(1, PORT).max(65_535, PORT).default(8080),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: address.optional(),
  DATA_DIR: z.string().optional(),
  AUTH_ISSUER: address.optional(),
  AUTH_CLIENT_ID: z.string().optional(),
  AUTH_AUDIENCE: z.string().optional(),
  AUTH_SCOPE: z.string().optional(),
  AUTH_TENANT_ID: z.string().optional(),
  AUTH_ROLES_CLAIM: z.string().trim().default('roles'),
  AUTH_NAME_CLAIM: z.string().trim().default('name'),
  DEMO_PASSCODE: z.string().trim().min(12, 'must be 12 or more characters').optional(),
});

type Environment = z.infer<typeof environmentSchema>;

type Provider = Omit<AuthSettings, 'rolesClaim' | 'nameClaim'>;

function realAuth(env: Environment, issuer: string): Provider {
  const { AUTH_CLIENT_ID: clientId, AUTH_AUDIENCE: audience, AUTH_SCOPE: scope } = env;
  if (!clientId || !audience || !scope) {
    const missing = (['AUTH_CLIENT_ID', 'AUTH_AUDIENCE', 'AUTH_SCOPE'] as const).filter((name) => !env[name]);
    refuse(missing.map((name) => `${name} is needed when AUTH_ISSUER is set.`));
  }
  const { protocol, hostname } = new URL(issuer);
  if (protocol === 'http:' && !isLoopback(hostname))
    refuse(['AUTH_ISSUER must use https, except on loopback.']);
  return { issuer, clientId, audience, scope, tenantId: env.AUTH_TENANT_ID };
}

function demoAuth(env: Environment, publicUrl: string, given: Given): Provider {
  const strays = Object.keys(given).filter((name) => name.startsWith('AUTH_'));
  refuseStrays([...strays, ...graphNamesIn(given)], 'AUTH_ISSUER');
  if (!env.DEMO_PASSCODE && !(isLoopback(env.HOST) && isLoopback(new URL(publicUrl).hostname))) {
    refuse(['The demo lets anyone in. Set DEMO_PASSCODE to use a HOST or PUBLIC_URL beyond this machine.']);
  }
  const issuer = publicUrl + DEMO_ISSUER_PATH;
  return {
    issuer,
    clientId: 'pilotlight-demo',
    audience: 'api://pilotlight',
    scope: 'api://pilotlight/access',
  };
}

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()));
  const env = parseSettings(environmentSchema, given);
  const url = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`);
  if (url.pathname !== '/')
    refuse(['PUBLIC_URL cannot have a path: give Pilotlight a host name of its own.']);
  const provider = env.AUTH_ISSUER ? realAuth(env, env.AUTH_ISSUER) : demoAuth(env, url.origin, given);
  const graph = graphSettings(given, provider);

  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: url.origin,
    dataDir: path.resolve(env.DATA_DIR ?? (env.AUTH_ISSUER ? 'data' : 'data/demo')),
    auth: { ...provider, rolesClaim: env.AUTH_ROLES_CLAIM, nameClaim: env.AUTH_NAME_CLAIM },
    demo: env.AUTH_ISSUER ? null : { passcode: env.DEMO_PASSCODE },
    graph,
    mail: env.AUTH_ISSUER ? mailSettings(given, graph) : null,
  };
}
