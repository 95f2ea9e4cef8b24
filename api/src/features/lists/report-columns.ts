import { jobReferenceIn } from '@pilotlight/sync-protocol/rules/document-number';
import { jobNumberIn } from '@pilotlight/sync-protocol/rules/search';
import { REPORT_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { bareText, folded } from '../../store/sql-functions.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { customers } from '../../store/tables/customers.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import {
  contains,
  dayColumn,
  foldedColumn,
  numberColumn,
  storedColumns,
  textColumn,
  within,
} from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';
import { postcodeColumn } from './contact-columns.ts';
import { customersFound, fullNameColumn } from './customer-columns.ts';
import { readNumber, readRange } from './filter-values.ts';
import type { List } from './list-query.ts';

/** Filters the customers first, since there are far fewer of them than jobs. */
function ofCustomer(column: ListColumn): ListColumn {
  return {
    ...column,
    sortsByCustomer: true,
    filter(typed, context) {
      const condition = column.filter(typed, context);
      return (
        condition &&
        sql`${workReports.customerId} in (select ${customers.id} from ${customers} where ${condition})`
      );
    },
  };
}

const assigned = sql`${visits} join ${users} on ${users.id} = ${visits.userId}
  where ${visits.workReportId} = ${workReports.id}`;

/** `engineerLabel` in SQL. Only a job with several visits pays for putting their names in order. */
const engineerKey = sql`(
  select case count(*)
    when 0 then ${folded(workReports.engineer)}
    when 1 then ${folded(users.name)}
    else (
      select fold_text(group_concat(name, ', ' order by booked))
      from (select ${users.name} as name, min(${visits.id}) as booked from ${assigned} group by ${users.name})
    ) end
  from ${assigned})`;

const engineerColumn: ListColumn = {
  ...foldedColumn(engineerKey),
  // Text with no comma lies within one name, so there is no need to build every job's label.
  filter(typed) {
    if (typed.includes(',')) return contains(engineerKey, typed);
    const named = sql`select ${users.id} from ${users} where ${contains(folded(users.name), typed)}`;
    return sql`(${workReports.id} in (select ${visits.workReportId} from ${visits} where ${visits.userId} in (${named}))
      or ${contains(folded(workReports.engineer), typed)} and not exists (select 1 from ${assigned}))`;
  },
};

const installDate = dayColumn(workReports.boilerInstallDate);

const installDateColumn: ListColumn = {
  ...installDate,
  takes: `${installDate.takes}. Keeps Installs only`,
  filter(typed, context) {
    const condition = installDate.filter(typed, context);
    return condition && and(eq(workReports.typeOfWork, 'Install'), condition);
  },
};

const installAgeColumn: ListColumn = {
  takes: 'Whole years, such as "2 Years", a range of them aTOb, or other text that it contains',
  filter(typed, { today }) {
    const days = sql`julianday(${today}) - julianday(${workReports.boilerInstallDate})`;
    const years = /^(\d*to\d*$|\d+)\s*(?:y[a-z]*)?$/i.exec(typed)?.[1];
    const condition = years
      ? within(sql`install_age_years(${days})`, readRange(years, readNumber))
      : contains(sql`lower(install_age_label(${days}))`, typed);
    return condition && and(isNotNull(workReports.boilerInstallDate), condition);
  },
  matchesText: true,
  sortKey: workReports.boilerInstallDate,
  reversed: true,
};

/** The LIKE spares nearly every entry of the index a call to JavaScript. */
function jobsOrderedAs(typed: string): SQL {
  const { id, orderNumber } = workReports;
  const bare = bareText(typed);
  const inOrder = `%${bare.slice(-10).replace(/./g, '$&%')}`;
  return sql`select ${id} from ${workReports}
    where ${orderNumber} <> '' and ${orderNumber} like ${inOrder} and bare_text(${orderNumber}) = ${bare}`;
}

function quickSearch(typed: string): SQL | undefined {
  const [found, number, reference] = [customersFound(typed), jobNumberIn(typed), jobReferenceIn(typed)];
  const referenced = sql`select ${callOuts.workReportId} from ${callOuts} where ${callOuts.reference} = ${reference}`;
  return (
    found &&
    or(
      sql`${workReports.customerId} in (${found})`,
      number ? eq(workReports.id, number) : undefined,
      reference ? sql`${workReports.id} in (${referenced})` : undefined,
      sql`${workReports.id} in (${jobsOrderedAs(typed)})`,
    )
  );
}

export const REPORT_LIST: List = {
  table: workReports,
  columns: {
    ...storedColumns(workReports, REPORT_LIST_FIELDS),
    cusID: numberColumn(workReports.customerId),
    title: ofCustomer(textColumn(customers.title)),
    firstName: ofCustomer(textColumn(customers.firstName)),
    lastName: ofCustomer(textColumn(customers.lastName)),
    name: ofCustomer(fullNameColumn),
    'customer.name': ofCustomer(fullNameColumn),
    address: ofCustomer(textColumn(customers.address)),
    postcode: ofCustomer(postcodeColumn(customers.postcode)),
    boilerInstallDate: installDateColumn,
    timeSinceInstall: installAgeColumn,
    engineer: engineerColumn,
    covers: foldedColumn(sql`replace(trim(${workReports.covers}, '[]'), '"', '')`),
  },
  searches: {
    quicksearch: {
      takes:
        "A job's number, call-out reference or recent order number, or what the customers' quicksearch takes",
      filter: quickSearch,
      matchesText: true,
    },
  },
  // A short number is also in many phone numbers, among whose jobs the one that was meant would be lost.
  bestMatch({ quicksearch = '' }) {
    return jobNumberIn(quicksearch);
  },
};
