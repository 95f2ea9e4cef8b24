import { WAY_WORDS } from '@pilotlight/sync-protocol/rules/quotes';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';

/** Undefined for an entry that the usual wording covers. */
export function quoteDeed({ kind, action, subject, changes }: HistoryEntry): string | undefined {
  if (kind === 'no quote needed') {
    const work = `the further work on ${subject ?? 'a job sheet'}`;
    return action === 'created' ? `marked ${work} as not needed` : `put ${work} back, to be quoted for`;
  }
  const state = kind === 'quote' && action === 'changed' && changes.find(({ field }) => field === 'state');
  if (!state) return undefined;
  if (state.from === 'draft' || state.to !== 'sent') return `marked quote ${subject} as ${String(state.to)}`;
  return `undid the ${state.from === 'accepted' ? 'acceptance' : 'refusal'} of quote ${subject}`;
}

/** The headline gives the state, so it needs no line. */
export function quoteChanges(changes: HistoryEntry['changes']): HistoryEntry['changes'] {
  const inWords = (way: unknown): unknown => (WAY_WORDS as Record<string, string>)[String(way)] ?? way;
  return changes
    .filter(({ field }) => field !== 'state')
    .map(({ field, from, to }) =>
      field === 'acceptedHow' ? { field, from: inWords(from), to: inWords(to) } : { field, from, to },
    );
}
