import type { InvoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { invoicesOfJob } from './job-invoices.ts';
import { jobIdsIn } from './parties.ts';
import { isIssued } from './queries.ts';

// What must be true of a draft when it is saved. Much can change while it waits, so issuing asks again.

type Draft = Pick<InvoiceFields, 'customerId' | 'accountId' | 'isDeposit' | 'invoiceAgain' | 'lines'> & {
  id?: number;
};

function requireOwnJob(db: Db, draft: Draft, workReportId: number): void {
  const home = customerKind.get(db, workReportKind.get(db, workReportId).customerId);
  refuseForgotten(db, { customerId: home.id });
  if (home.id === draft.customerId || (draft.accountId !== null && home.accountId === draft.accountId))
    return;
  const at = draft.lines.findIndex((line) => line.workReportId === workReportId);
  throw invalid({ [`lines.${at}.workReportId`]: `Job ${workReportId} is another customer's` });
}

function requireUninvoiced(db: Db, draft: Draft, workReportId: number): void {
  const others = invoicesOfJob(db, workReportId).filter(({ id, isDeposit }) => id !== draft.id && !isDeposit);
  const number = others.find(isIssued)?.number ?? workReportKind.get(db, workReportId).invoiceNumber;
  const refuse = (why: string): never => {
    throw new Problem('already-invoiced', `Job ${workReportId} ${why}.`, { item_id: workReportId });
  };
  if (draft.isDeposit)
    return number ? refuse(`is invoiced already (${number}), so cannot take a deposit`) : undefined;
  if (draft.invoiceAgain) return;
  if (number) refuse(`is invoiced already (${number})`);
  // The older of two drafts may go on, or each would hold up the other.
  if (others.some(({ id }) => id < (draft.id ?? Infinity))) refuse('is on another draft invoice');
}

export function requireRates(lines: { vatRate: number | null }[], chargesVat: boolean): void {
  const unrated = lines.flatMap(({ vatRate }, at) => (chargesVat && vatRate === null ? [at] : []));
  if (unrated.length > 0)
    throw invalid(Object.fromEntries(unrated.map((at) => [`lines.${at}.vatRate`, 'Needs a VAT rate'])));
}

/** VAT can be corrected for four years, and nobody gives longer than one to pay. Anything further is a mistyped year. */
const FURTHEST = { taxPointDays: 4 * 366, dueDays: 366 };

/** For the dates that a draft is being given. */
export function requireLikelyDates({ taxPoint, dueDate }: Partial<InvoiceFields>, today: Day): void {
  if (taxPoint && taxPoint > today) throw invalid({ taxPoint: 'Cannot be in the future' });
  if (taxPoint && taxPoint < addDays(today, -FURTHEST.taxPointDays))
    throw invalid({ taxPoint: 'Cannot be more than four years ago' });
  if (dueDate && dueDate < today) throw invalid({ dueDate: 'Cannot be in the past' });
  if (dueDate && dueDate > addDays(today, FURTHEST.dueDays))
    throw invalid({ dueDate: 'Cannot be more than a year ahead' });
}

export function checkDraft(db: Db, draft: Draft, chargesVat: boolean): void {
  requireRates(draft.lines, chargesVat);
  const loose = draft.lines.findIndex(({ workReportId }) => workReportId === null);
  if (draft.isDeposit && loose !== -1)
    throw invalid({ [`lines.${loose}.workReportId`]: 'A deposit must name the job that it will come off' });
  for (const workReportId of jobIdsIn(draft.lines)) {
    requireOwnJob(db, draft, workReportId);
    requireUninvoiced(db, draft, workReportId);
  }
}

/** What a person saw of a draft. */
export interface Shown {
  version?: number;
  totalPence?: number;
}

/** So that nobody freezes a draft that they have not seen. `step` is what they were doing. */
export function requireAsShown(draft: Required<Shown>, shown: Shown, step: string): void {
  const { version = draft.version, totalPence = draft.totalPence } = shown;
  if (version !== draft.version || totalPence !== draft.totalPence)
    throw new Problem('stale', `This draft has changed since you opened it. Check it, then ${step}.`);
}
