import { Piscina } from 'piscina';
import { onTestFinished, vi } from 'vitest';
import type { TaskRequest } from '../src/platform/threads.ts';

/** Watches what is sent to worker threads until the test ends. The threads still get it. */
export function watchWorkerRequests(): () => TaskRequest[] {
  const spy = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map(([request]) => request);
}
