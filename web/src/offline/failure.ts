import type { ProblemBody } from '@pilotlight/sync-protocol/wire/problem';

/**
 * - `unreachable`: no answer, or one that was not from our server.
 * - `sign-in`: there is no token that the server accepts for this user.
 * - `later`: the server can take nothing just now.
 * - `fault`: the server failed on this request, and may manage others.
 * - `refused`: asking again will not help until someone acts.
 */
export type FailureKind = 'unreachable' | 'sign-in' | 'later' | 'fault' | 'refused';

const WORDING: Record<FailureKind, string> = {
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  'sign-in': 'You need to sign in again.',
  later: 'The server is busy. Try again shortly.',
  fault: 'Something went wrong on the server. Try again.',
  refused: 'The server refused this.',
};

interface Answer {
  status?: number;
  problem?: ProblemBody;
  retryAfterMs?: number;
  /** Said in place of the usual words for its kind. */
  message?: string;
}

/** A request that did not get what it asked for. Its message is fit to show. */
export class Failure extends Error {
  readonly kind: FailureKind;
  readonly status: number | undefined;
  readonly problem: ProblemBody | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, { status, problem, retryAfterMs, message }: Answer = {}) {
    super(
      message ??
        problem?.detail ??
        (kind === 'refused' && status ? `${WORDING.refused} (${status})` : WORDING[kind]),
    );
    this.kind = kind;
    this.status = status;
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }
}

export function kindOfStatus(status: number): FailureKind {
  if (status === 401) return 'sign-in';
  // 511 is a Wi-Fi login page. 502 and 504 are a proxy with nothing behind it.
  if ([502, 504, 511].includes(status) || status < 400) return 'unreachable';
  if ([408, 429, 503, 507].includes(status)) return 'later';
  return status >= 500 ? 'fault' : 'refused';
}

export function isFailure(error: unknown, ...kinds: FailureKind[]): boolean {
  return error instanceof Failure && kinds.includes(error.kind);
}

/** A sentence for the screen, whatever was thrown. */
export function describeError(error: unknown): string {
  return error instanceof Failure ? error.message : `The app has a fault on this device (${String(error)}).`;
}

/** True when the failure says something about this request, and nothing about the next. */
export function isAboutRequest(error: unknown): error is Failure {
  return isFailure(error, 'fault', 'refused');
}
