import * as z from 'zod';
import type { Clock } from '../../platform/clock.ts';
import type { GraphSettings } from '../../platform/graph-settings.ts';
import type { Issuer } from '../../platform/issuer.ts';
import { askMicrosoft, graphToken, NoAnswer, Refusal, SECRET_ADVICE } from '../../platform/microsoft.ts';
import { Problem } from '../../platform/problem.ts';
import type { Outcome } from '../queue/outcome.ts';
import { lostAnswer } from './carrier.ts';
import type { Carrier } from './carrier.ts';

const MOST_REQUEST_BYTES = 4 * 1024 * 1024;
const RENEW_EARLY_MS = 5 * 60_000;

const TOO_LARGE =
  'Microsoft 365 takes about 2 MB of attachments in an email. Download the PDF and send it yourself.';

/** Refusals that every email would meet. */
const SETUP_ADVICE: Record<number, string> = {
  401: 'Check that MAIL_FROM has a mailbox in this tenant, and check GRAPH_URL.',
  403: 'Give the application the role Application Mail.Send for the mailbox in MAIL_FROM.',
  404: 'MAIL_FROM must be the sign-in name of a mailbox in Exchange Online.',
};

/** Nothing has been handed over yet. */
export function tokenOutcome(error: unknown): Outcome {
  if (error instanceof Refusal) {
    const advice = SECRET_ADVICE[error.status];
    if (advice) return { state: 'failed', reason: `${error.message} ${advice}`, holdsAll: true };
    return { state: 'queued', reason: error.message, holdsAll: true, waitMs: error.waitMs };
  }
  if (!(error instanceof NoAnswer || error instanceof Problem)) throw error;
  return { state: 'queued', reason: error.message, holdsAll: true };
}

function sendOutcome(error: unknown): Outcome {
  if (error instanceof NoAnswer)
    return error.mayHaveArrived
      ? lostAnswer(error.message)
      : { state: 'queued', reason: error.message, holdsAll: true };
  if (!(error instanceof Refusal)) throw error;
  const { status, message, waitMs } = error;
  // A 504 is Graph losing Exchange's answer. Exchange may still send the email, once for each try.
  if (status === 504) return lostAnswer(message);
  if (status === 408 || status === 429 || status >= 500)
    return { state: 'queued', reason: message, holdsAll: true, waitMs };
  const setup = status < 400 ? 'A redirect is never followed. Check GRAPH_URL.' : SETUP_ADVICE[status];
  if (setup) return { state: 'failed', reason: `${message} ${setup}`, holdsAll: true };
  return { state: 'failed', reason: `${message} ${status === 413 ? TOO_LARGE : 'Check the address.'}` };
}

/** Sends from one mailbox, which keeps a copy in its Sent Items. */
export function graphSender(
  graph: GraphSettings,
  { from, issuer, clock, timeoutMs }: { from: string; issuer: Issuer; clock: Clock; timeoutMs: number },
): Pick<Carrier, 'send'> {
  const address = `${graph.url}/v1.0/users/${encodeURIComponent(from).replace('%40', '@')}/sendMail`;
  let kept: { token: string; renewAt: number } | undefined;

  async function post(body: string, signal: AbortSignal): Promise<Outcome> {
    const wasKept = kept !== undefined && clock() < kept.renewAt;
    try {
      if (!kept || !wasKept) {
        const { value, lifeMs } = await graphToken(graph, issuer, { timeoutMs, signal });
        kept = { token: value, renewAt: clock() + lifeMs - RENEW_EARLY_MS };
      }
    } catch (error) {
      return tokenOutcome(error);
    }
    const headers = { authorization: `Bearer ${kept.token}`, 'content-type': 'text/plain' };
    try {
      await askMicrosoft(address, { headers, body, timeoutMs, signal }, z.unknown());
      return { state: 'sent' };
    } catch (error) {
      // A token can be revoked early, and holds only the permissions that there were when it was made.
      if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
        kept = undefined;
        if (wasKept) return post(body, signal);
      }
      return sendOutcome(error);
    }
  }

  return {
    async send({ mime }, signal) {
      const body = mime.toString('base64');
      if (body.length <= MOST_REQUEST_BYTES) return post(body, signal);
      return { state: 'failed', reason: `This email is too large. ${TOO_LARGE}` };
    },
  };
}
