import { useRef, useState } from 'react';
import { messageOf, notifyDone } from './notify.ts';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
  /** Why the last run failed. */
  error: string | null;
}

interface ActionOptions {
  /** It stays busy after a run that succeeds. */
  once?: boolean;
}

/** Runs something slow from a button. A second tap while it runs does nothing, so nothing is saved twice. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<unknown>,
  { once = false }: ActionOptions = {},
): Action<Args> {
  const [state, setState] = useState({ busy: false, error: null as string | null });
  const running = useRef(false);
  const run = async (...args: Args): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    const error = await act(...args).then(() => null, messageOf);
    if (once && error === null) return;
    running.current = false;
    setState({ busy: false, error });
  };
  return { ...state, run: (...args) => void run(...args) };
}

/**
 * A form's Save. `queue` stores the work and gives its name, such as "2 photos". The form closes some time later, when
 * the browser has gone back, and takes no second tap meanwhile.
 */
export function useSaveAndClose(queue: () => Promise<string>, close: () => void): Action<[]> {
  const save = async (): Promise<void> => {
    notifyDone(`${await queue()} saved on this device`);
    close();
  };
  return useAction(save, { once: true });
}

const DOUBLE_TAP_MS = 500;

/** For a button that opens another screen, on which the second half of a double tap would press something else. */
export function ignoreSecondTap(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, true);
  setTimeout(() => removeEventListener('click', ignore, true), DOUBLE_TAP_MS);
}

/** For a button whose next step takes its place, so that a double tap cannot take both. Mark it `aria-disabled` while busy. */
export function useStep<Args extends unknown[]>(act: (...args: Args) => unknown): Action<Args> {
  return useAction(async (...args: Args) => {
    await act(...args);
    await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  });
}
