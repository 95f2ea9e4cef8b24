import type { AcceptFields } from '@pilotlight/sync-protocol/records/quote';
import { isBookable } from '@pilotlight/sync-protocol/rules/booking-dates';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { usualJobDate, whyStillAccepted } from '@pilotlight/sync-protocol/rules/quotes';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { requireBookable } from '../dates.ts';
import { invoicesOfJob } from '../invoices/job-invoices.ts';
import { raiseDeposit } from './deposit.ts';
import { jobFor, withdrawJob } from './job.ts';
import { revisionOf, sentRow } from './queries.ts';
import type { SentRow } from './queries.ts';

const UNANSWERED = {
  acceptedBy: '',
  acceptedOn: null,
  acceptedHow: null,
  earlyStart: false,
  declinedOn: null,
  declineReason: '',
};

function answerable({ db, actor }: Write, id: number): SentRow {
  requireAccess(actor, 'admin');
  const row = sentRow(db, id);
  if (row.state !== 'replaced') return row;
  throw new Problem('quote-state', `${row.number} has been replaced by ${revisionOf(db, id)?.number}.`);
}

/** The firm may honour one that has expired or was declined. Repeated, it changes nothing. */
export function acceptQuote(write: Write, id: number, given: Partial<AcceptFields>): void {
  const row = answerable(write, id);
  if (row.state === 'accepted') return;
  const { today } = write;
  const acceptedOn = given.acceptedOn ?? today;
  if (acceptedOn > today) throw invalid({ acceptedOn: 'Cannot be in the future' });
  if (acceptedOn < row.sentOn)
    throw invalid({ acceptedOn: `Cannot be before the quote was sent, on ${formatDay(row.sentOn)}` });
  const acceptance = {
    acceptedOn,
    acceptedBy: required(given.acceptedBy || undefined, 'acceptedBy'),
    acceptedHow: required(given.acceptedHow ?? undefined, 'acceptedHow'),
    earlyStart: given.earlyStart ?? false,
  };
  const { jobDate = usualJobDate({ ...row, ...acceptance }, today), orderNumber } = given;
  requireBookable({ start: jobDate, end: jobDate }, today, { start: 'jobDate', end: 'jobDate' });
  const workReportId = jobFor(write, row, { dateWorkCarriedOut: jobDate, orderNumber });
  updateRow(write, quoteKind, row, { ...UNANSWERED, ...acceptance, state: 'accepted', workReportId });
  if (given.raiseDeposit) raiseDeposit(write, id);
}

/** The request often comes after the acceptance, once a day has been offered. */
export function setEarlyStart(write: Write, id: number, earlyStart: boolean): void {
  const row = answerable(write, id);
  if (row.state !== 'accepted') throw new Problem('quote-state', `${row.number} has not been accepted.`);
  updateRow(write, quoteKind, row, { earlyStart });
}

export function declineQuote(write: Write, id: number, declineReason = ''): void {
  const row = answerable(write, id);
  if (row.state === 'accepted')
    throw new Problem('quote-state', `${row.number} has been accepted. Undo that first.`);
  if (row.state === 'sent')
    updateRow(write, quoteKind, row, { state: 'declined', declinedOn: write.today, declineReason });
}

/** Takes back an acceptance or a refusal, so that the quote waits for an answer again. */
export function reopenQuote(write: Write, id: number): void {
  const row = answerable(write, id);
  const jobId = row.state === 'accepted' ? row.workReportId : null;
  const [invoice] = jobId ? invoicesOfJob(write.db, jobId) : [];
  if (invoice) throw new Problem('already-invoiced', whyStillAccepted(invoice));
  const reopened = updateRow(write, quoteKind, row, { ...UNANSWERED, state: 'sent' });
  if (jobId) withdrawJob(write, reopened, jobId);
}

/** The PDF stays as it was sent. */
export function extendQuote(write: Write, id: number, validUntil: Day): void {
  const row = answerable(write, id);
  if (row.state !== 'sent') throw new Problem('quote-state', `${row.number} has been ${row.state}.`);
  const earliest = row.terms.validUntil > write.today ? row.terms.validUntil : write.today;
  if (validUntil < earliest) throw invalid({ validUntil: `Cannot be before ${formatDay(earliest)}` });
  if (!isBookable(validUntil, write.today)) throw invalid({ validUntil: 'Is too far ahead' });
  updateRow(write, quoteKind, row, { validUntil });
}
