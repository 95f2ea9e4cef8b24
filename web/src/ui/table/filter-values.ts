import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { readTypedPounds } from '../form/typed-values.ts';
import type { ColumnFilter } from './columns.tsx';

/** The two ends of `aTOb`. One value alone is both. */
export function rangeEnds(value: string): [string, string] {
  const [from = '', to = from] = value.split(/to/i);
  return [from, to];
}

export function rangeOf(from: string, to: string): string {
  return from || to ? `${from}TO${to}` : '';
}

/** Such a range matches nothing, and is always a slip. */
export function isBackwards(value: string, { kind }: ColumnFilter): boolean {
  const [from, to] = rangeEnds(value);
  if (!from || !to || kind === 'text' || kind === 'choice') return false;
  return kind === 'day' ? from > to : Number(from) > Number(to);
}

function rangeInWords(value: string, spell: (end: string) => string): string {
  const [from, to] = rangeEnds(value).map((end) => end && spell(end));
  if (from && to) return from === to ? from : `${from} to ${to}`;
  return from ? `from ${from}` : `up to ${to}`;
}

/** A filter's value as people would say it. It comes from the address, so it may be anything. */
export function filterInWords(value: string, filter?: ColumnFilter): string {
  switch (filter?.kind) {
    case 'day':
      return rangeInWords(value, (end) => formatDay(parseDay(end)) || end);
    case 'pounds':
      return rangeInWords(value, (end) => {
        const pence = readTypedPounds(end);
        return pence === undefined ? end : formatPounds(pence);
      });
    case 'id':
    case 'number':
      return rangeInWords(value, String);
    case 'choice': {
      const labels = new Map(filter.options);
      return value
        .split(',')
        .map((part) => labels.get(part) ?? part)
        .join(' or ');
    }
    default:
      return value;
  }
}
