import { InteractionStatus } from '@azure/msal-browser';
import { MsalProvider, useMsal } from '@azure/msal-react';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import type { Msal } from '../auth/msal.ts';
import { currentSession } from '../auth/session.ts';
import { loadMsal } from './provider.ts';
import { runtime } from './runtime.ts';
import { completeSignIn } from './sign-in.ts';

const RETRY_MS = 5000;

function AccountWatcher({ arrived }: Pick<Msal, 'arrived'>): null {
  const { accounts, inProgress } = useMsal();
  const hasAccount = accounts.some((account) => account.homeAccountId === currentSession()?.accountId);

  useEffect(() => {
    if (arrived) void completeSignIn(arrived);
  }, [arrived]);

  // The account can also come back because its owner signed in on another tab.
  useEffect(() => {
    if (hasAccount && inProgress === InteractionStatus.None && runtime().engine.needsSignIn())
      void runtime().engine.sync();
  }, [hasAccount, inProgress]);
  return null;
}

/**
 * Keeps `MsalProvider` in a React root of its own. It updates twice for every token that is asked for, and in the
 * app's root each update would make React begin the next screen again.
 */
export function SignInWatcher(): null {
  useEffect(() => {
    const root = createRoot(document.createElement('div'));
    let retry: ReturnType<typeof setTimeout> | undefined;
    const watch = ({ client, arrived }: Msal): void =>
      root.render(
        <MsalProvider instance={client}>
          <AccountWatcher arrived={arrived} />
        </MsalProvider>,
      );
    const load = (): void => void loadMsal().then(watch, () => (retry = setTimeout(load, RETRY_MS)));
    load();
    return () => {
      clearTimeout(retry);
      root.unmount();
    };
  }, []);
  return null;
}
