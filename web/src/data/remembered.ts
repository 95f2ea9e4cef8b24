import { useLocalStorage } from '@mantine/hooks';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type { Owner } from '../offline/databases.ts';

const PREFERENCE = 'pilotlight.preference.';
/** Whatever is kept under this can name a customer, and goes at logout. */
export const PRIVATE = 'pilotlight.private.';
const SEARCH = `${PRIVATE}search.`;

type Remembered<Value> = [Value, (value: Value | ((before: Value) => Value)) => void];

function useStored<Value>(key: string, defaultValue: Value): Remembered<Value> {
  const [value, setValue] = useLocalStorage({
    key,
    defaultValue,
    getInitialValueInEffect: false,
    sync: false,
  });
  return [value, setValue];
}

/** A choice that this browser keeps, whoever signs in. It must hold nothing about a customer. */
export function usePreference<Value>(name: string, defaultValue: Value): Remembered<Value> {
  return useStored(PREFERENCE + name, defaultValue);
}

/** Text that this browser keeps until logout. */
export function useRememberedSearch(name: string): Remembered<string> {
  return useStored(SEARCH + name, '');
}

/** An engineer's own, which goes at logout, and is never offered to anyone else. */
export function useKeptSignature({ issuer, subject }: Owner): Remembered<Signature | null> {
  return useStored<Signature | null>(`${PRIVATE}signature.${issuer} ${subject}`, null);
}

function forgetUnder(prefix: string): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
}

export function forgetPrivate(): void {
  forgetUnder(PRIVATE);
}

export function forgetSearches(): void {
  forgetUnder(SEARCH);
}
