import rateLimit from '@fastify/rate-limit';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { requireAccess, SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Actor } from '../../platform/access.ts';
import type { Api } from '../../platform/http.ts';
import { Problem } from '../../platform/problem.ts';
import type { Identity } from '../../platform/tokens.ts';
import type { Store } from '../../store/store.ts';
import { runCommand, writeIfAble } from '../../store/write.ts';
import { shownTo } from '../rest.ts';
import type { Services } from '../services.ts';
import { rememberUser } from './commands.ts';
import { findUserBySubject } from './queries.ts';

function actorFor(store: Store, identity: Identity): Actor {
  const known = findUserBySubject(store.db, identity.subject);
  if (known && !known.active) throw new Problem('deactivated', 'The office has deactivated your account.');
  if (known && (known.name !== identity.name || known.roles.join() !== identity.roles.join())) {
    writeIfAble(store, SYSTEM_ACTOR, (write) => rememberUser(write, identity));
  }
  requireAccess(identity, 'any-role');
  const { id } =
    known ??
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => rememberUser(write, identity));
  return { ...identity, id };
}

/**
 * Checks the token and role of every request before its body is read, and keeps office-only fields from all but admins.
 * A route that declares no access cannot start.
 */
export async function guardRoutes(api: Api, { store, tokens }: Services): Promise<void> {
  await api.register(rateLimit, { global: false });
  const countRequest = api.createRateLimit({
    max: LIMITS.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: (request) => request.actor.subject,
  });

  api.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access)
      throw new Error(`${String(method)} ${url} must say who may call it, in config.access.`);
  });

  api.addHook('onRequest', async (request, reply) => {
    const { access = 'admin' } = request.routeOptions.config;
    if (access === 'public') return;
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token) throw new Problem('unauthenticated', 'Sign in, and send the access token as a Bearer token.');
    const { expiresAt, ...identity } = await tokens.verify(token);
    request.actor = actorFor(store, identity);
    request.tokenExpiresAt = expiresAt;
    request.log = request.log.child({ user: request.actor.id });

    const rate = await countRequest(request);
    if (!rate.isAllowed && rate.isExceeded) {
      reply.header('retry-after', rate.ttlInSeconds);
      const limit = LIMITS.requestsPerMinute.toLocaleString('en-GB');
      throw new Problem('rate-limited', `Each user may make ${limit} requests a minute.`);
    }
    requireAccess(request.actor, access);
  });

  api.addHook('preSerialization', async (request, reply, body) => shownTo(request, reply.statusCode, body));
}
