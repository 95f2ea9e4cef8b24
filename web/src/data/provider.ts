import type { AuthError } from '@azure/msal-browser';
import { signInConfigSchema } from '@pilotlight/sync-protocol/wire/sign-in';
import type { SignInConfig } from '@pilotlight/sync-protocol/wire/sign-in';
import type { Msal } from '../auth/msal.ts';
import { Failure } from '../offline/failure.ts';
import { createTransport, parsedBy } from '../offline/transport.ts';

const CONFIG_TIMEOUT_MS = 10_000;

const MSAL_NETWORK_FAULTS = [
  'no_network_connectivity',
  'post_request_failed',
  'get_request_failed',
  'timed_out',
];

/** Only its wording tells a script that could not be fetched from one that could not run. */
const SCRIPT_NOT_FETCHED = /dynamically imported module|Importing a module script failed/;

/** Never `refused` or `fault`, which would be held against the work that was about to be sent. */
export function signInFailure(error: unknown): Failure {
  if (error instanceof Failure)
    return error.kind === 'unreachable' ? error : new Failure('later', { message: error.message });
  const { errorCode, errorMessage = '' } = error as Partial<AuthError>;
  if (MSAL_NETWORK_FAULTS.includes(errorCode ?? '') || SCRIPT_NOT_FETCHED.test(String(error)))
    return new Failure('unreachable');
  // MSAL pads a provider's own words with Entra's references.
  const said = /Description: (.*) - Correlation ID/s.exec(errorMessage)?.[1] ?? errorMessage;
  const cause = errorCode ? [errorCode, said].filter(Boolean).join(': ') : String(error);
  return new Failure('later', { message: `Sign-in failed (${cause}).` });
}

function fetchConfig(): Promise<SignInConfig> {
  return createTransport({ fetch: (path, init) => fetch(path, init), token: async () => null })({
    path: '/api/auth-config',
    withoutToken: true,
    timeoutMs: CONFIG_TIMEOUT_MS,
    read: parsedBy(signInConfigSchema),
  });
}

let starting: Promise<Msal> | undefined;

/** It needs the server, so a failure is forgotten and the next call tries again. */
export function loadMsal(): Promise<Msal> {
  return (starting ??= Promise.all([import('../auth/msal.ts'), fetchConfig()])
    .then(([{ startMsal }, config]) => startMsal(config))
    .catch((error: unknown) => {
      starting = undefined;
      throw error;
    }));
}

/** For leaving for the provider's page, where someone with no signal would be stranded. */
export async function msalWithSignal(): Promise<Msal> {
  const [msal] = await Promise.all([loadMsal(), fetchConfig()]);
  return msal;
}

/** Gives null when the user must sign in. A network fault is thrown: it is never a sign-out. */
export async function tokenFor(accountId: string, options: { fresh: boolean }): Promise<string | null> {
  try {
    return await (await loadMsal()).accessToken(accountId, options);
  } catch (error) {
    throw signInFailure(error);
  }
}
