import type { Message, MessageState } from '@pilotlight/sync-protocol/records/message';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { Preview, SendingStatus } from '@pilotlight/sync-protocol/wire/messages';

export const DEMO_NOTE = 'Nothing leaves the demo. Its emails are only shown in the app.';

const EARLIER: Partial<Record<MessageState, (to: string, when: string) => string>> = {
  sent: (to, when) => `Already emailed to ${to}, on ${when}.`,
  unsure: (to, when) => `An email of ${when} to ${to} may already have gone.`,
  queued: (to, when) => `An email of ${when} to ${to} is already waiting to send.`,
  held: (to, when) => `An email of ${when} to ${to} is being held.`,
};

export function earlierInWords({ earlier }: Pick<Preview, 'earlier'>): string[] {
  return earlier.flatMap(
    ({ state, to, queuedAt }) => EARLIER[state]?.(to, formatMoment(queuedAt, 'dd/MM/yyyy at HH:mm')) ?? [],
  );
}

/** What to say once Send has been answered, which is before anything has gone. */
export function queuedInWords(
  messages: Pick<Message, 'state' | 'to'>[],
  route: SendingStatus['route'],
): string {
  const [first] = messages;
  const what = `${messages.length > 1 ? `${messages.length} emails` : 'Email'} to ${first?.to}`;
  if (first?.state === 'held') return `${what} held, until the restore has been reviewed under Emails`;
  return `${what} queued${route === 'demo' ? '. Nothing leaves the demo' : ''}`;
}
