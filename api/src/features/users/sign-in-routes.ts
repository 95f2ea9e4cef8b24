import { profileSchema } from '@pilotlight/sync-protocol/records/user';
import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { ROLES } from '@pilotlight/sync-protocol/rules/access';
import { signInConfigSchema } from '@pilotlight/sync-protocol/wire/sign-in';
import * as z from 'zod';
import type { Actor } from '../../platform/access.ts';
import type { Api } from '../../platform/http.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Services } from '../services.ts';

export function profileOf({ id, subject, name, roles }: Actor, { auth }: Settings): Profile {
  return { id, issuer: auth.issuer, subject, name, roles };
}

export function signInRoutes(api: Api, { settings, tokens }: Services): void {
  api.get(
    '/api/auth-config',
    {
      config: { access: 'public' },
      schema: { summary: 'What the app needs to sign someone in', response: { 200: signInConfigSchema } },
    },
    async () => ({
      issuer: settings.auth.issuer,
      clientId: settings.auth.clientId,
      audience: settings.auth.audience,
      scope: settings.auth.scope,
      redirectUri: `${settings.publicUrl}/callback`,
      demo: settings.demo !== null,
      metadata: await tokens.issuer.metadata(),
    }),
  );

  api.get(
    '/api/me',
    {
      config: { access: 'any-role' },
      schema: { summary: 'Who the caller is', response: { 200: profileSchema } },
    },
    ({ actor }) => profileOf(actor, settings),
  );

  api.get(
    '/api/isAdmin',
    {
      config: { access: 'any-role' },
      schema: { summary: "The caller's role flags", response: { 200: z.record(z.string(), z.boolean()) } },
    },
    ({ actor }) => Object.fromEntries(ROLES.map((role) => [role, actor.roles.includes(role)])),
  );

  api.get(
    '/api/appUsers/getAppUserID',
    {
      config: { access: 'staff' },
      schema: { summary: "The caller's user id", response: { 200: profileSchema.pick({ id: true }) } },
    },
    ({ actor }) => ({ id: actor.id }),
  );
}
