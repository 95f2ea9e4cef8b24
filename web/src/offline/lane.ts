import { Failure, isFailure } from './failure.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface LaneState {
  running: boolean;
  /** False until a run has ended, and again while one is catching up after a spell out of touch. */
  hasRun: boolean;
  /** Why its last run failed, or null if that went well. */
  error: Error | null;
}

/** One kind of sync work. Lanes never wait for each other. */
export interface Lane {
  /** Runs it now, or straight after the run in hand. It resolves when a run that began after this call has ended. */
  run(): Promise<void>;
  /** The run in hand is hearing from the server, so the last run's failure to reach it is past. */
  reached: () => void;
  state(): LaneState;
  stop(): void;
}

function retryDelayMs(error: Error, failures: number): number {
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
  // Spread out, so that every phone does not come back at the same moment.
  return Math.max(
    backOff * (0.5 + Math.random() / 2),
    error instanceof Failure ? (error.retryAfterMs ?? 0) : 0,
  );
}

/** After a failure it backs off and tries for ever, except that it waits to be run again when sign-in is needed. */
export function createLane(work: () => Promise<void>, onChange: () => void): Lane {
  let state: LaneState = { running: false, hasRun: false, error: null };
  let failures = 0;
  let stopped = false;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let current: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;

  const enter = (changed: LaneState): void => {
    state = changed;
    onChange();
  };

  async function runOnce(): Promise<void> {
    next = undefined;
    clearTimeout(retry);
    if (stopped) return;
    enter({ ...state, running: true });
    try {
      await work();
      failures = 0;
      enter({ running: false, hasRun: true, error: null });
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      if (!isFailure(error, 'sign-in')) retry = setTimeout(() => void run(), retryDelayMs(error, ++failures));
      enter({ running: false, hasRun: true, error });
    }
  }

  const run = (): Promise<void> => (next ??= current = current.then(runOnce));

  return {
    run,
    reached() {
      if (state.running && isFailure(state.error, 'unreachable'))
        enter({ ...state, hasRun: false, error: null });
    },
    state: () => state,
    stop() {
      stopped = true;
      clearTimeout(retry);
    },
  };
}
