import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { findAccounts } from '../accounts/search.ts';
import { contains, dayColumn, numberColumn, textColumn } from '../lists/column-kinds.ts';
import { customersFound } from '../lists/customer-columns.ts';
import { BadFilter, readId } from '../lists/filter-values.ts';
import type { List } from '../lists/list-query.ts';

const STATES = 'draft, unpaid, overdue or overpaid';

/** Of a row of `open_balances`. Undefined for a state that is not found there. */
export function isOpenAs(status: string | undefined, today: Day): SQL | undefined {
  const { balancePence, dueDate } = openBalances;
  if (status === 'unpaid') return sql`${balancePence} > 0`;
  if (status === 'overdue') return sql`${balancePence} > 0 and ${dueDate} < ${today}`;
  return status === 'overpaid' ? sql`${balancePence} < 0` : undefined;
}

function inState(status: string, today: Day): SQL {
  if (status === 'draft') return isNull(invoices.number);
  const isOpen = isOpenAs(status, today);
  if (!isOpen) throw new BadFilter(`Must be ${STATES}`);
  return sql`${invoices.id} in (select ${openBalances.invoiceId} from ${openBalances} where ${isOpen})`;
}

/** Selects the invoices for these customers' homes, with any account's that charges for one of their jobs. */
function forHomes(customerIds: SQL): SQL {
  return sql`select id from ${invoices} where ${invoices.customerId} in (${customerIds})
    union all
    select ${invoices.id} from ${workReports}
      cross join ${invoiceLines} on ${invoiceLines.workReportId} = ${workReports.id}
      cross join ${invoices} on ${invoices.id} = ${invoiceLines.invoiceId}
    where ${workReports.customerId} in (${customerIds}) and ${invoices.accountId} is not null`;
}

export const SEARCH_TAKES =
  "Part of an invoice's number, or words from its payer's or its property's details";

/** Selects the invoices that a search finds. People and homes go by today's details, which have an index. */
export function invoicesFound(db: Db, typed: string): SQL | undefined {
  const homes = customersFound(typed);
  if (!homes) return undefined;
  const accountIds = JSON.stringify(findAccounts(db, typed).map(({ id }) => id));
  return sql`select id from ${invoices} where ${contains(sql`lower(${invoices.number})`, typed)}
    union all
    select id from ${invoices} where ${invoices.accountId} in (select value from json_each(${accountIds}))
    union all ${forHomes(homes)}`;
}

const payerName = sql`coalesce(
  ${invoices.parties} ->> 'payerName',
  (select name from ${accounts} where ${accounts.id} = ${invoices.accountId}),
  (select concat_ws(' ', nullif(title, ''), nullif(first_name, ''), last_name)
    from ${customers} where ${customers.id} = ${invoices.customerId}))`;

const balance = sql`ifnull(
  (select ${openBalances.balancePence} from ${openBalances} where ${openBalances.invoiceId} = ${invoices.id}), 0)`;

/** A draft stores no amounts, so it counts as having none. */
const onceIssued = (pence: SQLWrapper): SQL => sql`iif(${invoices.number} is null, null, ${pence})`;

export function invoiceList(db: Db): List {
  const pence = { pence: true };
  return {
    table: invoices,
    columns: {
      id: numberColumn(invoices.id),
      number: {
        ...textColumn(sql`ifnull(${invoices.number}, '')`),
        // So that INV-10000 follows INV-9999.
        sortKey: sql`char(length(${invoices.number})) || lower(${invoices.number})`,
      },
      date: dayColumn(invoices.date),
      taxPoint: dayColumn(invoices.taxPoint),
      dueDate: dayColumn(invoices.dueDate),
      payerName: textColumn(payerName),
      net: numberColumn(onceIssued(invoices.netPence), pence),
      vat: numberColumn(onceIssued(invoices.vatPence), pence),
      total: numberColumn(onceIssued(invoices.totalPence), pence),
      balance: numberColumn(onceIssued(balance), pence),
    },
    searches: {
      status: {
        takes: `One of ${STATES}. Unpaid takes in overdue`,
        filter: (typed, { today }) => inState(typed, today),
      },
      customer_id: {
        takes: "A customer's id. It also finds an account's invoice that charges for one of their jobs",
        filter: (typed) => sql`${invoices.id} in (${forHomes(sql`${readId(typed)}`)})`,
      },
      account_id: { takes: "An account's id", filter: (typed) => eq(invoices.accountId, readId(typed)) },
      item_id: {
        takes: "A job's id",
        filter: (typed) =>
          sql`${invoices.id} in (select ${invoiceLines.invoiceId} from ${invoiceLines}
            where ${invoiceLines.workReportId} = ${readId(typed)})`,
      },
      billedTo: {
        takes: 'customer or account',
        filter(typed) {
          if (typed !== 'customer' && typed !== 'account') throw new BadFilter('Must be customer or account');
          return typed === 'customer' ? isNull(invoices.accountId) : isNotNull(invoices.accountId);
        },
      },
      quicksearch: {
        takes: SEARCH_TAKES,
        matchesText: true,
        filter(typed) {
          const found = invoicesFound(db, typed);
          return found && sql`${invoices.id} in (${found})`;
        },
      },
    },
  };
}
