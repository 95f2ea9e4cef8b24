import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { Outcome } from '../queue/outcome.ts';

export interface Email {
  to: string[];
  /** The whole message, as `composeEmail` makes it. */
  mime: Buffer;
}

/** A way for email to leave. */
export interface Carrier {
  route: Exclude<SendingStatus['route'], 'off'>;
  from: string;
  /** Empty when the firm's name is to be used. */
  fromName: string;
  /** The least time from one email to the next. */
  gapMs: number;
  send(email: Email, signal: AbortSignal): Promise<Outcome>;
  /** Lets go of a connection that it has kept. */
  close?(): void;
}

/** It was handed over and no answer came. The pause keeps a whole batch from ending the same way. */
export function lostAnswer(what: string): Outcome {
  return {
    state: 'unsure',
    reason: `${what} It had been handed the email, so that may have gone.`,
    holdsAll: true,
  };
}
