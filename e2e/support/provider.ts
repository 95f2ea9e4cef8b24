import { importJWK, SignJWT } from 'jose';
import { newProviderKey } from '../../api/src/demo/provider-options.ts';
import type { ProviderOptions } from '../../api/src/demo/provider-options.ts';
import { freePort } from '../../api/test/free-port.ts';
import { startInHost } from './host.ts';
import { PEOPLE } from './people.ts';
import type { Someone } from './people.ts';
import type { SignIns } from './sign-in.ts';

const CLIENT = { clientId: 'app', audience: 'api://pilotlight', scope: 'api://pilotlight/access' };

/** A real OpenID Connect provider, on another origin than the app that it serves. */
export async function startProvider(given: Partial<ProviderOptions> = {}) {
  const issuer = `http://127.0.0.1:${await freePort()}`;
  const appOrigin = given.appOrigin ?? `http://localhost:${await freePort()}`;
  const usual = {
    issuer,
    appOrigin,
    ...CLIENT,
    people: Object.values(PEOPLE),
    key: newProviderKey(),
    ...given,
  };
  let options: ProviderOptions & { retiringKey?: object } = usual;
  let disturbed = false;
  const launch = () => startInHost('provider', options);
  const signIns: SignIns = new Map();
  let running = await launch();
  function stop() {
    disturbed = true;
    signIns.clear();
    return running.stop();
  }
  async function relaunch(changed: typeof options) {
    await stop();
    options = changed;
    running = await launch();
  }
  return {
    issuer,
    appOrigin,
    /** Those that it still honours. */
    signIns,
    settings: {
      AUTH_ISSUER: issuer,
      AUTH_CLIENT_ID: CLIENT.clientId,
      AUTH_AUDIENCE: CLIENT.audience,
      AUTH_SCOPE: CLIENT.scope,
    },
    /** The token that the provider would give them, for a test's own REST calls. */
    tokenFor: async ({ subject, name, roles }: Someone) =>
      new SignJWT({ name, roles, scp: 'access' })
        .setProtectedHeader({ alg: 'RS256', kid: options.key.kid })
        .setIssuer(issuer)
        .setAudience(CLIENT.audience)
        .setSubject(subject)
        .setExpirationTime('1h')
        .sign(await importJWK(options.key)),
    stop,
    /** Starts it afresh, which ends every session and refresh token. */
    restart: (changes: Partial<ProviderOptions> = {}) => relaunch({ ...options, ...changes }),
    rollKey: () => relaunch({ ...options, key: newProviderKey(), retiringKey: options.key }),
    /** Undoes whatever a test did to it. */
    async reset() {
      if (disturbed) await relaunch(usual);
      disturbed = false;
    },
  };
}

export type TestProvider = Awaited<ReturnType<typeof startProvider>>;
