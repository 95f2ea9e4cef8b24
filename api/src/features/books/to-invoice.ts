import type { UnchargedReason } from '@pilotlight/sync-protocol/records/invoice';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { accountName, asAccount } from '@pilotlight/sync-protocol/rules/landlord';
import { jobToInvoiceRest } from '@pilotlight/sync-protocol/wire/follow-up';
import type { JobToInvoice } from '@pilotlight/sync-protocol/wire/follow-up';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { customerKind, firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { unchargedJobs } from '../../store/tables/invoices.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { IS_WAITING, paymentsToCome } from '../doorstep/queries.ts';
import { finalInvoices, invoicesOfJob } from '../invoices/job-invoices.ts';
import { partsPence } from '../invoices/job-lines.ts';
import { payerDetails } from '../invoices/parties.ts';
import { isIssued } from '../invoices/queries.ts';
import { reportRows } from '../lists/rows.ts';
import type { Slice } from '../paging.ts';
import { acceptedQuoteOf } from '../quotes/queries.ts';

/** Jobs with no cost are listed from this long before the firm's first invoice. */
const DAYS_BEFORE_FIRST = 14;
/** A firm that has issued nothing for this long invoices elsewhere. */
const DAYS_SINCE_LAST = 90;

export interface JobsAsked {
  today: Day;
  slice: Slice;
  customerId?: number;
  accountId?: number;
}

/** The day from which a job with no cost is listed. A firm that invoices elsewhere has none. */
function uncostedFrom(db: Db, today: Day): Day | undefined {
  const { first, last } = db.get<Record<'first' | 'last', Day | null>>(
    sql`select (select min(date) from invoices) as first, (select max(date) from invoices) as last`,
  );
  const invoicesHere = last
    ? addDays(last, DAYS_SINCE_LAST) >= today
    : firmKind.get(db, FIRM_ID).bankAccountNumber !== '';
  return invoicesHere ? addDays(first ?? today, -DAYS_BEFORE_FIRST) : undefined;
}

function isAskedFor({ customerId, accountId }: JobsAsked): SQL | undefined {
  return and(
    notForgotten(workReports.customerId),
    customerId === undefined ? undefined : eq(workReports.customerId, customerId),
    accountId === undefined
      ? undefined
      : sql`${workReports.customerId} in (select id from customers where account_id = ${accountId})`,
  );
}

/**
 * Selects each finished job with no invoice number that may need one, and none twice.
 * The conditions are written out, because SQLite cannot match a partial index to a bound value.
 */
function unnumberedJobs(db: Db, asked: JobsAsked): SQL {
  const from = uncostedFrom(db, asked.today);
  const isRecent = from && sql`imported_as_done = 0 and date_work_end >= ${from}`;
  const begun = sql`
    select work_report_id from invoices cross join invoice_lines on invoice_id = invoices.id where number is null
    union all select work_report_id from doorstep_payments where ${IS_WAITING}
    union all select work_report_id from quotes where state = 'accepted'`;
  const grounds = [
    sql`status = 'done' and cost_of_work_pence > 0`,
    ...(isRecent ? [sql`status = 'done' and cost_of_work_pence = 0 and ${isRecent}`] : []),
    // The plus keeps SQLite from starting with every finished job.
    sql`+status = 'done' and cost_of_work_pence = 0 and not (${isRecent ?? sql`false`}) and id in (${begun})`,
  ];
  const selects = grounds.map(
    (ground) => sql`
      select id, date_work_end from work_reports
      where ${ground} and invoice_number = '' and ${isAskedFor(asked)}
        and id not in (select work_report_id from uncharged_jobs)`,
  );
  return sql.join(selects, sql` union all `);
}

function replies(db: Db, ids: number[], reasons = new Map<number, UnchargedReason>()): Rest<JobToInvoice>[] {
  return reportRows(db, ids).map((job) => {
    const customer = customerKind.get(db, job.customerId);
    const draft = invoicesOfJob(db, job.id).find((invoice) => !isIssued(invoice) && !invoice.isDeposit);
    const quote = acceptedQuoteOf(db, job.id);
    return jobToInvoiceRest.write({
      ...customer,
      ...job,
      payerName: customer.accountId === null ? fullName(customer) : accountName(asAccount(customer)),
      ...(quote && { accountId: quote.accountId, payerName: payerDetails(db, quote).payerName }),
      quotedPence: quote?.totalPence ?? null,
      partsPence: partsPence(db, job.id),
      doorstepPence: paymentsToCome(db, job.id).reduce((sum, { amountPence }) => sum + amountPence, 0),
      invoiceId: draft?.id ?? null,
      noCharge: reasons.get(job.id) ?? null,
    });
  });
}

/** Newest first. */
export function toInvoicePage(db: Db, asked: JobsAsked): [Rest<JobToInvoice>[], number] {
  const { limit, offset } = asked.slice;
  const jobs = unnumberedJobs(db, asked);
  const { total, withLines } = db.get<{ total: number; withLines: string }>(sql`
    select count(*) as total,
      json_group_array(id) filter (where exists (select 1 from invoice_lines where work_report_id = jobs.id)) as withLines
    from (${jobs}) as jobs`);
  // Issuing writes its number on the job, but someone may have cleared that since.
  const invoiced = (JSON.parse(withLines) as number[]).filter((id) => finalInvoices(db, id).length > 0);
  const page = db.all<{ id: number }>(sql`
    select id, date_work_end from (${jobs}) where id not in (select value from json_each(${JSON.stringify(invoiced)}))
    order by date_work_end desc, id desc limit ${limit} offset ${offset}`);
  const ids = page.map(({ id }) => id);
  return [replies(db, ids), total - invoiced.length];
}

/** Those marked last come first, since they are the likeliest to be undone. */
export function notChargedPage(db: Db, asked: JobsAsked): [Rest<JobToInvoice>[], number] {
  const { id, workReportId, reason } = unchargedJobs;
  const isListed = and(eq(workReports.id, workReportId), isAskedFor(asked));
  const marks = db
    .select({ workReportId, reason })
    .from(unchargedJobs)
    .crossJoin(workReports)
    .where(isListed)
    .orderBy(desc(id))
    .limit(asked.slice.limit)
    .offset(asked.slice.offset)
    .all();
  const counted = db
    .select({ total: count() })
    .from(unchargedJobs)
    .crossJoin(workReports)
    .where(isListed)
    .get();
  const reasons = new Map(marks.map((mark) => [mark.workReportId, mark.reason]));
  return [replies(db, [...reasons.keys()], reasons), counted?.total ?? 0];
}
