import { InteractionStatus } from '@azure/msal-browser';
import { MsalProvider, useMsal } from '@azure/msal-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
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

/** Sits beside the router, never above it, so that no screen waits for MSAL. */
export function SignInWatcher(): ReactNode {
  const [msal, setMsal] = useState<Msal>();
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => void loadMsal().then(setMsal, () => (retry = setTimeout(load, RETRY_MS)));
    load();
    return () => clearTimeout(retry);
  }, []);

  return (
    msal && (
      <MsalProvider instance={msal.client}>
        <AccountWatcher arrived={msal.arrived} />
      </MsalProvider>
    )
  );
}
