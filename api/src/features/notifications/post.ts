import type { RequestDetails } from 'web-push';
import type { Outcome } from '../queue/outcome.ts';
import { isPushService } from './push-hosts.ts';

/** `fetch`, or a test's way to its stand-in. */
export type PushTransport = (endpoint: string, init: RequestInit) => Promise<Response>;

/** The push service says that this subscription is no more. */
export const GONE: Outcome = { state: 'withdrawn' };

/** Faults that come before anything has been sent. */
const NOT_CONNECTED =
  /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(?:HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

function outcomeOf({ ok, status, headers }: Response): Outcome {
  if (ok) return { state: 'sent' };
  if (status === 404 || status === 410) return GONE;
  const reason = `The push service answered ${status}.`;
  if (status !== 429 && status < 500) return { state: 'failed', reason };
  return { state: 'queued', reason, waitMs: Number(headers.get('retry-after')) * 1000 || undefined };
}

/** The error itself is dropped, since it can hold the subscription's address. */
function outcomeOfFault(error: unknown): Outcome {
  const { code = '' } = ((error as Error).cause ?? {}) as { code?: string };
  return NOT_CONNECTED.test(code)
    ? { state: 'queued', reason: 'The server could not reach the push service.' }
    : { state: 'unsure', reason: 'The push service did not answer.' };
}

export async function postPush(
  transport: PushTransport,
  { endpoint, method, headers, body }: RequestDetails,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!isPushService(endpoint)) return GONE;
  try {
    const init = { method, headers, body: body && new Uint8Array(body), signal };
    const response = await transport(endpoint, { ...init, redirect: 'manual' });
    response.body?.cancel().catch(() => {});
    return outcomeOf(response);
  } catch (error) {
    return outcomeOfFault(error);
  }
}
