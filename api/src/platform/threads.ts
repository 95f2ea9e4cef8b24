import { Piscina } from 'piscina';
import { asProblem, Problem } from './problem.ts';

/** What a thread can do, by name. Each task takes the thread's own context, then the caller's input. */
type Tasks<Context = never> = Record<string, (context: Context, input: never) => unknown>;

export interface TaskRequest {
  task: string;
  input: unknown;
}

// An error loses its class and its own members between threads, so it travels in parts.
type TaskReply =
  | { result: unknown }
  | { problem: ConstructorParameters<typeof Problem> }
  | { fault: Partial<NodeJS.ErrnoException> };

export interface ThreadOptions {
  /** A module that exports, as `serve`, what `serveTasks` gives. */
  module: URL;
  workerData?: unknown;
  /** The most threads to run at once. None starts before the first task. */
  size: number;
  /** How many stay once started. The rest end when idle, to give their memory back. */
  keep?: number;
  idleMs?: number;
  /** The most that each thread's objects may take. The more it is, the more garbage V8 lets gather. */
  heapMb?: number;
}

export interface Threads<Served extends Tasks> {
  /**
   * `signal` ends the task's thread, and the next task has to start another. SQLite cannot be interrupted, so the
   * old thread first runs its statement to the end. Cancel what is rare and long, never each keystroke's search.
   */
  run<Name extends keyof Served & string>(
    task: Name,
    input: Parameters<Served[Name]>[1],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Served[Name]>>>;
  /** Refuses what is waiting, lets what is running finish, and ends the threads. */
  close(): Promise<void>;
}

/** The thread's side. */
export function serveTasks<Context>(
  tasks: Tasks<Context>,
  context: Context,
): (request: TaskRequest) => Promise<TaskReply> {
  return async ({ task, input }) => {
    try {
      return { result: await tasks[task]?.(context, input as never) };
    } catch (error) {
      const problem = asProblem(error);
      if (problem) return { problem: [problem.code, problem.message, problem.extra] };
      const { name, code, message, stack } = Object(error) as NodeJS.ErrnoException;
      return { fault: { name, code, message, stack } };
    }
  };
}

function startPool({
  workerData,
  size,
  keep = 0,
  idleMs = 30_000,
  heapMb = 256,
}: ThreadOptions): Piscina<TaskRequest, TaskReply> {
  const pool = new Piscina({
    workerData,
    minThreads: keep,
    maxThreads: size,
    idleTimeout: idleMs,
    stricterFIFO: true,
    recordTiming: false,
    // Otherwise an idle thread is frozen, and cannot collect its garbage.
    atomics: 'disabled',
    execArgv: [],
    // Left to itself, V8 lets each thread's heap grow as though it had the machine to itself.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: heapMb },
  });
  // A thread that dies between tasks would otherwise take the server with it.
  return pool.on('error', (error: Error) => process.emitWarning(error));
}

/** Runs tasks in worker threads. One that is cancelled, or refused by `close`, fails as "busy". */
export function openThreads<Served extends Tasks>(options: ThreadOptions): Threads<Served> {
  let pool: Piscina<TaskRequest, TaskReply> | undefined;
  let closed = false;
  // Named with each task, so that a module which cannot load fails that task. The pool would leave it waiting.
  const handler = { filename: options.module.href, name: 'serve' };

  function threadLost(error: Error): never {
    // Piscina 5.4 replaces its last thread only when given a new task, which would strand those that are waiting.
    if (pool?.queueSize) pool.run({ task: 'nothing', input: null }, handler).catch(() => {});
    throw error.name === 'AbortError' ? new Problem('busy') : error;
  }

  return {
    async run(task, input, signal) {
      if (closed) throw new Problem('busy');
      pool ??= startPool(options);
      const reply = await pool.run({ task, input }, { ...handler, signal }).catch(threadLost);
      if ('problem' in reply) throw new Problem(...reply.problem);
      if ('fault' in reply) throw Object.assign(new Error(), reply.fault);
      return reply.result as never;
    },
    async close() {
      closed = true;
      await pool?.close({ force: true });
    },
  };
}
