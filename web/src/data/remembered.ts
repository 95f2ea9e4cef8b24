import { useLocalStorage } from '@mantine/hooks';

const PREFERENCE = 'pilotlight.preference.';
/** Whatever is kept under this can name a customer, and goes at logout. */
export const PRIVATE = 'pilotlight.private.';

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
  return useStored(`${PRIVATE}search.${name}`, '');
}

export function forgetPrivate(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PRIVATE)) localStorage.removeItem(key);
}
