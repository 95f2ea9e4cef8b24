import { bareCodeOf } from '@pilotlight/sync-protocol/rules/folding';
import { numbersSought } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { and, or, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { folded } from '../../store/sql-functions.ts';
import { contains, textColumn } from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';

/** A cheap test that spares nearly every row a call to JavaScript: are these characters there, in this order? */
function hasInOrder(value: SQLWrapper, characters: string): SQL {
  return sql`${value} glob ${`*${characters.slice(-10).replace(/./g, '$&*')}`}`;
}

export function phoneColumn(value: SQLWrapper): ListColumn {
  const holds = (number: string): SQL =>
    sql`(${hasInOrder(value, number.replace(/^0+/, ''))} and instr(phone_numbers(${value}), ${number}))`;
  return {
    ...textColumn(value),
    takes: 'All or part of a number, however it is grouped or prefixed, or other text that it contains',
    filter: (typed) =>
      or(contains(folded(value), typed), and(...numbersSought(typed).slice(0, 10).map(holds))),
  };
}

export function postcodeColumn(value: SQLWrapper): ListColumn {
  // A UK postcode is stored in capitals with one space, which SQLite can take out by itself.
  const bare = sql`iif(${value} glob '*[^A-Z0-9 ]*', bare_code(${value}), replace(lower(${value}), ' ', ''))`;
  return {
    ...textColumn(value),
    takes: 'Text that it contains, ignoring spaces and hyphens',
    filter(typed) {
      const code = bareCodeOf(typed);
      return code ? sql`instr(${bare}, ${code})` : contains(folded(value), typed);
    },
  };
}
