import { and, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { SQLiteSyncDialect } from 'drizzle-orm/sqlite-core';
import { invalid } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import type { RecordTable } from '../../store/kinds.ts';
import { customers } from '../../store/tables/customers.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Slice } from '../paging.ts';
import type { ListColumn, ListContext } from './column-kinds.ts';
import { BadFilter } from './filter-values.ts';

export interface List {
  table: RecordTable;
  /** By their names in REST. Each can be a filter or `sortBy`. */
  columns: Record<string, ListColumn>;
  /** Selects the ids of the few rows that the list never has. Its columns' `indexedKeys` must lack them too. */
  leftOut?: SQL;
  /** Filters that are not columns. */
  searches?: Record<string, Pick<ListColumn, 'takes' | 'filter' | 'matchesText'>>;
  /** For `bestFirst`: selects the `id` and `points` of what its search matches, if the filters hold one. */
  ranking?(filters: ListQuery['filters']): { matches: SQL; otherFilters: ListQuery['filters'] } | undefined;
  /** For `bestFirst`, in a list with no ranking: the id of the one row that goes ahead of the sort. */
  bestMatch?(filters: ListQuery['filters']): number | undefined;
}

/** Which rows of a list are wanted, and in what order. */
export interface ListQuery extends ListContext {
  filters: Record<string, string | undefined>;
  sortBy?: string;
  sortDesc?: boolean;
  /** The best matches for the search come first, and the sort orders only their equals. */
  bestFirst?: boolean;
}

interface Selection {
  where?: SQL;
  /** Only these rows, by their points. */
  ranked?: SQL;
}

const dialect = new SQLiteSyncDialect({ casing: 'snake_case' });

/** A query's one column, without the array for each row that Drizzle would make. */
function numbersFrom(db: Db, query: SQL): number[] {
  const { sql: text, params } = dialect.sqlToQuery(query);
  return db.$client.prepare<unknown[], number>(text).pluck().all(params);
}

function whereClause(list: List, query: ListQuery): SQL | undefined {
  const errors: Record<string, string> = {};
  const conditions = Object.entries({ ...list.searches, ...list.columns }).map(([name, column]) => {
    const typed = query.filters[name];
    try {
      return typed ? column.filter(typed, query) : undefined;
    } catch (error) {
      if (!(error instanceof BadFilter)) throw error;
      errors[name] = error.message;
      return undefined;
    }
  });
  if (Object.keys(errors).length > 0) throw invalid(errors);
  const condition = and(...conditions);
  return condition && sql`where ${condition}`;
}

function withinList({ table, leftOut }: List, where: SQL | undefined): SQL | undefined {
  if (!leftOut) return where;
  return sql`${where ? sql`${where} and` : sql`where`} ${table.id} not in (${leftOut})`;
}

function selectionOf(list: List, query: ListQuery): Selection {
  // Built even when it is set aside, since building it is what refuses a bad search.
  const where = whereClause(list, query);
  const ranking = query.bestFirst ? list.ranking?.(query.filters) : undefined;
  if (!ranking) return { where };
  return { where: whereClause(list, { ...query, filters: ranking.otherFilters }), ranked: ranking.matches };
}

// CROSS JOIN fixes which table leads. To sort every job, walking the customers reads both tables in order.
function jobsWithCustomers(filtered: boolean): SQL {
  const tables = filtered ? [workReports, customers] : [customers, workReports];
  return sql`${sql.join(tables, sql` cross join `)} on ${customers.id} = ${workReports.customerId}`;
}

/** Only ids go through the sort: carrying whole rows through it grows faster than the table does. */
function sortedIds(db: Db, list: List, query: ListQuery & Selection & { slice?: Slice }): number[] {
  const { table } = list;
  const { sortBy = 'id', sortDesc = false, where, ranked, slice } = query;
  const { sortKey = table.id, reversed = false, sortsByCustomer, indexedKeys } = list.columns[sortBy] ?? {};
  const direction = sql.raw(sortDesc === reversed ? 'asc' : 'desc');
  const limit = slice && sql`limit ${slice.limit} offset ${slice.offset}`;
  if (indexedKeys && !where && !ranked)
    return numbersFrom(db, sql`${indexedKeys} order by sort_key ${direction} nulls last, id ${limit}`);

  const order =
    sortKey === table.id
      ? sql`${sortKey} ${direction}`
      : sql`${sortKey} ${direction} nulls last, ${table.id}`;
  const unranked = sortsByCustomer ? jobsWithCustomers(where !== undefined) : table;
  const source = ranked
    ? sql`(${ranked}) as ranked cross join ${table} on ${table.id} = ranked.id`
    : unranked;
  const bestId = query.bestFirst ? list.bestMatch?.(query.filters) : undefined;
  const best = ranked ? sql`ranked.points desc,` : bestId ? sql`${table.id} <> ${bestId},` : undefined;
  return numbersFrom(
    db,
    sql`select ${table.id} from ${source} ${withinList(list, where)} order by ${best} ${order} ${limit}`,
  );
}

export function countMatches(db: Db, list: List, query: ListQuery): number {
  const count = (rows: SQL): number => numbersFrom(db, sql`select count(*) from ${rows}`)[0] ?? 0;
  const where = whereClause(list, query);
  if (where) return count(sql`${list.table} ${withinList(list, where)}`);
  // A bare count reads no row.
  return count(sql`${list.table}`) - (list.leftOut ? count(sql`(${list.leftOut})`) : 0);
}

export function matchingIds(db: Db, list: List, query: ListQuery): number[] {
  return sortedIds(db, list, { ...query, ...selectionOf(list, query) });
}

/** Above this share of the table, trying the filter again is quicker than looking up each match. */
const SHARE_WORTH_KEEPING = 0.15;

/** Text is slow to match, so one pass serves both the total and the page. */
function matchText(db: Db, list: List, where: SQL): { where: SQL; total: number } {
  const { table } = list;
  const { ids, total } = db.get<{ ids: string; total: number }>(
    sql`select json_group_array(${table.id}) as ids, count(*) as total from ${table} ${withinList(list, where)}`,
  );
  const [rows = 0] = numbersFrom(db, sql`select count(*) from ${table}`);
  if (total > rows * SHARE_WORTH_KEEPING) return { where, total };
  return { where: sql`where ${table.id} in (select value from json_each(${ids}))`, total };
}

/** One slice of the matches, and how many there are in all. */
export function pageOfIds(db: Db, list: List, query: ListQuery, slice: Slice): [number[], number] {
  const { where, ranked } = selectionOf(list, query);
  const filters = Object.entries({ ...list.searches, ...list.columns });
  if (where && !ranked && filters.some(([name, { matchesText }]) => matchesText && query.filters[name])) {
    const matched = matchText(db, list, where);
    return [sortedIds(db, list, { ...query, where: matched.where, slice }), matched.total];
  }
  const ids = sortedIds(db, list, { ...query, where, ranked, slice });
  const reachedEnd = ids.length < slice.limit && (ids.length > 0 || slice.offset === 0);
  return [ids, reachedEnd ? slice.offset + ids.length : countMatches(db, list, query)];
}
