import type { Clock } from '../../platform/clock.ts';
import type { Issuer } from '../../platform/issuer.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Carrier } from './carrier.ts';
import { graphSender } from './graph.ts';
import { smtpSender } from './smtp.ts';

const NOWHERE: Carrier = {
  route: 'demo',
  from: 'office@example.com',
  fromName: '',
  gapMs: 0,
  send: async () => ({ state: 'sent' }),
};

/** Null when email is off. The demo's people are invented, so it sends nothing whatever is set. */
export function carrierFor(
  { demo, mail }: Settings,
  { issuer, clock, timeoutMs = 60_000 }: { issuer: Issuer; clock: Clock; timeoutMs?: number },
): Carrier | null {
  if (demo) return NOWHERE;
  if (!mail) return null;
  const { by, ...sender } = mail;
  const { from } = mail;
  return 'smtp' in by
    ? { ...sender, route: 'smtp', ...smtpSender(by.smtp, { from, timeoutMs }) }
    : { ...sender, route: 'graph', ...graphSender(by.graph, { from, timeoutMs, issuer, clock }) };
}
