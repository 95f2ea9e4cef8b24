import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { amountAndMethod } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { showsPayment } from '../../../data/doorstep-payments.ts';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { allOf } from '../../../ui/wording.ts';

export interface StaleSheet {
  sheet: IssuedDocument;
  why: string;
}

/**
 * A signed sheet never changes, so it can be overtaken by a payment or a reversal.
 * One from before the day of a payment is right to leave it out.
 */
export function staleSheets(job: HeldJob): StaleSheet[] {
  const payments = onJob(job, job.pack.doorstepPayments);
  const sheets = onJob(job, job.pack.documents)
    .filter(({ kind, replacedBy }) => kind === 'job-sheet' && !replacedBy)
    .toSorted((a, b) => a.date.localeCompare(b.date));
  const onNone = payments.filter((each) => !each.reversed && !sheets.some((one) => showsPayment(one, each)));
  return sheets.flatMap((sheet) => {
    const reversed = payments.filter((each) => each.reversed && showsPayment(sheet, each));
    const leftOut = sheet === sheets.at(-1) ? onNone.filter(({ takenOn }) => takenOn <= sheet.date) : [];
    const faults = [
      reversed.length > 0 && `still shows ${allOf(reversed.map(amountAndMethod))} as received`,
      leftOut.length > 0 && `does not show ${allOf(leftOut.map(amountAndMethod))}`,
    ].filter(Boolean);
    return faults.length > 0 ? { sheet, why: `Job sheet ${sheet.number} ${faults.join(', and ')}.` } : [];
  });
}
