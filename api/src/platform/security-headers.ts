import helmet from '@fastify/helmet';
import type { Api } from './http.ts';
import type { Issuer } from './issuer.ts';
import { DEMO_ISSUER_PATH } from './settings.ts';
import type { Settings } from './settings.ts';

/** A wildcard or a separator in a host name would change the policy's meaning. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]+$/;

const NOT_A_PAGE = new RegExp(`^(?:/api|/assets|${DEMO_ISSUER_PATH})/`);

export async function addSecurityHeaders(
  api: Api,
  { auth, publicUrl }: Settings,
  issuer: Issuer,
): Promise<void> {
  const self = "'self'";
  const issuerAnd = (endpoint: string) => (): string => {
    const origins = [auth.issuer, issuer.lastMetadata()?.[endpoint]].map(
      (url) => URL.parse(String(url))?.origin,
    );
    return [...new Set(origins)].filter((origin) => PLAIN_ORIGIN.test(origin ?? '')).join(' ');
  };
  api.addHook('onRequest', async ({ url }) => {
    if (NOT_A_PAGE.test(url)) return;
    await issuer.metadata().catch((problem: unknown) => {
      // The service worker keeps this page, policy and all, until the next release. Refused, it asks again later.
      if (url === '/index.html') throw problem;
    });
  });
  await api.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        scriptSrc: [self],
        styleSrc: [self, "'unsafe-inline'"],
        imgSrc: [self, 'blob:', 'data:'],
        workerSrc: [self, 'blob:'],
        connectSrc: [self, issuerAnd('token_endpoint')],
        frameSrc: [self, issuerAnd('authorization_endpoint')],
        // MSAL renews a sign-in in a frame that ends on our own /callback.
        frameAncestors: [self],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [self],
      },
    },
    // MSAL's /callback page cannot report back under an opener policy.
    crossOriginOpenerPolicy: false,
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  api.addHook('onRequest', async (request, reply) => {
    if (request.routeOptions.url?.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
}
