import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import type { GraphSettings } from './graph-settings.ts';
import type { Issuer } from './issuer.ts';
import { isPrivateChannel } from './loopback.ts';
import { codeOf, Problem } from './problem.ts';

export interface Patience {
  /** How long Microsoft may stay silent. */
  timeoutMs: number;
  signal?: AbortSignal;
}

interface Call extends Patience {
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
}

export interface GraphToken {
  value: string;
  lifeMs: number;
}

const refusalSchema = z.union([
  z.object({ error_description: z.string() }).transform((body) => body.error_description),
  z.object({ error: z.object({ message: z.string() }) }).transform((body) => body.error.message),
]);

const tokenSchema = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(0) });

export const SECRET_ADVICE: Record<number, string> = {
  400: 'Check GRAPH_CLIENT_ID and GRAPH_CLIENT_SECRET.',
  401: 'Check GRAPH_CLIENT_SECRET, which may have expired.',
};

/** Microsoft answered, with anything but success. The message is fit to show. */
export class Refusal extends Error {
  readonly status: number;
  /** How long it asked us to wait, if it did. */
  readonly waitMs: number | undefined;

  constructor({ statusCode = 0, headers }: http.IncomingMessage, body: unknown) {
    const said = refusalSchema.safeParse(body).data?.split(/\r?\n/)[0];
    super(`Microsoft answered ${statusCode}${said ? ` (${said})` : ''}.`);
    this.status = statusCode;
    const seconds = Number.parseFloat(headers['retry-after'] ?? '');
    this.waitMs = seconds >= 0 ? Math.ceil(seconds * 1000) : undefined;
  }
}

/** No answer came that could be understood. The message is fit to show. */
export class NoAnswer extends Error {
  readonly mayHaveArrived: boolean;

  constructor(message: string, mayHaveArrived = true) {
    super(message);
    this.mayHaveArrived = mayHaveArrived;
  }
}

/**
 * One try, which follows no redirect, since that would take a secret somewhere else.
 * `fetch` cannot say whether a request that failed had left, and that decides whether an email may be tried again.
 */
export async function askMicrosoft<Value>(
  address: string,
  call: Call,
  schema: z.ZodType<Value>,
): Promise<Value> {
  const url = new URL(address);
  const isTls = url.protocol === 'https:';
  const request = (isTls ? https : http).request(url, {
    method: call.body === undefined ? 'GET' : 'POST',
    // A kept connection that the other end had just closed would look like a lost answer.
    headers: { ...call.headers, connection: 'close' },
    timeout: call.timeoutMs,
    signal: call.signal,
  });
  let isConnected = false;
  request.on('socket', (socket) => {
    isConnected = !socket.connecting;
    socket.once(isTls ? 'secureConnect' : 'connect', () => (isConnected = true));
  });
  request.on('timeout', () => request.destroy(Object.assign(new Error('Silent'), { code: 'ETIMEDOUT' })));
  // A fault after the headers shows as a body that is cut short.
  request.on('error', () => {});

  const [response] = (await once(request.end(call.body), 'response').catch((error: unknown) => {
    const what = isConnected ? 'did not answer' : `could not be reached (${codeOf(error)})`;
    throw new NoAnswer(`${url.host} ${what}.`, isConnected);
  })) as [http.IncomingMessage];
  const body = await json(response).catch(() => undefined);
  if (Number(response.statusCode) >= 300) throw new Refusal(response, body);
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new NoAnswer('Microsoft sent an answer that was cut short or not understood.');
  return parsed.data;
}

/** Signs in to Microsoft Graph as the application itself. */
export async function graphToken(
  graph: GraphSettings,
  issuer: Issuer,
  patience: Patience,
): Promise<GraphToken> {
  const endpoint = String((await issuer.metadata()).token_endpoint);
  if (!isPrivateChannel(endpoint))
    throw new Problem('not-configured', 'The sign-in provider names no https token endpoint.');
  const form = new URLSearchParams({
    grant_type: 'client_credentials',
    client_id: graph.clientId,
    client_secret: graph.clientSecret,
    scope: `${graph.url}/.default`,
  });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const token = await askMicrosoft(endpoint, { ...patience, headers, body: String(form) }, tokenSchema);
  return { value: token.access_token, lifeMs: token.expires_in * 1000 };
}
