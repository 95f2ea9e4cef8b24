import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { quoteSchema } from '@pilotlight/sync-protocol/records/quote';
import type { Quote, QuoteTerms } from '@pilotlight/sync-protocol/records/quote';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { cancellationWords } from '@pilotlight/sync-protocol/rules/cancellation-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Db } from '../../store/database.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { firmKind, visitKind, workReportKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Reader } from '../../store/write.ts';
import { invoicesOfJob } from '../invoices/job-invoices.ts';
import { partiesOf } from '../invoices/parties.ts';
import { priced, revisionOf } from './queries.ts';
import type { QuoteRow } from './queries.ts';

type AsOf = Pick<Reader, 'db' | 'today'>;

/** A draft follows the settings and its payer's address until it is sent. */
export function termsOf({ db, today }: AsOf, row: QuoteRow): QuoteTerms {
  if (row.terms) return row.terms;
  const firm = firmKind.get(db, FIRM_ID);
  const { seller, payerName, payerAddress, property } = partiesOf(db, row, []);
  return {
    seller,
    payerName,
    payerAddress,
    property,
    validUntil: row.validUntil ?? addDays(today, firm.quoteValidDays),
    ...cancellationWords(firm),
  };
}

function firstDayOf(db: Db, job: WorkReport): Day {
  const going = visitKind.of(db, [job.id]).filter(({ status }) => status !== 'cancelled');
  return going.map(({ dateStart }) => dateStart).toSorted()[0] ?? job.dateWorkCarriedOut;
}

export function readQuote(asOf: AsOf, id: number): Quote {
  const { db, today } = asOf;
  const row = quoteKind.get(db, id);
  const terms = termsOf(asOf, row);
  const { payerName, payerAddress, property } = terms;
  const pricing = priced(row, terms);
  const job = workReportKind.find(db, row.workReportId ?? 0);
  return pickFields(quoteSchema, {
    ...row,
    ...pricing,
    ...sumOf(pricing.lines),
    payerName,
    payerAddress,
    property,
    status: row.state === 'sent' && (row.validUntil ?? today) < today ? 'expired' : row.state,
    jobDate: job ? firstDayOf(db, job) : null,
    invoices: job ? invoicesOfJob(db, job.id) : [],
    revisesNumber: quoteKind.find(db, row.revisesId ?? 0)?.number ?? null,
    revisionId: revisionOf(db, id)?.id ?? null,
  });
}
