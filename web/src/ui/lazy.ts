import { createElement, lazy, Suspense, useSyncExternalStore } from 'react';
import type { ComponentType, ReactNode, SuspenseProps } from 'react';

let loads = 0;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announceLoad(): void {
  loads++;
  for (const listener of listeners) listener();
}

/** A screen's script could not be fetched. The browser may not ask for it again until the page is reloaded. */
export class ScriptMissing extends Error {}

function missing(cause: unknown): never {
  throw new ScriptMissing('A script could not be loaded.', { cause });
}

/** React's `lazy`, for a named export. Put `WhenLoaded` around it. */
export function lazyNamed<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name] {
  return lazy(async () => {
    // Announced a beat later, once React has the result.
    const module = await load()
      .catch(missing)
      .finally(() => setTimeout(announceLoad));
    return { default: module[name] as ComponentType };
  }) as Module[Name];
}

/**
 * `Suspense` that draws as soon as a script has loaded. React's own retry starts again at every other update
 * and has no deadline, so on a slow phone a stream of updates would hold a screen back for as long as it lasted.
 */
export function WhenLoaded(props: SuspenseProps): ReactNode {
  useSyncExternalStore(subscribe, () => loads);
  return createElement(Suspense, props);
}
