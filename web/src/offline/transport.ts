import { problemSchema } from '@pilotlight/sync-protocol/wire/problem';
import type { ZodType } from 'zod';
import { Failure, kindOfStatus } from './failure.ts';

export const TIMEOUT_MS = 20_000;

/** About what one bar of signal carries. */
const SLOWEST_BYTES_PER_MS = 5;

export interface TransportOptions {
  fetch(path: string, init: RequestInit): Promise<Response>;
  /** Gives null when the user must sign in, and throws a `Failure` when the provider lets it down. */
  token(options: { fresh: boolean }): Promise<string | null>;
  /** Sent with every request. */
  headers?(): Promise<Record<string, string>>;
}

/** A response whose body, if it is cut off or is not JSON, fails as `unreachable`. */
type Reply = Pick<Response, 'status' | 'headers' | 'body' | 'json' | 'arrayBuffer' | 'blob'>;

export interface Call<Result> {
  path: string;
  /** POST when there is a body, otherwise GET. */
  method?: string;
  /** A form goes as multipart, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** For the few calls that a device makes by its key alone. */
  withoutToken?: boolean;
  /** `stillAlive` restarts the time-out. */
  read(reply: Reply, stillAlive: (timeoutMs?: number) => void): Promise<Result>;
}

/** Makes a call, and gives its result. A fault of the network or server is a `Failure`, and no other error is. */
export type Transport = <Result>(call: Call<Result>) => Promise<Result>;

export function timeoutForBytes(sizeBytes: number): number {
  return TIMEOUT_MS + Math.round(sizeBytes / SLOWEST_BYTES_PER_MS);
}

export function parsedBy<Result>(schema: ZodType<Result>): Call<Result>['read'] {
  return async (reply) => {
    const parsed = schema.safeParse(await reply.json());
    if (parsed.success) return parsed.data;
    throw new Failure('fault', { message: "The app cannot read the server's reply." });
  };
}

/** `AbortSignal.any` needs iOS 17.4. This listens to both until one aborts, so see that one does. */
export function eitherSignal(first: AbortSignal, second: AbortSignal | null | undefined): AbortSignal {
  if (!second) return first;
  const aborted = [first, second].find((source) => source.aborted);
  if (aborted) return aborted;
  const either = new AbortController();
  for (const source of [first, second]) {
    source.addEventListener('abort', () => either.abort(source.reason), { signal: either.signal });
  }
  return either.signal;
}

function unreachable(): never {
  throw new Failure('unreachable');
}

function replyOf(response: Response): Reply {
  const { status, headers, body } = response;
  return {
    status,
    headers,
    body,
    json: () => response.json().catch(unreachable),
    arrayBuffer: () => response.arrayBuffer().catch(unreachable),
    blob: () => response.blob().catch(unreachable),
  };
}

async function failureOf(response: Response): Promise<Failure> {
  const { status, headers } = response;
  const problem = problemSchema.safeParse(await response.json().catch(() => null)).data;
  const retryAfterMs = Number(headers.get('retry-after')) * 1000 || undefined;
  return new Failure(kindOfStatus(status), { status, problem, retryAfterMs });
}

export function createTransport(options: TransportOptions): Transport {
  async function send(
    { body, ...call }: Call<unknown>,
    signal: AbortSignal,
    fresh: boolean,
  ): Promise<Response> {
    const headers = { ...(await options.headers?.()), ...call.headers };
    if (!call.withoutToken) {
      const token = await options.token({ fresh });
      if (token === null) throw new Failure('sign-in');
      headers.authorization = `Bearer ${token}`;
    }
    const asIs = body === undefined || body instanceof FormData;
    if (!asIs) headers['content-type'] = 'application/json';
    const method = call.method ?? (body === undefined ? 'GET' : 'POST');
    return options
      .fetch(call.path, { method, headers, signal, body: asIs ? body : JSON.stringify(body) })
      .catch(unreachable);
  }

  return async (call) => {
    const controller = new AbortController();
    const signal = eitherSignal(controller.signal, call.signal);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stillAlive = (timeoutMs = call.timeoutMs ?? TIMEOUT_MS): void => {
      clearTimeout(timer);
      timer = setTimeout(() => controller.abort(), timeoutMs);
    };
    // Raced, because getting a token can hang too and cannot be aborted.
    const abandoned = new Promise((resolve) => signal.addEventListener('abort', resolve)).then(unreachable);

    const exchange = async (): ReturnType<typeof call.read> => {
      let response = await send(call, signal, false);
      if (response.status === 401 && !call.withoutToken) response = await send(call, signal, true);
      if (!response.ok) throw await failureOf(response);
      return call.read(replyOf(response), stillAlive);
    };

    stillAlive();
    try {
      return await Promise.race([exchange(), abandoned]);
    } finally {
      clearTimeout(timer);
      // Lets go of the signals that outlive this call.
      controller.abort();
    }
  };
}
