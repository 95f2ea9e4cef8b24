import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { appliancesFor, SERVICED_TYPES } from '@pilotlight/sync-protocol/rules/covers';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KINDS, MONTHS_BETWEEN_CHECKS } from '@pilotlight/sync-protocol/rules/due';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { dueItemRest } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem, DueMonths } from '@pilotlight/sync-protocol/wire/due';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { accountKind, applianceKind } from '../../store/records.ts';
import { appliances } from '../../store/tables/appliances.ts';
import { customers } from '../../store/tables/customers.ts';
import { customersWithIds } from '../customers/queries.ts';
import { latestGoing, pastReminders } from '../messages/past-queries.ts';
import { shownState } from '../messages/queries.ts';
import type { Slice } from '../paging.ts';
import { comingWork, comingWorkOf } from './coming-work.ts';
import type { ComingWork } from './coming-work.ts';

export interface DueQuery {
  today: Day;
  from?: Day;
  to?: Day;
  kind?: DueKind;
  booked?: boolean;
  customerIds?: number[];
  accountId?: number;
}

const FEW_CUSTOMERS = 20;

export type DueKey = Pick<DueItem, 'customerId' | 'kind' | 'applianceId' | 'dueDate'>;

/** A year after the latest of these days, or after `dueFrom` once an appliance has one. */
function yearAfter(...days: SQLWrapper[]): SQL {
  const known = [...days, appliances.lastServiced, appliances.installDate].map(
    (day) => sql`ifnull(${day}, '')`,
  );
  const from = sql`ifnull(${appliances.dueFrom}, max(${sql.join(known, sql`, `)}))`;
  // Without `floor`, a year after 29 February would be 1 March.
  return sql`date(${from}, ${`+${MONTHS_BETWEEN_CHECKS} months`}, 'floor')`;
}

const DUE_DATES: Record<DueKind, SQLWrapper> = {
  'boiler-service': yearAfter(customers.lastService, customers.boilerInstallDate),
  'fire-service': yearAfter(customers.lastFireService),
  'gas-safety': customers.gasCheckDue,
};

/** A service has a row for each appliance of its type, or one for a home that has none on record. */
function subjectsOf(kind: DueKind): { tables: SQL; applianceId: SQLWrapper } {
  if (kind === 'gas-safety') return { tables: sql`${customers}`, applianceId: sql`null` };
  const tables = sql`${customers} left join ${appliances} on ${appliances.customerId} = ${customers.id}
    and ${appliances.type} = ${SERVICED_TYPES[kind]} and not ${appliances.removed}`;
  return { tables, applianceId: appliances.id };
}

/** Everyone's, if the query filters by them. */
function bookingsFor(db: Db, { today, booked }: DueQuery): ComingWork[] | undefined {
  return booked === undefined ? undefined : comingWork(db, today);
}

function dueRows(query: DueQuery, bookings: ComingWork[] = []): SQL {
  const { from = '', to = '9999-12-31', kind, booked, customerIds, accountId } = query;
  const selects = (kind ? [kind] : DUE_KINDS).map((each) => {
    const { tables, applianceId } = subjectsOf(each);
    const pairs = bookings.flatMap((work) =>
      work.kind === each ? [[work.customerId, work.applianceId ?? 0]] : [],
    );
    const isBooked = sql`(${customers.id}, ifnull(${applianceId}, 0))
      in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(pairs)}))`;
    const where = and(
      sql`+${customers.currentCustomer}`,
      customerIds && inArray(customers.id, customerIds),
      accountId === undefined ? undefined : eq(customers.accountId, accountId),
      sql`${DUE_DATES[each]} between ${from} and ${to}`,
      booked === undefined ? undefined : sql`iif(${isBooked}, 1, 0) = ${Number(booked)}`,
    );
    return sql`select ${customers.id} as customerId, ${each} as kind, ${applianceId} as applianceId,
      ${DUE_DATES[each]} as dueDate from ${tables} where ${where}`;
  });
  return sql.join(selects, sql` union all `);
}

