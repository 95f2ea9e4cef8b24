import { randomUUID } from 'node:crypto';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import type { TestResult } from '@pilotlight/sync-protocol/wire/test-email';
import type { Actor } from '../../platform/access.ts';
import { writeIfAble } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { sellerOf } from '../invoices/parties.ts';
import type { Carrier } from '../mail/carrier.ts';
import { composeEmail } from '../mail/compose.ts';
import { storePause } from '../queue/commands.ts';
import type { Services } from '../services.ts';
import { EMAIL } from './queries.ts';
import { emailIsOff, typedAddresses } from './queueing.ts';

/** An admin is waiting for the answer. */
const LONGEST_WAIT_MS = 20_000;

/** Whatever held the queue up has been mended, so only the provider's pace is left. */
function endPause(write: Write, { gapMs }: Carrier): void {
  storePause(write, EMAIL, { until: write.now + gapMs, faults: 0, trouble: '' });
  write.touched.addUnit('office');
}

/** Nothing is stored, and it is never tried again. */
export async function sendTestEmail(
  { store, carrier }: Services,
  actor: Actor,
  typed: string,
): Promise<TestResult> {
  const to = typedAddresses(typed);
  if (!carrier) throw emailIsOff();
  if (carrier.route === 'demo')
    return {
      outcome: 'sent',
      detail: `This is the demo, so nothing is sent. A real firm's test would go to ${to}.`,
    };

  const email = await composeEmail({
    uid: randomUUID(),
    firm: sellerOf(store.db),
    from: carrier.from,
    fromName: carrier.fromName,
    to: emailAddresses(to),
    subject: 'A test from Pilotlight',
    text: `${actor.name} sent this from Settings, to test that email works.\n\nYour customers' emails will look like this one. Check the firm's details below.`,
    pdfs: [],
  });
  const { state, reason = '' } = await carrier.send(email, AbortSignal.timeout(LONGEST_WAIT_MS));
  if (state !== 'sent') return { outcome: state === 'unsure' ? 'unsure' : 'failed', detail: reason };
  writeIfAble(store, actor, (write) => endPause(write, carrier));
  const usual = `It is on its way to ${to}. If it does not arrive, look in Junk, and in ${carrier.from} for a bounce.`;
  return { outcome: 'sent', detail: reason || usual };
}
