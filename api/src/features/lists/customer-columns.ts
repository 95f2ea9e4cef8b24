import { searchWords } from '@pilotlight/sync-protocol/rules/folding';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { customersWithWords } from '../../store/customer-search.ts';
import { folded, isAscii, unspacedText } from '../../store/sql-functions.ts';
import { customers } from '../../store/tables/customers.ts';
import { exactWhenPagedColumn, numberColumn, storedColumns, textColumn } from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';
import { BadFilter } from './filter-values.ts';
import type { List } from './list-query.ts';

const MOST_SEARCH_WORDS = 50;

const { title, firstName, lastName } = customers;
const joinedName = sql`(${title} || ${firstName} || ${lastName})`;
const unspacedName = sql`iif(${isAscii(joinedName)}, replace(lower(${joinedName}), ' ', ''), unspaced_text(${joinedName}))`;

export const fullNameColumn: ListColumn = {
  takes: 'Text within the full name, ignoring spaces',
  filter: (typed) => sql`instr(${unspacedName}, ${unspacedText(typed)})`,
  matchesText: true,
  sortKey: folded(sql`concat_ws(' ', nullif(${title}, ''), nullif(${firstName}, ''), ${lastName})`),
};

export function quickSearch(typed: string): SQL | undefined {
  const words = [...new Set(searchWords(typed))];
  if (words.length > MOST_SEARCH_WORDS) throw new BadFilter(`Must be at most ${MOST_SEARCH_WORDS} words`);
  return words.length === 0 ? undefined : sql`${customers.id} in (${customersWithWords(words)})`;
}

export const CUSTOMER_LIST: List = {
  table: customers,
  columns: {
    ...storedColumns(customers, CUSTOMER_LIST_FIELDS),
    title: exactWhenPagedColumn(title),
    firstName: exactWhenPagedColumn(firstName),
    name: fullNameColumn,
    'customer.name': fullNameColumn,
    serviceCarePayDay: numberColumn(customers.serviceCarePayDay, { everything: [0, 31] }),
    serviceCarePayment: numberColumn(customers.serviceCarePaymentPence, {
      pence: true,
      everything: [0, 1e14],
    }),
  },
  searches: {
    quicksearch: {
      takes: 'Words that must each occur in the name, phone, postcode, address or boiler serial number',
      filter: quickSearch,
      matchesText: true,
    },
    firstNameContains: textColumn(firstName),
  },
};