function earliestFirst(db: Db, rows: SQL, slice?: Slice): DueKey[] {
  const limit = slice && sql`limit ${slice.limit} offset ${slice.offset}`;
  return db.all(sql`select * from (${rows}) order by dueDate, customerId, kind, applianceId ${limit}`);
}

export function dueKeys(db: Db, query: DueQuery): DueKey[] {
  return earliestFirst(db, dueRows(query, bookingsFor(db, query)));
}

/** Adds each customer's details and booking, leaving out any customer who has gone. */
export function dueItems(
  db: Db,
  { keys, today, coming }: { keys: DueKey[]; today: Day; coming?: ComingWork[] },
): DueItem[] {
  const ids = keys.map(({ customerId }) => customerId);
  const byId = new Map(customersWithIds(db, ids).map((customer) => [customer.id, customer]));
  const homes = Map.groupBy(applianceKind.of(db, ids), ({ customerId }) => customerId);
  const bookings = Map.groupBy(
    coming ??
      (byId.size > FEW_CUSTOMERS ? comingWork(db, today, byId) : comingWorkOf(db, today, [...byId.keys()])),
    ({ customerId }) => customerId,
  );
  const remindersOf = pastReminders(db, [...byId.keys()]);
  return keys.flatMap((key) => {
    const customer = byId.get(key.customerId);
    if (!customer) return [];
    const next = bookings
      .get(customer.id)
      ?.find(({ kind, applianceId }) => kind === key.kind && applianceId === key.applianceId);
    const alike = appliancesFor(key.kind, homes.get(customer.id) ?? []);
    const appliance = alike.find(({ id }) => id === key.applianceId);
    const reminded = latestGoing(remindersOf(key));
    return {
      ...customer,
      ...key,
      applianceName: appliance && alike.length > 1 ? applianceAndPlace(appliance) : '',
      serviceCare: customer.serviceCarePayFreq !== '' || customer.serviceCareLevel !== '',
      bookedJobId: next?.jobId ?? null,
      bookedFor: next?.day ?? null,
      noReminders:
        customer.noReminders || (accountKind.find(db, customer.accountId ?? 0)?.noReminders ?? false),
      remindedOn: reminded?.day ?? null,
      reminderState: reminded ? shownState(reminded) : null,
    };
  });
}

export function duePage(
  db: Db,
  { query, slice }: { query: DueQuery; slice: Slice },
): [Rest<DueItem>[], number] {
  const coming = bookingsFor(db, query);
  const rows = dueRows(query, coming);
  const items = dueItems(db, { keys: earliestFirst(db, rows, slice), today: query.today, coming });
  const { total } = db.get<{ total: number }>(sql`select count(*) as total from (${rows})`);
  return [items.map((item) => dueItemRest.write(item)), total];
}

export function dueByMonth(db: Db, today: Day): DueMonths {
  const firstOf = (months: number): Day => shiftDay(`${today.slice(0, 8)}01`, { months });
  const rows = db.all<{ month: string; kind: DueKind; total: number }>(
    sql`select iif(dueDate < ${today}, '', substr(dueDate, 1, 7)) as month, kind, count(*) as total
      from (${dueRows({ today })}) group by month, kind`,
  );
  const countsIn = (month: string): DueMonths['overdue'] => {
    const counts = { 'boiler-service': 0, 'fire-service': 0, 'gas-safety': 0 };
    for (const row of rows) if (row.month === month) counts[row.kind] = row.total;
    return counts;
  };
  return {
    overdue: countsIn(''),
    months: Array.from({ length: 12 }, (_, ahead) => ({
      from: ahead === 0 ? today : firstOf(ahead),
      to: addDays(firstOf(ahead + 1), -1),
      counts: countsIn(firstOf(ahead).slice(0, 7)),
    })),
  };
}
