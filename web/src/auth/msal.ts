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

function configurationFor({ issuer, clientId, redirectUri, metadata }: SignInConfig): Configuration {
  const auth = { clientId, redirectUri, postLogoutRedirectUri: new URL('/', redirectUri).href };
  const cache = { cacheLocation: 'localStorage' };
  if (new URL(issuer).hostname === 'login.microsoftonline.com') {
    return { auth: { ...auth, authority: issuer.replace(/\/v2\.0\/?$/, '') }, cache };
  }
  const authority = issuer.startsWith('https:') ? issuer : PLACEHOLDER_AUTHORITY;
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

export async function startMsal(config: SignInConfig): Promise<Msal> {
  const client = new PublicClientApplication(configurationFor(config));
  await client.initialize();
  const request = { scopes: [config.scope] };
  const arrived = await client.handleRedirectPromise().then(
    (result) => result && { accountId: result.account.homeAccountId },
    (error: unknown) => ({ error }),
  );

  return {
    client,
    arrived,
    async accessToken(accountId, { fresh }) {
      const account = client.getAccount({ homeAccountId: accountId });
      if (!account) return null;
      try {
        return (await client.acquireTokenSilent({ ...request, account, forceRefresh: fresh })).accessToken;
      } catch (error) {
        if (needsSignIn(error)) return null;
        throw error;
      }
    },
    async signIn({ choose }) {
      await client.loginRedirect({ ...request, ...(choose && { prompt: 'select_account' }) });
    },
    async signOut(accountId) {
      const account = accountId ? client.getAccount({ homeAccountId: accountId }) : null;
      await client.logoutRedirect({ account, idTokenHint: account?.idToken });
    },
  };
}
