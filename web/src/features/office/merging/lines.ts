import type { Field } from '@pilotlight/sync-protocol/records/described';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { showValue } from '../../../ui/form/show-value.ts';

export interface Cell {
  /** Empty for a blank. */
  text: string;
  fate?: 'Overruled' | 'Copied' | 'Joined';
}

/** One field of the two records. */
export interface Line {
  label: string;
  kept: Cell;
  gone: Cell;
  /** The one that goes says something else. A blank there changes nothing, and is not marked. */
  differs: boolean;
  /** The value afterwards, where that is neither's: a deadline worked out from both sets of records, say. */
  becomes?: string;
}

/** A line for each field that either record has. */
export function linesOf<Row extends object>(outcome: MergeOutcome<Row>, fields: Field[]): Line[] {
  return fields.flatMap(({ name, label, kind }): Line[] => {
    const [kept = '', gone = '', merged = ''] = [outcome.kept, outcome.gone, outcome.merged].map((row) => {
      const value: unknown = Reflect.get(row, name);
      return value ? showValue(name, value) : '';
    });
    if (!kept && !gone && !merged) return [];
    const blank = kind === 'flag' ? 'No' : '';
    const isNew = merged !== kept && merged !== gone;
    const isJoined = isNew && kind === 'prose';
    const fateOf = (side: 'kept' | 'gone'): Cell['fate'] => {
      if (outcome.overruled.some((each) => each.field === name && each.side === side)) return 'Overruled';
      if (isJoined) return 'Joined';
      return side === 'gone' && gone && merged === gone && merged !== kept ? 'Copied' : undefined;
    };
    return [
      {
        label,
        kept: { text: kept || blank, fate: fateOf('kept') },
        gone: { text: gone || blank, fate: fateOf('gone') },
        differs: gone !== '' && kept !== gone,
        becomes: isNew && !isJoined ? merged || 'empty' : undefined,
      },
    ];
  });
}
