import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import type { Device } from './device.ts';
import type { Engine } from './engine.ts';
import { listenForPokes } from './pokes.ts';
import { eitherSignal } from './transport.ts';

const SYNC_EVERY_MS = 60_000;
const RELISTEN_MS = 3000;

const MEGABYTE = 1024 * 1024;
const MOST_FILE_BYTES = 500 * MEGABYTE;

/** Half of what the browser allows at most, which leaves room for the user's own photos. */
export async function storageBudget(): Promise<number> {
  const { quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
  return Math.min(MOST_FILE_BYTES, quota / 2);
}

interface Schedule {
  device: Device;
  engine: Engine;
  onPoke: (changed: Tables) => void;
}

/** Decides when to sync, until the function that it gives back is called. iOS runs nothing in the background. */
export function scheduleSync({ device, engine, onPoke }: Schedule): () => void {
  const stopping = new AbortController();
  let listening: AbortController | undefined;
  const isVisible = (): boolean => document.visibilityState === 'visible';

  const poked = (changed: Tables): void => {
    void engine.pull();
    onPoke(changed);
  };

  // Only a visible tab listens, because a browser allows few connections to one server.
  async function listen(): Promise<void> {
    listening?.abort();
    listening = new AbortController();
    const signal = eitherSignal(listening.signal, stopping.signal);
    for (let failures = 0; isVisible() && !signal.aborted; failures++) {
      const heard = (changed: Tables): void => {
        failures = 0;
        poked(changed);
      };
      await listenForPokes(device, heard, signal).catch(() => {});
      // Losing the stream is the first sign of losing the server. A pull finds out, and the status follows.
      if (failures === 0 && !signal.aborted) void engine.pull();
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(RELISTEN_MS * (failures + 1), SYNC_EVERY_MS)),
      );
    }
  }

  const wake = (): void => {
    void listen();
    if (isVisible()) void engine.sync();
  };

  const { signal } = stopping;
  document.addEventListener('visibilitychange', wake, { signal });
  window.addEventListener('online', wake, { signal });
  window.addEventListener('offline', wake, { signal });
  const timer = setInterval(() => void engine.sync(), SYNC_EVERY_MS);
  void engine.syncAll();
  void listen();

  return () => {
    stopping.abort();
    clearInterval(timer);
    engine.stop();
  };
}
