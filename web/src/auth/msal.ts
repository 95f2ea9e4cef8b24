import {
  AuthError,
  InteractionRequiredAuthError,
  ProtocolMode,
  PublicClientApplication,
  ServerError,
} from '@azure/msal-browser';
import type { Configuration } from '@azure/msal-browser';
import type { SignInConfig } from '@pilotlight/sync-protocol/wire/sign-in';

/** MSAL refuses an http authority. It never calls this one, because it is handed the real endpoints. */
const PLACEHOLDER_AUTHORITY = 'https://issuer.pilotlight.invalid/';

export interface Msal {
  client: PublicClientApplication;
  /** The outcome of a sign-in that has just come back to this page. */
  arrived: { accountId: string } | { error: unknown } | null;
  /** Gives null when the user must sign in. */
  accessToken(accountId: string, options: { fresh: boolean }): Promise<string | null>;
  /** Leaves for the provider. */
  signIn(options: { choose: boolean }): Promise<void>;
  /** Forgets the tokens, and leaves to end the provider's session too. */
  signOut(accountId: string | undefined): Promise<void>;
}

function isEntra(issuer: string): boolean {
  return new URL(issuer).hostname === 'login.microsoftonline.com';
}

function configurationFor({ issuer, clientId, redirectUri, metadata }: SignInConfig): Configuration {
  const auth = { clientId, redirectUri, postLogoutRedirectUri: new URL('/', redirectUri).href };
  const cache = { cacheLocation: 'localStorage' };
  if (isEntra(issuer)) {
    return { auth: { ...auth, authority: issuer.replace(/\/v2\.0\/?$/, '') }, cache };
  }
  // Given a path, MSAL files a token under its first segment, looks under its last, and so renews for every call.
  const authority = issuer.startsWith('https:') ? new URL(issuer).origin : PLACEHOLDER_AUTHORITY;
  const known = {
    authority,
    knownAuthorities: [new URL(authority).host],
    authorityMetadata: JSON.stringify(metadata),
  };
  return { auth: { ...auth, ...known }, cache, system: { protocolMode: ProtocolMode.OIDC } };
}

function needsSignIn(error: unknown): boolean {
  if (error instanceof InteractionRequiredAuthError) return true;
  if (error instanceof ServerError) return ['invalid_grant', 'access_denied'].includes(error.errorCode);
  // The hidden frame that renews a sign-in times out where the browser keeps the provider's cookie from it.
  return error instanceof AuthError && error.errorCode === 'timed_out' && navigator.onLine;
}

/** By Back, or by closing a provider's page that opened over the app. */
function cameBack(error: unknown): boolean {
  return (
    error instanceof AuthError &&
    (error.errorCode === 'user_cancelled' || error.subError === 'failed_to_redirect')
  );
}

/** Keeps the next person on a phone from being signed in, unasked, as the last. */
function promptToChoose({ metadata: { prompt_values_supported: prompts } }: SignInConfig): string {
  return Array.isArray(prompts) && !prompts.includes('select_account') ? 'login' : 'select_account';
}

export async function startMsal(config: SignInConfig): Promise<Msal> {
  const client = new PublicClientApplication(configurationFor(config));
  await client.initialize();
  // Auth0 gives a JWT only when told whom it is for. Entra takes that from the scope.
  const request = {
    scopes: [config.scope],
    ...(!isEntra(config.issuer) && { extraQueryParameters: { audience: config.audience } }),
  };
  const arrived = await client.handleRedirectPromise().then(
    (result) => result && { accountId: result.account.homeAccountId },
    (error: unknown) => ({ error }),
  );

  // With no tenant MSAL files tokens by `acr`, which can change, and left to itself it looks under the first.
  let tenantId: string | undefined;

  return {
    client,
    arrived,
    async accessToken(homeAccountId, { fresh }) {
      const account = client.getAccount({ homeAccountId, tenantId }) ?? client.getAccount({ homeAccountId });
      if (!account) return null;
      try {
        const result = await client.acquireTokenSilent({ ...request, account, forceRefresh: fresh });
        if (!result.fromCache) tenantId = result.account.tenantId;
        return result.accessToken;
      } catch (error) {
        if (needsSignIn(error)) return null;
        throw error;
      }
    },
    async signIn({ choose }) {
      try {
        await client.loginRedirect({ ...request, ...(choose && { prompt: promptToChoose(config) }) });
      } catch (error) {
        if (!cameBack(error)) throw error;
      }
    },
    async signOut(accountId) {
      const account = accountId ? client.getAccount({ homeAccountId: accountId }) : null;
      await client.logoutRedirect({ account, idTokenHint: account?.idToken });
    },
  };
}
