import { isCancelled } from '@pilotlight/sync-protocol/rules/credit';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobBillingRest, jobToPriceRest } from '@pilotlight/sync-protocol/wire/job-billing';
import type {
  JobBilling,
  JobsInvoiceSummary,
  JobToPrice,
  Quoted,
} from '@pilotlight/sync-protocol/wire/job-billing';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';
import { paymentsToCome } from '../doorstep/queries.ts';
import { acceptedQuoteOf, priced } from '../quotes/queries.ts';
import { jobTimeOnSite } from '../work-reports/time-on-site.ts';
import { partsPence } from './job-lines.ts';
import { engineersWords } from './job-words.ts';
import { jobIdsIn } from './parties.ts';
import { storedLines, unchargedMark } from './queries.ts';
import { readInvoice } from './read.ts';

interface Asked {
  id: number;
  today: Day;
}

/** Oldest first, with those that have been cancelled. */
function summariesOn(db: Db, { id: workReportId, today }: Asked, only?: SQL): JobsInvoiceSummary[] {
  const naming = db
    .selectDistinct({ id: invoices.id })
    .from(invoiceLines)
    .innerJoin(invoices, eq(invoices.id, invoiceLines.invoiceId))
    .where(and(eq(invoiceLines.workReportId, workReportId), only))
    .orderBy(invoices.id);
  return naming.all().map(({ id }) => {
    const invoice = readInvoice({ db, today }, id);
    const own = invoice.lines.filter((line) => line.workReportId === workReportId);
    return { ...invoice, otherJobs: invoice.jobs.length - 1, stands: !isCancelled(own, invoice) };
  });
}

function quoted(db: Db, workReportId: number): Quoted[] {
  const quote = acceptedQuoteOf(db, workReportId);
  return quote ? [{ ...quote, ...priced(quote, quote.terms) }] : [];
}

export function jobBilling(db: Db, job: Asked): Rest<JobBilling> {
  const ours = summariesOn(db, job);
  const typed = workReportKind.get(db, job.id).invoiceNumber.split(', ');
  const invoicedElsewhere = typed.filter((each) => !ours.some(({ number }) => number === each)).join(', ');
  return jobBillingRest.write({
    invoices: ours,
    invoicedElsewhere,
    uncharged: unchargedMark(db, job.id)?.reason ?? null,
  });
}

export function jobsToPrice(db: Db, { id: invoiceId, today }: Asked): Rest<JobToPrice>[] {
  return jobIdsIn(storedLines(db, invoiceId)).map((id) =>
    jobToPriceRest.write({
      ...customerKind.get(db, workReportKind.get(db, id).customerId),
      ...jobTimeOnSite(db, id),
      workReportId: id,
      costOfWorkPence: workReportKind.get(db, id).costOfWorkPence,
      partsPence: partsPence(db, id),
      engineersWords: engineersWords(db, id),
      waiting: paymentsToCome(db, id),
      quotes: quoted(db, id),
      deposits: summariesOn(db, { id, today }, eq(invoices.isDeposit, true)).filter(
        (deposit) => deposit.stands && deposit.id !== invoiceId,
      ),
      uncharged: unchargedMark(db, id)?.reason ?? null,
    }),
  );
}
