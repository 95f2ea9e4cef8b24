import * as z from 'zod';
import { isLoopback } from '../../platform/settings.ts';
import type { Settings } from '../../platform/settings.ts';

export interface GraphSettings {
  /** An origin. The access token is sent to no other. */
  url: string;
  clientId: string;
  clientSecret: string;
  /** The client id of the registration that defines the roles. */
  rolesAppId: string;
}

const NAMES = ['GRAPH_CLIENT_SECRET', 'GRAPH_CLIENT_ID', 'GRAPH_ROLES_APP_ID', 'GRAPH_URL'];

const clientId = z.guid('must be an application (client) id, such as 00001111-aaaa-2222-bbbb-3333cccc4444');

/** Whether a secret may be sent there. */
export function isPrivateChannel(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}

export const environmentSchema = z.object({
  GRAPH_CLIENT_SECRET: z
    .string('is needed when any other GRAPH_ setting is set')
    .refine((secret) => !clientId.safeParse(secret).success, "looks like the secret's id: use its value"),
  GRAPH_CLIENT_ID: clientId,
  GRAPH_ROLES_APP_ID: clientId,
  GRAPH_URL: z.string().refine(isPrivateChannel, 'must use https, except on loopback'),
});

/** Null when none is set. A firm with one registration needs only the secret. */
export function readGraphSettings(
  variables: Record<string, string | undefined>,
  { auth, demo }: Pick<Settings, 'auth' | 'demo'>,
): GraphSettings | null {
  const given = NAMES.map((name) => [name, variables[name]?.trim()]).filter(([, value]) => value);
  if (given.length === 0) return null;
  const parsed = environmentSchema.safeParse({
    GRAPH_CLIENT_ID: auth.clientId,
    // In a v2 token the audience is the client id of the API's registration.
    GRAPH_ROLES_APP_ID: clientId.safeParse(auth.audience.replace('api://', '')).data ?? auth.clientId,
    GRAPH_URL: 'https://graph.microsoft.com',
    ...Object.fromEntries(given),
  });
  if (demo || !parsed.success) {
    const faults = demo
      ? given.map(([name]) => `${name} is set, but AUTH_ISSUER is not.`)
      : (parsed.error?.issues ?? []).map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new Error(['The settings need mending:', ...faults].join('\n  '));
  }
  const env = parsed.data;
  return {
    url: new URL(env.GRAPH_URL).origin,
    clientId: env.GRAPH_CLIENT_ID,
    clientSecret: env.GRAPH_CLIENT_SECRET,
    rolesAppId: env.GRAPH_ROLES_APP_ID,
  };
}
