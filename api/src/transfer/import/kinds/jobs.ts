import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { WorkReport, WorkReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { bookingFaults, endAfterMove } from '@pilotlight/sync-protocol/rules/booking-dates';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { and, eq, sql } from 'drizzle-orm';
import { visitsOfJobs } from '../../../features/work-reports/queries.ts';
import { prepared } from '../../../store/database.ts';
import { customerKind, workReportKind } from '../../../store/records.ts';
import { workReports } from '../../../store/tables/work-reports.ts';
import { sameCode } from '../cells/text.ts';
import type { WithCompany } from './company.ts';
import { matchKey } from './customer-keys.ts';
import { changeFinder, claim, isEmpty, isOurExport, RowFault } from './importer.ts';
import type { Importer, Plan, Planning, Source } from './importer.ts';
import { applyJob, asComments, staffing, unsaid } from './job-changes.ts';
import type { JobStep } from './job-changes.ts';
import { EXPORTED_JOB_FIELDS, JOB_FIELDS } from './job-fields.ts';
import { crewFinder, ownerFinder } from './job-people.ts';

type Fields = Partial<WorkReportFields>;
type JobValues = Fields & WithCompany & { id?: number; engComments?: string };

interface JobRow {
  source: Source;
  customer: Customer;
  fields: Fields;
  engineer?: string;
  engComments?: string;
}

/** Well short of a year, after which the same work comes round again. */
const MOST_DAYS_MOVED = 60;

const changesTo = changeFinder(JOB_FIELDS);

const jobsOn = prepared((db) => {
  const day = sql.placeholder('day');
  const owned = eq(workReports.customerId, sql.placeholder('customerId'));
  return db
    .select()
    .from(workReports)
    .where(and(owned, sql`(${day} is null or ${workReports.dateWorkCarriedOut} = ${day})`))
    .orderBy(workReports.id)
    .prepare();
});

function sameWork(stored: WorkReport, { workCarriedOut, invoiceNumber }: Fields): boolean {
  if (invoiceNumber && stored.invoiceNumber) return sameCode(stored.invoiceNumber, invoiceNumber);
  return workCarriedOut !== undefined && matchKey(workCarriedOut) === matchKey(stored.workCarriedOut);
}

/** Two systems both start counting at 1, so even the same customer does not make it the same job. */
function isSameJob(stored: WorkReport, { customer, fields }: JobRow, hasOurColumns: boolean): boolean {
  if (stored.customerId !== customer.id) return false;
  const { dateWorkCarriedOut: start, dateWorkEnd: end = stored.dateWorkEnd, ...undated } = fields;
  const daysMoved = start
    ? daysBetween(stored.dateWorkCarriedOut, start)
    : daysBetween(stored.dateWorkEnd, end);
  if (daysMoved === 0) return true;
  // Our own columns come with our own ids, so a row that differs in its dates alone is a correction.
  if (hasOurColumns && isEmpty(changesTo(stored, undated))) return true;
  const hasInvoices = Boolean(fields.invoiceNumber && stored.invoiceNumber);
  return sameWork(stored, fields) && (hasInvoices || Math.abs(daysMoved) <= MOST_DAYS_MOVED);
}

function planner(planning: Planning): ReturnType<typeof jobImporter.planner> {
  const { db, staging, today, mapped } = planning;
  const findOwner = ownerFinder(planning);
  const findCrew = crewFinder(db);
  const hasOurColumns = isOurExport(EXPORTED_JOB_FIELDS, 'engComments', mapped);

  function datesFor({ fields }: JobRow, stored?: WorkReport): { start: string; end: string } | RowFault {
    const { dateWorkCarriedOut, dateWorkEnd } = fields;
    const undated = !mapped.has('dateWorkCarriedOut') && !mapped.has('dateWorkEnd');
    const start = dateWorkCarriedOut ?? stored?.dateWorkCarriedOut ?? dateWorkEnd ?? (undated ? today : null);
    if (!start)
      return new RowFault('dateWorkCarriedOut', 'Is required, or the job would be booked for today.');
    if (undated && !stored) planning.note('The file has no dates, so its new jobs are dated today.');
    const was = stored && { start: stored.dateWorkCarriedOut, end: stored.dateWorkEnd };
    const kept = was && (start === was.start ? was.end : endAfterMove(was, start));
    const end = dateWorkEnd ?? kept ?? start;
    const faults = start === was?.start && end === was.end ? undefined : bookingFaults({ start, end }, today);
    if (!faults) return { start, end };
    // A new job that has only an end starts on that day too.
    const field = faults.start && (dateWorkCarriedOut ?? stored) ? 'dateWorkCarriedOut' : 'dateWorkEnd';
    return new RowFault(field, `${faults.start ?? faults.end}.`);
  }

  function stepFor(job: JobRow, stored: WorkReport | undefined, id?: number): Plan<JobStep> {
    const isForgotten = job.customer.forgottenOn !== null;
    // As in the firm's own export, which lists the job's figures.
    if (isForgotten && stored?.customerId === job.customer.id) return null;
    if (isForgotten)
      return new RowFault('customerId', `Customer ${job.customer.id} has been forgotten. Delete this row.`);
    const dates = datesFor(job, stored);
    if (dates instanceof RowFault) return dates;
    const { source, customer, engineer: typed = '', engComments } = job;
    const isComing = dates.end >= today;
    const visits = stored && (typed || isComing) ? visitsOfJobs(db, [stored.id]) : [];
    const crew = typed ? findCrew(typed) : undefined;
    const hasLeaver = isComing && crew?.users.some(({ active }) => !active);
    const free =
      crew && hasLeaver ? { users: crew.users.filter(({ active }) => active), complete: false } : crew;
    const { engineer, ...staff } = free ? staffing(typed, free, stored && { job: stored, visits }) : {};
    if (isComing && visits.length === 0 && isEmpty(staff))
      planning.unassigned({
        row: source.row,
        date: dates.start,
        customer: fullName(customer),
        engineer: typed,
      });

    const all = {
      ...job.fields,
      customerId: customer.id,
      dateWorkCarriedOut: dates.start,
      dateWorkEnd: dates.end,
    };
    const fields = { ...(stored ? changesTo(stored, all) : all), ...(engineer && { engineer }) };
    const comment = stored && engComments ? unsaid(db, stored.id, engComments) : engComments;
    if (!stored) return { id, fields, ...staff, comment };
    if (isEmpty(fields) && isEmpty(staff) && !comment) return null;
    return { update: { id: stored.id, version: stored.version }, fields, ...staff, comment };
  }

  function withId(id: number, job: JobRow, values: JobValues): Plan<JobStep> {
    const stored = workReportKind.find(db, id);
    if (stored && !isSameJob(stored, job, hasOurColumns)) {
      const owner = fullName(customerKind.get(db, stored.customerId));
      return new RowFault(
        'id',
        `Id ${id} belongs to another job, for ${owner}. Clear the id to add this as a new job.`,
      );
    }
    const turn = claim(staging, `#${id}`, { ...job.source, values, field: 'id', what: 'id' });
    if (turn !== 'first') return turn === 'repeat' ? null : turn;
    return stepFor(job, stored, id);
  }

  /** Each stored job answers for one row, so two boilers serviced on one day stay two jobs. */
  function withoutId(job: JobRow, values: JobValues): Plan<JobStep> {
    const { fields } = job;
    const day = fields.dateWorkCarriedOut ?? fields.dateWorkEnd ?? null;
    if (!day && datesFor(job) instanceof RowFault) return datesFor(job) as RowFault;
    const candidates = jobsOn(db)
      .all({ customerId: job.customer.id, day })
      .filter(({ id }) => !staging.isClaimed(`#${id}`));
    const isAlike = (stored: WorkReport): boolean =>
      (fields.typeOfWork ?? stored.typeOfWork) === stored.typeOfWork && sameWork(stored, fields);
    const stored =
      candidates.find((each) => isEmpty(changesTo(each, fields))) ??
      (day ? candidates.find(isAlike) : undefined);
    if (stored) staging.claim(`#${stored.id}`, { ...job.source, values });
    return stepFor(job, stored);
  }

  return {
    plan(values, source) {
      const { id, customerId, title, firstName, lastName, company, isAtHome, address, postcode, ...own } =
        values;
      const { engineer, engComments, ...fields } = own;
      const customer = findOwner(customerId, {
        title,
        firstName,
        lastName,
        company,
        isAtHome,
        address,
        postcode,
      });
      if (customer instanceof RowFault) return customer;
      if (engComments && asComments(engComments).some(({ length }) => length > LIMITS.textLength))
        return new RowFault(
          'engComments',
          `Must be at most ${LIMITS.textLength.toLocaleString('en-GB')} characters.`,
        );
      const job = { source, customer, fields, engineer, engComments };
      return id === undefined ? withoutId(job, values) : withId(id, job, values);
    },
  };
}

export const jobImporter: Importer<JobValues, JobStep> = {
  fields: JOB_FIELDS,
  needs: [
    ['customerId', 'lastName', 'company'],
    ['dateWorkCarriedOut', 'dateWorkEnd', 'typeOfWork', 'workCarriedOut', 'id'],
  ],
  planner,
  apply: applyJob,
};
