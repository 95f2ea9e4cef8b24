import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Problem } from '../platform/problem.ts';
import type { TaskRequest } from '../platform/threads.ts';

/** A read that took longer than this is heavy the next time that it is asked for, as an open screen's soon is. */
export const HEAVY_CPU_MS = 25;
const MOST_REMEMBERED = 1000;

export interface Answer<Result = unknown> {
  result: Result;
  /** Those that the read's statements named. */
  tables: string[];
  cpuMs: number;
}

interface QueueOptions {
  threads: number;
  run(request: TaskRequest): Promise<Answer>;
  /** Differs after any write. */
  writeMark(): string;
}

interface Read extends PromiseWithResolvers<Answer> {
  key: string;
  request: TaskRequest;
  callers: number;
}

/** `gone` says that the caller has stopped waiting. */
export type ReadQueue = (request: TaskRequest, gone?: AbortSignal) => Promise<Answer>;

/**
 * Decides which reads reach the threads. SQLite cannot be interrupted, so this is the last chance to drop one.
 * Callers who ask the same thing share one answer, and heavy reads always leave a thread to the light ones.
 */
export function createReadQueue(options: QueueOptions): ReadQueue {
  const waiting = new Map<string, Read>();
  const running = new Map<string, { read: Read; mark: string }>();
  const heavy = new LRUCache<string, true>({ max: MOST_REMEMBERED });

  function remember(key: string, { cpuMs }: Answer): void {
    if (cpuMs > HEAVY_CPU_MS) heavy.set(key, true);
    else heavy.delete(key);
  }

  function mayStart(key: string): boolean {
    if (running.size >= options.threads || running.has(key)) return false;
    return (
      !heavy.has(key) || [...running.keys()].filter((each) => heavy.has(each)).length < options.threads - 1
    );
  }

  async function start(read: Read): Promise<void> {
    waiting.delete(read.key);
    try {
      running.set(read.key, { read, mark: options.writeMark() });
      const answer = await options.run(read.request);
      remember(read.key, answer);
      read.resolve(answer);
    } catch (error) {
      read.reject(error);
    }
    running.delete(read.key);
    startWhatMay();
  }

  function startWhatMay(): void {
    for (const read of waiting.values()) if (mayStart(read.key)) void start(read);
  }

  function readOf(request: TaskRequest): Read {
    const key = hash('sha1', JSON.stringify(request));
    const begun = running.get(key);
    // One that began before a write might not show it, and that write may be this caller's own.
    if (begun && begun.mark === options.writeMark()) return begun.read;
    const read = waiting.get(key) ?? { ...Promise.withResolvers<Answer>(), key, request, callers: 0 };
    waiting.set(key, read);
    return read;
  }

  return async (request, gone) => {
    if (gone?.aborted) throw new Problem('busy');
    const read = readOf(request);
    read.callers += 1;
    gone?.addEventListener('abort', () => {
      read.callers -= 1;
      if (read.callers > 0 || waiting.get(read.key) !== read) return;
      waiting.delete(read.key);
      read.reject(new Problem('busy'));
    });
    startWhatMay();
    return read.promise;
  };
}
