import { problemSchema } from '@pilotlight/sync-protocol/wire/problem';
import type { ZodType } from 'zod';
import { Failure, kindOfStatus } from './failure.ts';
import type { Link } from './link.ts';
import { replyOf, unreachable } from './reply.ts';
import type { Reply } from './reply.ts';

const SILENCE_MS = 20_000;

/** About what one bar of signal carries. */
const SLOWEST_BYTES_PER_MS = 5;

/**
 * A browser counts bytes as sent once the system has them, and Linux was seen to hold 4 MB.
 * This is long enough for 6 MB to leave at 200 kbit/s.
 */
const LONGEST_DRAIN_MS = 240_000;

/** Below this, gzip would save no more than a packet. */
const WORTH_GZIP_BYTES = 2000;

export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string | FormData | ArrayBuffer;
  signal: AbortSignal;
  /** To be told how much of the body has left so far. */
  onSending: (sentBytes: number) => void;
}

export interface TransportOptions {
  fetch(path: string, init: Outgoing): Promise<Response>;
  /** Gives null when the user must sign in, and throws a `Failure` when the provider lets it down. */
  token(options: { fresh: boolean }): Promise<string | null>;
  /** Sent with every request. */
  headers?(): Promise<Record<string, string>>;
  link?: Link;
}

export interface Call<Result> {
  path: string;
  /** POST when there is a body, otherwise GET. */
  method?: string;
  /** A form goes as multipart, and anything else as JSON. */
  body?: unknown;
  /** For a route that takes its JSON gzipped. */
  gzip?: boolean;
  headers?: Record<string, string>;
  /** How long nothing may move, either way, before the call is given up. Its length is never limited. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** For the few calls that a device makes by its key alone. */
  withoutToken?: boolean;
  /** Background files need not give way to it. */
  background?: boolean;
  /** Called as each part of a successful JSON reply arrives. A Wi-Fi login page does not count. */
  onArriving?: () => void;
  /** `stillAlive` restarts the time-out, for one that reads `body` itself. */
  read(reply: Reply, stillAlive: (timeoutMs?: number) => void): Promise<Result>;
}

/** Makes a call, and gives its result. A fault of the network or server is a `Failure`, and no other error is. */
export type Transport = <Result>(call: Call<Result>) => Promise<Result>;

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

/** Bytes that leave unseen get the time that the slowest link would need. */
function leavingMs(sizeBytes: number): number {
  return Math.round(sizeBytes / SLOWEST_BYTES_PER_MS);
}

function sizeOf(body: Outgoing['body'] = ''): number {
  if (typeof body === 'string') return body.length;
  if (body instanceof ArrayBuffer) return body.byteLength;
  return [...body.values()].reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);
}

async function encode({ body, gzip }: Call<unknown>): Promise<Pick<Outgoing, 'body' | 'headers'>> {
  if (body === undefined || body instanceof FormData) return { body, headers: {} };
  const text = JSON.stringify(body);
  const headers = { 'content-type': 'application/json' };
  if (!gzip || text.length < WORTH_GZIP_BYTES) return { body: text, headers };
  const gzipped = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  return {
    body: await new Response(gzipped).arrayBuffer(),
    headers: { ...headers, 'content-encoding': 'gzip' },
  };
}

async function failureOf(reply: Reply): Promise<Failure> {
  const { status, headers } = reply;
  const problem = problemSchema.safeParse(await reply.json().catch(() => null)).data;
  const retryAfterMs = Number(headers.get('retry-after')) * 1000 || undefined;
  return new Failure(kindOfStatus(status), { status, problem, retryAfterMs });
}

export function createTransport(options: TransportOptions): Transport {
  return async (call) => {
    const { timeoutMs = SILENCE_MS } = call;
    const controller = new AbortController();
    const signal = eitherSignal(controller.signal, call.signal);
    if (signal.aborted) unreachable();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stillAlive = (forMs = timeoutMs): void => {
      clearTimeout(timer);
      if (!signal.aborted) timer = setTimeout(() => controller.abort(), forMs);
    };
    // Raced, because getting a token can hang too and cannot be aborted.
    const abandoned = new Promise((resolve) => signal.addEventListener('abort', resolve)).then(unreachable);

    async function send(fresh: boolean): Promise<Response> {
      const { body, headers } = await encode(call);
      Object.assign(headers, await options.headers?.(), call.headers);
      if (!call.withoutToken) {
        const token = await options.token({ fresh });
        if (token === null) throw new Failure('sign-in');
        headers.authorization = `Bearer ${token}`;
      }
      const method = call.method ?? (body === undefined ? 'GET' : 'POST');
      const onSending = (sentBytes: number): void =>
        stillAlive(timeoutMs + Math.min(leavingMs(sentBytes), LONGEST_DRAIN_MS));
      stillAlive(timeoutMs + leavingMs(sizeOf(body)));
      const response = await options
        .fetch(call.path, { method, headers, signal, body, onSending })
        .catch(unreachable);
      stillAlive();
      return response;
    }

    const exchange = async (): ReturnType<typeof call.read> => {
      let response = await send(false);
      if (response.status === 401 && !call.withoutToken) response = await send(true);
      const isOurs = response.ok && response.headers.get('content-type')?.includes('json');
      const reply = replyOf(response, () => {
        stillAlive();
        if (isOurs) call.onArriving?.();
      });
      if (!response.ok) throw await failureOf(reply);
      return call.read(reply, stillAlive);
    };

    stillAlive();
    const release = call.background ? undefined : options.link?.claim();
    try {
      return await Promise.race([exchange(), abandoned]);
    } finally {
      clearTimeout(timer);
      release?.();
      // Lets go of the signals that outlive this call.
      controller.abort();
    }
  };
}
