import type { MessageKind, Wording } from '@pilotlight/sync-protocol/records/message';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { isEqual } from 'es-toolkit';

/** History says what people asked for. Whether an email then went is on the email itself. */
export function emailDeed({ kind, action, subject, changes }: HistoryEntry): string | undefined {
  if (kind !== 'email') return undefined;
  const email = subject ? `the email “${subject}”` : 'an email';
  if (action === 'created') return `queued ${email}`;
  const state = changes.find(({ field }) => field === 'state');
  if (!state) return `dismissed the warning about ${email}`;
  if (state.to === 'withdrawn') return `withdrew ${email}`;
  return state.from === 'held' ? `released ${email}` : `queued ${email} again`;
}

/** One line for each kind of email whose wording differs. */
export function wordingChanges(from: unknown, to: unknown): { label: string }[] {
  const own = (all: unknown, kind: string): Wording | undefined =>
    (all as (Wording & { kind: MessageKind })[] | null)?.find((each) => each.kind === kind);
  return Object.entries(USUAL_WORDING).flatMap(([kind, { title }]) =>
    isEqual(own(from, kind), own(to, kind)) ? [] : { label: `Wording: ${title}` },
  );
}
