import { observable, useObserved } from './observable.ts';

export interface SignInState {
  busy: boolean;
  /** Why the last attempt failed. */
  error: string | null;
}

export const signInState = observable<SignInState>({ busy: false, error: null });

export function useSignInState(): SignInState {
  return useObserved(signInState);
}
