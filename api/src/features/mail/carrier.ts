import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { Settings } from '../../platform/settings.ts';
import type { Outcome } from '../queue/outcome.ts';
import { smtpCarrier } from './smtp.ts';

export interface Email {
  to: string[];
  /** The whole message, as `composeEmail` makes it. */
  mime: Buffer;
}

/** A way for email to leave. */
export interface Carrier {
  route: Exclude<SendingStatus['route'], 'off'>;
  from: string;
  /** The least time from one email to the next. */
  gapMs: number;
  send(email: Email, signal: AbortSignal): Promise<Outcome>;
}

const NOWHERE: Carrier = {
  route: 'demo',
  from: 'office@example.com',
  gapMs: 0,
  send: async () => ({ state: 'sent' }),
};

/** Null when email is off. The demo's people are invented, so it sends nothing whatever is set. */
export function carrierFor({ demo, mail }: Settings, timeoutMs = 60_000): Carrier | null {
  if (demo) return NOWHERE;
  return mail && smtpCarrier(mail, timeoutMs);
}
