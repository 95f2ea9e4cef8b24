import { useEffect, useEffectEvent, useId, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { confirm } from '../notify.ts';

interface LeaveGuardProps {
  isUnsaved: () => boolean;
  /** For a form that is saved as it is left. It is asked about only if this gives false. */
  save?: () => Promise<boolean>;
}

// A router takes one blocker, so the first form on the page blocks for them all.
const guards = new Map<string, Required<LeaveGuardProps>>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const announce = (): void => listeners.forEach((listener) => listener());
const anyUnsaved = (): boolean => [...guards.values()].some(({ isUnsaved }) => isUnsaved());

export function confirmLeaving(): Promise<boolean> {
  return confirm({
    title: 'Leave without saving?',
    message: 'What you have changed will be lost.',
    confirm: 'Leave',
    cancel: 'Keep editing',
    danger: true,
  });
}

async function mayLeave(): Promise<boolean> {
  const saved = await Promise.all(
    [...guards.values()].map(async ({ isUnsaved, save }) => !isUnsaved() || save()),
  );
  return saved.every(Boolean) || confirmLeaving();
}

function Blocker(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      from.pathname + from.search !== to.pathname + to.search && anyUnsaved(),
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    let current = true;
    void mayLeave().then((leave) => current && (leave ? blocker.proceed() : blocker.reset()));
    return () => void (current = false);
  }, [blocker]);

  useEffect(() => {
    const hold = (event: BeforeUnloadEvent): void => {
      if (anyUnsaved()) event.preventDefault();
    };
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, []);
  return null;
}

/** Asks before a link, Back, a reload or a closed tab takes unsaved work away. */
export function LeaveGuard({ isUnsaved, save }: LeaveGuardProps): ReactNode {
  const id = useId();
  const ask = useEffectEvent(isUnsaved);
  const trySaving = useEffectEvent(async () => save?.() ?? false);
  useEffect(() => {
    guards.set(id, { isUnsaved: () => ask(), save: () => trySaving() });
    announce();
    return () => {
      guards.delete(id);
      announce();
    };
  }, [id]);
  return useSyncExternalStore(subscribe, () => guards.keys().next().value === id) && <Blocker />;
}
