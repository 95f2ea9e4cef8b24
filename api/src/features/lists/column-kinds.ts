import type { Field } from '@pilotlight/sync-protocol/records/described';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import { and, getTableColumns, inArray, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper, Table } from 'drizzle-orm';
import { folded } from '../../store/sql-functions.ts';
import { readDay, readFlag, readNumber, readRange } from './filter-values.ts';

export interface ListContext {
  today: Day;
  paged: boolean;
}

/** How one column of a list is filtered and sorted. */
export interface ListColumn {
  /** What its filter takes, for the OpenAPI document. */
  takes: string;
  /** Gives nothing for a value that means "no filter", and throws `BadFilter` for one that it cannot read. */
  filter(typed: string, context: ListContext): SQL | undefined;
  /** No ordinary index serves its filter. */
  matchesText?: boolean;
  /** Null where the value is empty. */
  sortKey: SQLWrapper;
  /** Selects every row's `id` and `sort_key` from an index, which spares a list with no filter its sort. */
  indexedKeys?: SQL;
  /** The value grows as the key shrinks, as an age does with a date. */
  reversed?: boolean;
  /** The key reads the row's customer. */
  sortsByCustomer?: boolean;
}

export function within(value: SQLWrapper, [from, to]: unknown[]): SQL | undefined {
  if (from !== undefined && from === to) return sql`${value} = ${from}`;
  return and(
    from === undefined ? undefined : sql`${value} >= ${from}`,
    to === undefined ? undefined : sql`${value} <= ${to}`,
  );
}

/** Not LIKE, so `%` and `_` are ordinary characters. */
export function contains(foldedValue: SQLWrapper, typed: string): SQL {
  return sql`instr(${foldedValue}, ${foldText(typed)})`;
}

/** For text that SQL works out, and has already folded. */
export function foldedColumn(key: SQLWrapper): ListColumn {
  return {
    takes: 'Text that it contains',
    filter: (typed) => contains(key, typed),
    matchesText: true,
    sortKey: sql`nullif(${key}, '')`,
  };
}

export function textColumn(value: SQLWrapper): ListColumn {
  return foldedColumn(folded(value));
}

export function exactWhenPagedColumn(value: SQLWrapper): ListColumn {
  const key = folded(value);
  return {
    ...foldedColumn(key),
    takes: 'Text that it contains, or with pag=true that it equals',
    filter: (typed, { paged }) => (paged ? sql`${key} = ${foldText(typed)}` : contains(key, typed)),
  };
}

/** Text from a closed set. Working out the matching choices first lets SQLite use an index. */
export function choiceColumn(value: SQLWrapper, choices: readonly string[]): ListColumn {
  return {
    takes: `Part of ${choices.filter(Boolean).join(', ')}. Separate several with commas`,
    filter(typed) {
      const parts = typed.split(',').map((part) => foldText(part.trim()));
      const matches = (choice: string): boolean =>
        parts.some((part) => part && foldText(choice).includes(part));
      return inArray(value, choices.filter(matches));
    },
    sortKey: choices.includes('') ? sql`nullif(${value}, '')` : value,
  };
}

interface NumberOptions {
  /** Stored in hundredths. */
  pence?: boolean;
  /** The range that scripts send to mean "any", which must keep empty values too. */
  everything?: [number, number];
}

export function numberColumn(value: SQLWrapper, { pence, everything }: NumberOptions = {}): ListColumn {
  return {
    takes: `${pence ? 'Pounds' : 'A number'}, or a range aTOb`,
    filter(typed) {
      const range = readRange(typed, (end) => readNumber(end, pence ? 2 : 0));
      return everything?.every((end, index) => end === range[index]) ? undefined : within(value, range);
    },
    sortKey: value,
  };
}

export function dayColumn(value: SQLWrapper): ListColumn {
  return {
    takes: 'A date, or a range aTOb',
    filter: (typed) => within(value, readRange(typed, readDay)),
    sortKey: value,
  };
}

function flagColumn(value: SQLWrapper): ListColumn {
  return { takes: '1 or 0', filter: (typed) => sql`${value} = ${Number(readFlag(typed))}`, sortKey: value };
}

function columnFor({ kind, choices }: Field, value: SQLWrapper): ListColumn {
  if (kind === 'number' || kind === 'pence') return numberColumn(value, { pence: kind === 'pence' });
  if (kind === 'choice') return choiceColumn(value, choices);
  if (kind === 'day') return dayColumn(value);
  return kind === 'flag' ? flagColumn(value) : textColumn(value);
}

/** A column for each of the fields that the table stores, under its name in REST. */
export function storedColumns(table: Table, fields: Field[]): Record<string, ListColumn> {
  const stored = getTableColumns(table);
  return Object.fromEntries(
    fields.flatMap((field) => {
      const value = stored[field.name];
      return value ? [[restName(field.name), columnFor(field, value)]] : [];
    }),
  );
}
