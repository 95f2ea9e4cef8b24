import * as z from 'zod';
import { isPrivateChannel } from './loopback.ts';
import { parseSettings } from './setting-faults.ts';
import type { Given } from './setting-faults.ts';

export interface GraphSettings {
  /** An origin. The access token is sent to no other. */
  url: string;
  clientId: string;
  clientSecret: string;
  /** The client id of the registration that defines the roles. */
  rolesAppId: string;
}

const clientId = z.guid('must be an application (client) id, such as 00001111-aaaa-2222-bbbb-3333cccc4444');

export const environmentSchema = z.object({
  GRAPH_CLIENT_SECRET: z
    .string('is needed when any other GRAPH_ setting is set')
    .refine((secret) => !clientId.safeParse(secret).success, "looks like the secret's id: use its value"),
  GRAPH_CLIENT_ID: clientId,
  GRAPH_ROLES_APP_ID: clientId,
  GRAPH_URL: z.string().refine(isPrivateChannel, 'must use https, except on loopback'),
});

export function graphNamesIn(given: Given): string[] {
  return Object.keys(environmentSchema.shape).filter((name) => given[name]);
}

/** Null when none is set. A firm with one registration needs only the secret. */
export function graphSettings(
  given: Given,
  auth: { clientId: string; audience: string },
): GraphSettings | null {
  const names = graphNamesIn(given);
  if (names.length === 0) return null;
  const env = parseSettings(environmentSchema, {
    GRAPH_CLIENT_ID: auth.clientId,
    // In a v2 token the audience is the client id of the API's registration.
    GRAPH_ROLES_APP_ID: clientId.safeParse(auth.audience.replace('api://', '')).data ?? auth.clientId,
    GRAPH_URL: 'https://graph.microsoft.com',
    ...Object.fromEntries(names.map((name) => [name, given[name]?.trim()])),
  });
  return {
    url: new URL(env.GRAPH_URL).origin,
    clientId: env.GRAPH_CLIENT_ID,
    clientSecret: env.GRAPH_CLIENT_SECRET,
    rolesAppId: env.GRAPH_ROLES_APP_ID,
  };
}
