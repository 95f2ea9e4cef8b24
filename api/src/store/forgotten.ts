import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import { blanksFor } from './anonymous.ts';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import type { Belonging, RecordKind, RecordTable, RowOf } from './kinds.ts';
import { visits } from './tables/visits.ts';
import { workReports } from './tables/work-reports.ts';
import type { Write } from './write.ts';

const FORGOTTEN_IDS = 'select id from customers where forgotten_on is not null';

export const FORGOTTEN_CUSTOMERS = sql.raw(FORGOTTEN_IDS);

export function notForgotten(customerId: SQLWrapper): SQL {
  return sql`${customerId} not in (${FORGOTTEN_CUSTOMERS})`;
}

export function notOnForgottenJob(workReportId: SQLWrapper): SQL {
  const jobs = `select id from work_reports where customer_id in (${FORGOTTEN_IDS})`;
  return sql`${workReportId} not in (${sql.raw(jobs)})`;
}

const lookUps = prepared(({ $client: client }) => ({
  customer: client.prepare(`${FORGOTTEN_IDS} and id = ?`).pluck(),
  job: client
    .prepare(`${FORGOTTEN_IDS} and id = (select customer_id from work_reports where id = ?)`)
    .pluck(),
}));

/** Whether this customer, or else this job's, has been forgotten. */
export function isForgotten(db: Db, { customerId, workReportId }: Belonging): boolean {
  if (customerId) return lookUps(db).customer.get(customerId) !== undefined;
  return Boolean(workReportId) && lookUps(db).job.get(workReportId) !== undefined;
}

export function refuseForgotten(db: Db, owner: Belonging): void {
  if (isForgotten(db, owner))
    throw new Problem(
      'forgotten',
      'This customer has been forgotten, so their record cannot be changed, added to or booked.',
    );
}

interface RowWrite<Row> {
  /** As it will be. */
  row: Row;
  /** Left out for a new row. */
  before?: Row;
}

type Fields = Record<string, unknown>;

/** A phone's late work may still make a job or a visit, as a record of what happened. */
function isBooking({ source }: Write, table: RecordTable, { row, before }: RowWrite<Fields>): boolean {
  if (source === 'sync') return false;
  if (table === visits) return !before || UNFINISHED.some((status) => status === row.status);
  return table === workReports && !before;
}

/** Every row passes through here, so no command can put anything but figures under a forgotten customer. */
export function guardForgotten<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  { row, before }: RowWrite<RowOf<Table>>,
): void {
  const { db } = write;
  const owner = kind.belongs(row);
  const isMoved = before !== undefined && before.customerId !== row.customerId;
  if (isMoved) refuseForgotten(db, kind.belongs(before));
  if (!isForgotten(db, owner)) return;
  const blanks = blanksFor(db, kind.table, row);
  const isFigures =
    blanks &&
    Object.entries(blanks).every(([name, blank]) => [blank, before?.[name]].includes(row[name] ?? blank));
  if (!isFigures || isMoved || isBooking(write, kind.table, { row, before })) refuseForgotten(db, owner);
}
