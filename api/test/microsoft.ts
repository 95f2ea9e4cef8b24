import Fastify from 'fastify';
import { UnsecuredJWT } from 'jose';
import { onTestFinished } from 'vitest';
import { FROM, newInbox, recipientsOf } from './inbox.ts';

export const APP_ID = '00001111-aaaa-2222-bbbb-3333cccc4444';
export const SECRET = 'a-client-secret';

const MOST_REQUEST_BYTES = 4 * 1024 * 1024;
const PAGE_SIZE = 2;

export interface Interruption {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

const graphError = (code: string, message: string) => ({ error: { code, message } });

/**
 * A stand-in for an Entra tenant's discovery, token endpoint and Graph, on loopback, following Microsoft's
 * reference. Its lists come two items at a time, after an empty first page, as Graph's may.
 */
export async function startMicrosoft() {
  const server = Fastify({ bodyLimit: MOST_REQUEST_BYTES, forceCloseConnections: true });
  const tenant = {
    url: '',
    /** The settings that point a server here. */
    env: {} as Record<string, string>,
    keys: [] as object[],
    discovery: {} as Record<string, unknown>,
    roles: ['Admin', 'Engineer', 'Accounts'],
    users: [] as { id: string; displayName: string; accountEnabled?: boolean }[],
    groups: {} as Record<string, string[]>,
    /** Each is a user's, group's or application's id, and a role. */
    assignments: [] as [string, string][],
    /** Answers a request in Graph's place, when it gives something. */
    interrupt: (_url: string): Interruption | undefined | Promise<undefined> => undefined,
    requests: [] as string[],
    /** The application permissions granted in Entra, which a token lists. */
    granted: [] as string[],
    /** Those that it has issued and still takes. */
    tokens: [] as string[],
    /** What the one mailbox, `FROM`, has sent. */
    inbox: newInbox(),
    close: () => server.close(),
  };

  const typeOf = (id: string) => {
    if (id in tenant.groups) return 'Group';
    return tenant.users.some((user) => user.id === id) ? 'User' : 'ServicePrincipal';
  };

  function listAt(path: string): object[] | undefined {
    if (path === '/v1.0/users') return tenant.users.map((user) => ({ accountEnabled: true, ...user }));
    if (path === '/v1.0/servicePrincipals/principal-1/appRoleAssignedTo') {
      return tenant.assignments.map(([id, role]) => ({
        appRoleId: `role-${role}`,
        principalId: id,
        principalType: typeOf(id),
      }));
    }
    const members = tenant.groups[/^\/v1\.0\/groups\/(.+)\/members$/.exec(path)?.[1] ?? ''];
    return members?.map((id) => ({ '@odata.type': `#microsoft.graph.${typeOf(id).toLowerCase()}`, id }));
  }

  server.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(String(body)))),
  );
  server.get('/tenant-1/v2.0/.well-known/openid-configuration', () => ({
    issuer: `${tenant.url}/tenant-1/v2.0`,
    jwks_uri: `${tenant.url}/keys`,
    authorization_endpoint: `${tenant.url}/authorize`,
    token_endpoint: `${tenant.url}/token`,
    ...tenant.discovery,
  }));
  server.get('/keys', () => ({ keys: tenant.keys }));
  server.post<{ Body: Record<string, string> }>('/token', ({ body }, reply) => {
    if (body.grant_type !== 'client_credentials' || body.scope !== `${tenant.url}/.default`)
      return reply.code(400).send({ error: 'invalid_scope', error_description: 'AADSTS70011: Bad scope.' });
    if (body.client_id !== APP_ID || body.client_secret !== SECRET)
      return reply
        .code(401)
        .send({ error: 'invalid_client', error_description: 'AADSTS7000215: Bad secret.' });
    const token = new UnsecuredJWT({ roles: tenant.granted, jti: crypto.randomUUID() }).encode();
    tenant.tokens.push(token);
    return { token_type: 'Bearer', expires_in: 3599, access_token: token };
  });
  server.addHook('preHandler', async (request, reply) => {
    if (!request.url.startsWith('/v1.0/')) return;
    tenant.requests.push(request.url);
    if (!tenant.tokens.some((token) => request.headers.authorization === `Bearer ${token}`))
      return reply.code(401).send(graphError('InvalidAuthenticationToken', 'No token.'));
    const interruption = await tenant.interrupt(request.url);
    if (interruption) {
      const { status = 200, headers = {}, body = graphError('Interrupted', 'Not now.') } = interruption;
      return reply.code(status).headers(headers).send(body);
    }
  });
  server.post<{ Params: { user: string }; Body: string }>(
    '/v1.0/users/:user/sendMail',
    async (request, reply) => {
      if (request.params.user !== FROM)
        return reply.code(404).send(graphError('ErrorInvalidUser', 'The requested user is invalid.'));
      const mime = Buffer.from(String(request.body), 'base64');
      if (request.headers['content-type'] !== 'text/plain' || mime.toString('base64') !== request.body)
        return reply
          .code(400)
          .send(graphError('ErrorMimeContentInvalidBase64String', 'Invalid base64 string for MIME content.'));
      const recipients = await recipientsOf(mime);
      const status = recipients.map((address) => tenant.inbox.refuse(address)).find(Boolean);
      if (status) return reply.code(status).send(graphError('Refused', 'Refused'));
      const mishap = await tenant.inbox.take(mime, recipients);
      if (!mishap) return reply.code(202).send();
      reply.hijack();
      if (mishap === 'drop') request.socket.destroy();
    },
  );
  server.get('/v1.0/*', async (request, reply) => {
    const url = new URL(request.url, tenant.url);
    if (decodeURIComponent(url.pathname) === `/v1.0/servicePrincipals(appId='${APP_ID}')`)
      return { id: 'principal-1', appRoles: tenant.roles.map((value) => ({ id: `role-${value}`, value })) };
    const list = listAt(url.pathname);
    if (!list) return reply.code(404).send(graphError('Request_ResourceNotFound', 'No such resource.'));
    const start = Number(url.searchParams.get('$skiptoken') ?? -PAGE_SIZE);
    const end = start + PAGE_SIZE;
    url.searchParams.set('$skiptoken', String(end));
    return {
      value: list.slice(Math.max(start, 0), end),
      ...(end < list.length && { '@odata.nextLink': url.href }),
    };
  });

  tenant.url = await server.listen({ host: '127.0.0.1', port: 0 });
  tenant.env = { AUTH_CLIENT_ID: APP_ID, GRAPH_CLIENT_SECRET: SECRET, GRAPH_URL: tenant.url };
  onTestFinished(() => server.close());
  return tenant;
}
