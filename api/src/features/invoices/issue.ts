import type { Invoice, Parties } from '@pilotlight/sync-protocol/records/invoice';
import { MOST_LINES } from '@pilotlight/sync-protocol/records/line';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { firmKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Write } from '../../store/write.ts';
import { bringDoorstep } from '../doorstep/commands.ts';
import { settleInvoice } from '../payments/ledger.ts';
import { checkDraft, requireAsShown } from './checks.ts';
import type { Shown } from './checks.ts';
import { storeLines } from './drafts.ts';
import { markUncharged } from './from-jobs.ts';
import { followInvoice } from './job-numbers.ts';
import { takeNumber } from './numbers.ts';
import { jobIdsIn, partiesOf } from './parties.ts';
import { readInvoice } from './read.ts';

/** An invoice within this many days of the work sets the tax point. After that, the work's last day does. */
const TAX_POINT_DAYS = 14;

function howToGiveBack({ lines, totalPence }: Invoice): string {
  return lines.some(({ depositLineId }) => depositLineId !== null)
    ? `Raise a credit note for ${formatPounds(-totalPence)} on its deposit invoice first.`
    : 'To give money back, raise a credit note on the invoice that charged it.';
}

function hindrances(draft: Invoice, { seller }: Parties, today: Day): string[] {
  const { lines, totalPence, dueDate } = draft;
  const lacking = [!seller.name && 'name', !seller.address && 'address'].filter(Boolean);
  return [
    lacking.length > 0 && `Add the firm's ${lacking.join(' and ')} in Settings.`,
    !draft.payerName && 'The account needs a name.',
    !draft.payerAddress && `${draft.payerName || 'It'} needs an address.`,
    lines.length === 0 && 'Add a line.',
    lines.length > MOST_LINES && `It has ${lines.length} lines, and may have ${MOST_LINES}.`,
    totalPence < 0 && `It comes to ${formatPounds(totalPence)}. ${howToGiveBack(draft)}`,
    dueDate !== null && dueDate < today && `Its due date, ${formatDay(dueDate)}, has passed.`,
    !draft.chargesVat &&
      draft.vatPence !== 0 &&
      'Its deposit was charged VAT, and the firm now has no VAT number. Credit the deposit first.',
  ].filter((each) => each !== false);
}

function taxPointOf({ taxPoint, jobs, isDeposit }: Invoice, today: Day): Day {
  const finished =
    jobs
      .map(({ date }) => date)
      .toSorted()
      .at(-1) ?? today;
  return taxPoint ?? (!isDeposit && addDays(finished, TAX_POINT_DAYS) < today ? finished : today);
}

/** Repeated, it changes nothing. */
export function issueInvoice(write: Write, id: number, shown: Shown = {}): void {
  requireAccess(write.actor, 'admin');
  const { db, today } = write;
  const row = invoiceKind.get(db, id);
  if (row.number !== null) return;
  const draft = readInvoice(write, id);
  requireAsShown(draft, shown, 'issue it again');

  const jobIds = jobIdsIn(row.lines);
  const parties = partiesOf(db, row, jobIds);
  const faults = hindrances(draft, parties, today);
  if (faults.length > 0)
    throw new Problem('not-ready', `This invoice cannot be issued yet. ${faults.join(' ')}`);
  checkDraft(db, row, draft.chargesVat);

  // A typed line keeps its id. A deposit's has only borrowed one.
  const lines = draft.lines.map((line) => ({
    ...line,
    id: line.depositLineId === null ? line.id : undefined,
    vatRate: draft.chargesVat ? (line.vatRate ?? 0) : null,
  }));
  storeLines(write, id, lines);
  const number = takeNumber(write, 'invoice');
  const dueDate = row.dueDate ?? addDays(today, firmKind.get(db, FIRM_ID).paymentTermsDays);
  const dates = { date: today, taxPoint: taxPointOf(draft, today), dueDate };
  // The history need not hold a second copy of the parties.
  invoiceKind.update(db, id, { parties });
  updateRow(write, invoiceKind, row, { number, ...dates, ...sumOf(lines) });
  settleInvoice(write, id);
  for (const jobId of row.isDeposit ? [] : jobIds) {
    markUncharged(write, jobId, null);
    followInvoice(write, jobId, number);
    bringDoorstep(write, jobId);
  }
}
