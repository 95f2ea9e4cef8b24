import { profileSchema } from '@pilotlight/sync-protocol/records/user';
import type { Profile } from '@pilotlight/sync-protocol/records/user';
import type { Msal } from '../auth/msal.ts';
import { currentSession, isSamePerson, SESSION_KEY, setSession } from '../auth/session.ts';
import { describeError, Failure } from '../offline/failure.ts';
import { createTransport, parsedBy } from '../offline/transport.ts';
import { leaveDevice } from './on-device.ts';
import { msalWithSignal, signInFailure, tokenFor } from './provider.ts';
import { forgetPrivate } from './remembered.ts';
import { runtime } from './runtime.ts';
import { signInState } from './sign-in-state.ts';

const ROLE_RETRY_MS = 1000;
const INSTALL_WAIT_MS = 15_000;

/** WebKit never finishes installing a new version if the page leaves for the provider half-way through. */
async function installationOver(): Promise<void> {
  const worker = (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.installing;
  if (!worker) return;
  await new Promise((resolve) => {
    worker.addEventListener('statechange', resolve);
    setTimeout(resolve, INSTALL_WAIT_MS);
  });
}

function showFailure(error: unknown): void {
  const { kind, message } = signInFailure(error);
  const noSignal = 'Sign-in cannot be reached. Check your signal and try again.';
  signInState.set({ busy: false, error: kind === 'unreachable' ? noSignal : message });
}

/** Only ever called by a tap, so that nobody is taken away in the middle of an edit. */
export async function signIn(): Promise<void> {
  signInState.set({ busy: true, error: null });
  // Coming back by the Back button can show this page exactly as it was left.
  window.addEventListener('pageshow', () => signInState.set({ busy: false, error: null }), { once: true });
  try {
    await installationOver();
    await (await msalWithSignal()).signIn({ choose: currentSession() === null });
  } catch (error) {
    showFailure(error);
  }
}

async function fetchProfile(accountId: string): Promise<Profile> {
  const ask = (alwaysFresh: boolean): Promise<Profile> =>
    createTransport({
      fetch: (path, init) => fetch(path, init),
      token: ({ fresh }) => tokenFor(accountId, { fresh: fresh || alwaysFresh }),
    })({ path: '/api/me', read: parsedBy(profileSchema) });
  try {
    return await ask(false);
  } catch (error) {
    if (!(error instanceof Failure) || error.problem?.code !== 'missing-role') throw error;
    // A role that was given a moment ago may be in the next token.
    await new Promise((resolve) => setTimeout(resolve, ROLE_RETRY_MS));
    return ask(true);
  }
}

/** Finishes a sign-in that has come back from the provider. */
export async function completeSignIn(arrived: NonNullable<Msal['arrived']>): Promise<void> {
  if ('error' in arrived) return showFailure(arrived.error);
  signInState.set({ busy: true, error: null });
  try {
    const session = { accountId: arrived.accountId, profile: await fetchProfile(arrived.accountId) };
    const before = currentSession();
    if (before && !isSamePerson(before, session)) {
      leaveDevice();
      forgetPrivate();
      localStorage.setItem(SESSION_KEY, JSON.stringify(session));
      return location.replace('/');
    }
    setSession(session);
    const { engine } = runtime();
    if (before) void engine.syncAll();
    signInState.set({ busy: false, error: null });
  } catch (error) {
    signInState.set({ busy: false, error: describeError(error) });
  }
}
