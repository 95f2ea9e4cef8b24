import { readSearch } from '@pilotlight/sync-protocol/rules/search';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { matchingCustomers, rankedCustomers, SURNAME_KEYS } from '../../store/customer-search.ts';
import { FORGOTTEN_CUSTOMERS } from '../../store/forgotten.ts';
import { folded, isAscii, unspacedText } from '../../store/sql-functions.ts';
import { customers } from '../../store/tables/customers.ts';
import { LANDLORD_COLUMNS } from './account-columns.ts';
import { exactWhenPagedColumn, numberColumn, storedColumns, textColumn } from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';
import { phoneColumn, postcodeColumn } from './contact-columns.ts';
import { searchIn } from './filter-values.ts';
import type { List } from './list-query.ts';

const { title, firstName, lastName } = customers;
const joinedName = sql`(${title} || ${firstName} || ${lastName})`;
const unspacedName = sql`iif(${isAscii(joinedName)}, replace(lower(${joinedName}), ' ', ''), unspaced_text(${joinedName}))`;

const inFullName = (typed: string): SQL => sql`instr(${unspacedName}, ${unspacedText(typed)})`;

export const fullNameColumn: ListColumn = {
  takes: 'Text within the full name, ignoring spaces',
  filter: inFullName,
  matchesText: true,
  sortKey: folded(sql`concat_ws(' ', nullif(${title}, ''), nullif(${firstName}, ''), ${lastName})`),
};

/** Selects the ids of the customers that a quick search finds. One with no words is no filter. */
export function customersFound(typed: string): SQL | undefined {
  const search = searchIn(typed);
  return search.words.length === 0 ? undefined : matchingCustomers(search);
}

function quickSearch(typed: string): SQL | undefined {
  const found = customersFound(typed);
  return found && sql`${customers.id} in (${found})`;
}

/** Those found only by running their names together earn no points. */
function andThoseNamed(matches: SQL, typed: string): SQL {
  const named = sql`select ${customers.id}, 0 from ${customers} where ${inFullName(typed)}`;
  return sql`select id, max(points) as points from (${matches} union all ${named}) group by id`;
}

export const CUSTOMER_LIST: List = {
  table: customers,
  leftOut: FORGOTTEN_CUSTOMERS,
  columns: {
    ...storedColumns(customers, CUSTOMER_LIST_FIELDS),
    title: exactWhenPagedColumn(title),
    firstName: exactWhenPagedColumn(firstName),
    lastName: { ...textColumn(lastName), indexedKeys: SURNAME_KEYS },
    name: fullNameColumn,
    'customer.name': fullNameColumn,
    phone: phoneColumn(customers.phone),
    ...LANDLORD_COLUMNS,
    postcode: postcodeColumn(customers.postcode),
    serviceCarePayDay: numberColumn(customers.serviceCarePayDay, { everything: [0, 31] }),
    serviceCarePayment: numberColumn(customers.serviceCarePaymentPence, {
      pence: true,
      everything: [0, 1e14],
    }),
  },
  searches: {
    quicksearch: {
      takes:
        "Words that must each occur in the name, phone, postcode, address or a serial number, or a document's number",
      filter: quickSearch,
      matchesText: true,
    },
    nameOrSearch: {
      takes: 'What quicksearch takes, or text within the full name, ignoring spaces',
      filter(typed) {
        const found = quickSearch(typed);
        return found && sql`(${found} or ${inFullName(typed)})`;
      },
      matchesText: true,
    },
    firstNameContains: textColumn(firstName),
  },
  ranking(filters) {
    const name = filters.nameOrSearch ? 'nameOrSearch' : 'quicksearch';
    const { [name]: typed = '', ...otherFilters } = filters;
    const search = readSearch(typed);
    if (search.words.length === 0) return undefined;
    const matches = rankedCustomers(search);
    return { matches: name === 'nameOrSearch' ? andThoseNamed(matches, typed) : matches, otherFilters };
  },
};
