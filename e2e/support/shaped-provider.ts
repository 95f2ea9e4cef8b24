import { once } from 'node:events';
import { createServer } from 'node:http';
import type { RequestListener } from 'node:http';
import { interactionPolicy, Provider } from 'oidc-provider';
import type { Configuration } from 'oidc-provider';
import { providerConfiguration } from '../../api/src/demo/provider-configuration.ts';
import { issuerPath, newProviderKey } from '../../api/src/demo/provider-options.ts';
import { signInSteps } from '../../api/src/demo/sign-in-steps.ts';
import { freePort } from '../../api/test/free-port.ts';
import { PEOPLE } from './people.ts';
import type { Someone } from './people.ts';

const CLIENT = { clientId: 'app', audience: 'https://jobs.example/api', scope: 'access' };

interface Shape {
  path: string;
  /** What an access token says of someone. */
  claims(person: Someone): Record<string, unknown>;
  settings: Record<string, string>;
  endpointsElsewhere?: boolean;
  /** Changes what the demo's provider would do. */
  adapt(configuration: Configuration): void;
}

export const LIKE_KEYCLOAK: Shape = {
  path: '/realms/firm',
  claims: ({ name, roles }) => ({ name, realm_access: { roles: ['offline_access', ...roles] } }),
  settings: { AUTH_ROLES_CLAIM: 'realm_access.roles' },
  adapt(configuration) {
    configuration.interactions!.policy = interactionPolicy.base();
    configuration.discovery!.prompt_values_supported = ['none', 'login', 'consent'];
  },
};

export const LIKE_AUTH0: Shape = {
  path: '/',
  claims: ({ name, roles }) => ({ 'https://jobs.example/name': name, 'https://jobs.example/roles': roles }),
  settings: { AUTH_ROLES_CLAIM: 'https://jobs.example/roles', AUTH_NAME_CLAIM: 'https://jobs.example/name' },
  endpointsElsewhere: true,
  adapt(configuration) {
    const resources = configuration.features!.resourceIndicators!;
    const { defaultResource } = resources;
    configuration.extraParams = ['audience'];
    // With no resource, the access token is not a JWT.
    resources.defaultResource = (context, ...rest) =>
      context.oidc.params?.audience === CLIENT.audience ? defaultResource!(context, ...rest) : undefined;
  },
};

/** oidc-provider on loopback, with another product's habits. It listens on plain http, whatever `scheme` it claims. */
export async function startShapedProvider(shape: Shape, appOrigin: string, scheme = 'http') {
  const ports = [await freePort(), await freePort()];
  const issuer = `${scheme}://127.0.0.1:${ports[0]}${shape.path}`;
  const people = Object.values(PEOPLE);
  const options = { issuer, appOrigin, ...CLIENT, people, key: newProviderKey() };
  const configuration = providerConfiguration(options);
  configuration.extraTokenClaims = (_context, token) =>
    shape.claims(people.find(({ subject }) => 'accountId' in token && subject === token.accountId)!);
  shape.adapt(configuration);

  const provider = Object.assign(new Provider(issuer, configuration), { proxy: true });
  provider.use(signInSteps(provider, options));
  const grants: unknown[] = [];
  provider.on('grant.success', ({ oidc }) => grants.push(oidc.params?.grant_type));

  const answer = provider.callback();
  const host = `127.0.0.1:${ports[shape.endpointsElsewhere ? 1 : 0]}`;
  const baseUrl = issuerPath(options);
  const listener: RequestListener = (request, response) => {
    Object.assign(request.headers, { 'x-forwarded-host': host, 'x-forwarded-proto': scheme });
    void answer(Object.assign(request, { baseUrl, url: request.url!.slice(baseUrl.length) }), response);
  };
  const servers = ports.map((port) => createServer(listener).listen(port, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));

  return {
    /** The type of each grant that its token endpoint has made. */
    grants,
    settings: {
      AUTH_ISSUER: issuer,
      AUTH_CLIENT_ID: CLIENT.clientId,
      AUTH_AUDIENCE: CLIENT.audience,
      AUTH_SCOPE: CLIENT.scope,
      ...shape.settings,
    },
    stop: () => servers.forEach((server) => server.close().closeAllConnections()),
  };
}
