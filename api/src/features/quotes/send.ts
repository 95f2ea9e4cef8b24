import type { Quote, QuoteTerms } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { requireAsShown, requireRates } from '../invoices/checks.ts';
import type { Shown } from '../invoices/checks.ts';
import { takeNumber } from '../invoices/numbers.ts';
import { isSent } from './queries.ts';
import { readQuote, termsOf } from './read.ts';

function hindrances(draft: Quote, { seller, validUntil }: QuoteTerms, today: Day): string[] {
  const { totalPence, depositPence } = draft;
  return [
    !(seller.name && seller.address) && "Add the firm's name and address in Settings.",
    !draft.payerName && 'The account needs a name.',
    !draft.summary && 'Add a summary of the work.',
    draft.lines.length === 0 && 'Add a line.',
    totalPence < 0 && `It comes to ${formatPounds(totalPence)}.`,
    depositPence > Math.max(0, totalPence) &&
      `Its deposit, ${formatPounds(depositPence)}, is more than its total.`,
    validUntil < today && `Its last day, ${formatDay(validUntil)}, has passed.`,
  ].filter((each) => each !== false);
}

/** Gives the job that an undone acceptance left behind, which the revision takes over. */
function replace(write: Write, id: number): number | null {
  const old = quoteKind.get(write.db, id);
  if (old.state === 'accepted')
    throw new Problem(
      'quote-state',
      `This revises ${old.number}, which has since been accepted. Undo that acceptance, or discard this draft.`,
    );
  updateRow(write, quoteKind, old, { state: 'replaced', workReportId: null });
  return old.workReportId;
}

/** Numbers and freezes a draft. Repeated, it changes nothing. */
export function sendQuote(write: Write, id: number, shown: Shown = {}): void {
  requireAccess(write.actor, 'admin');
  const { db, today } = write;
  const row = quoteKind.get(db, id);
  if (isSent(row)) return;
  const draft = readQuote(write, id);
  requireAsShown(draft, shown, 'mark it as sent');
  const terms = termsOf(write, row);
  const faults = hindrances(draft, terms, today);
  if (faults.length > 0) throw new Problem('not-ready', `This quote cannot be sent yet. ${faults.join(' ')}`);
  requireRates(row.lines, draft.chargesVat);

  const workReportId = row.revisesId && replace(write, row.revisesId);
  const lines = draft.chargesVat ? row.lines : row.lines.map((line) => ({ ...line, vatRate: null }));
  // The history need not hold a second copy of these.
  quoteKind.update(db, id, { terms, lines, ...sumOf(draft.lines) });
  const sent = { number: takeNumber(write, 'quote'), sentOn: today, validUntil: terms.validUntil };
  updateRow(write, quoteKind, row, { ...sent, state: 'sent', workReportId });
}
