import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { NUMBERS_KIND } from '@pilotlight/sync-protocol/wire/numbers';
import { isEqual } from 'es-toolkit';
import { lineInBrief } from '../../../ui/lines/line-wording.ts';
import type { GridLine } from '../../../ui/lines/lines.ts';
import type { WordedChange } from './wording.ts';

const changeTo = ({ changes }: HistoryEntry, name: string): unknown =>
  changes.find(({ field }) => field === name)?.to;

function invoiceDeed(entry: HistoryEntry): string {
  const { action, subject } = entry;
  const [number, total] = [changeTo(entry, 'number'), Number(changeTo(entry, 'total') ?? 0)];
  if (typeof number === 'string')
    return `issued invoice ${number} for ${formatPounds(Math.round(total * 100))}`;
  const verb = { created: 'started', changed: 'changed', deleted: 'discarded' }[action];
  return `${verb} ${subject ? `the draft of invoice ${subject}` : 'a draft invoice'}`;
}

function numbersDeed(entry: HistoryEntry): string {
  if (entry.source === 'system') return 'moved the next numbers on after a restore';
  return `${changeTo(entry, 'confirmed') ? 'confirmed' : 'changed'} the next numbers`;
}

/** Undefined for an entry that is not about money. `job` is what the reader calls its work report. */
export function moneyDeed(entry: HistoryEntry, job: string): string | undefined {
  const { kind, action, subject } = entry;
  if (kind === 'invoice') return invoiceDeed(entry);
  if (kind === NUMBERS_KIND) return numbersDeed(entry);
  if (kind === 'credit note') return `issued ${subject ? `credit note ${subject}` : 'a credit note'}`;
  if (kind === 'payment')
    return `${action === 'created' ? 'recorded' : 'reversed'} a ${subject ?? 'payment'}`;
  if (kind !== 'no charge') return undefined;
  return `${action === 'deleted' ? 'unmarked' : 'marked'} ${job} as ${subject ?? 'not charged for'}`;
}

const IN_HEADLINE: Record<string, string[]> = {
  payment: ['reversedOn'],
  'no charge': ['reason'],
  [NUMBERS_KIND]: ['confirmed'],
};

/** Whether the headline has said it already, or it is a working that nobody typed. */
export function goesWithoutSaying(entry: HistoryEntry, field: string): boolean {
  if (entry.kind !== 'invoice') return IN_HEADLINE[entry.kind]?.includes(field) ?? false;
  if (entry.action === 'deleted') return !['lines', 'notes'].includes(field);
  return changeTo(entry, 'number') !== undefined && field !== 'dueDate';
}

/** One for each line that differs, under its description. Lines that were only moved give none. */
export function lineChanges(before: GridLine[], after: GridLine[]): WordedChange[] {
  const unmatched = [...before];
  const take = (matches: (old: GridLine) => boolean): GridLine | undefined => {
    const at = unmatched.findIndex(matches);
    return at === -1 ? undefined : unmatched.splice(at, 1)[0];
  };
  const worded = (line: GridLine, from?: GridLine, to?: GridLine): WordedChange => ({
    label: line.description.replace(/\s+/g, ' '),
    from: from ? lineInBrief(from) : '',
    to: to ? lineInBrief(to) : 'removed',
  });
  const differing = after.filter((line) => !take((old) => isEqual(old, line)));
  return [
    ...differing.map((line) =>
      worded(
        line,
        take((old) => old.description === line.description),
        line,
      ),
    ),
    ...unmatched.map((line) => worded(line, line)),
  ];
}
