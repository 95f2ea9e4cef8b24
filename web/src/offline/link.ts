/** A request that takes longer than this is short of room. On a good link none does, and nothing gives way. */
const PATIENCE_MS = 1000;

/** Long enough to span the gap between two pages of a pull, and the second one's patience. */
const LINGER_MS = 2000;

/** Shares out a device's connection: what nobody is waiting for gets only the room that is left. */
export interface Link {
  /** Marks a request that someone is waiting for. Call what it gives back when that has ended. */
  claim(): () => void;
  /** Resolves once there is room to spare, with a signal that aborts when the room is wanted back. */
  spare(): Promise<AbortSignal>;
}

export function createLink(): Link {
  let slowRequests = 0;
  let room = new AbortController();
  const waiting: ((signal: AbortSignal) => void)[] = [];

  function release(): void {
    if (--slowRequests > 0) return;
    room = new AbortController();
    for (const resume of waiting.splice(0)) resume(room.signal);
  }

  return {
    claim() {
      let slow = false;
      const timer = setTimeout(() => {
        slow = true;
        slowRequests++;
        room.abort();
      }, PATIENCE_MS);
      return () => (slow ? void setTimeout(release, LINGER_MS) : clearTimeout(timer));
    },
    spare: () => new Promise((resolve) => (slowRequests > 0 ? waiting.push(resolve) : resolve(room.signal))),
  };
}
