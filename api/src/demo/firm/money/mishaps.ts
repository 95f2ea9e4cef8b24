import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { issueCreditNote } from '../../../features/invoices/credit-notes.ts';
import { markUncharged } from '../../../features/invoices/from-jobs.ts';
import { jobIdsIn } from '../../../features/invoices/parties.ts';
import { storedLines } from '../../../features/invoices/queries.ts';
import {
  recordPayment,
  recordRefund,
  reversePayment,
  writeOff,
} from '../../../features/payments/commands.ts';
import { balanceOf, paymentsOn } from '../../../features/payments/queries.ts';
import type { Write } from '../../../store/write.ts';
import { itemAt } from '../dice.ts';
import type { Agenda } from './agenda.ts';
import type { Issued } from './routine.ts';

type Step = (then: Write, invoice: Issued) => void;

/** What befalls an invoice that is not simply paid, by the days since its issue. */
export type Mishap = Record<number, Step>;

const pays =
  (pence: (totalPence: number) => number, note = ''): Step =>
  (then, { id, totalPence }) =>
    recordPayment(then, [id], { amountPence: pence(totalPence), method: 'transfer', note });

const paysInFull = pays((totalPence) => totalPence);

const paysTheRest: Step = (then, { id }) =>
  recordPayment(then, [id], { amountPence: balanceOf(then.db, id), method: 'card' });

const isRefunded: Step = (then, { id }) =>
  recordRefund(then, id, { amountPence: -balanceOf(then.db, id), method: 'transfer' });

const isReduced =
  (reason: string): Step =>
  (then, { id }) =>
    issueCreditNote(then, id, {
      reason,
      lines: [{ id: itemAt(storedLines(then.db, id), 0).id, amountPence: 2000 }],
    });

const isCancelled: Step = (then, { id }) => {
  issueCreditNote(then, id, { reason: 'The work was under our guarantee' });
  for (const jobId of jobIdsIn(storedLines(then.db, id))) markUncharged(then, jobId, 'no-charge');
};

const BOUNCED_CHEQUE: Mishap = {
  4: (then, { id, totalPence }) => recordPayment(then, [id], { amountPence: totalPence, method: 'cheque' }),
  11: (then, { id }) =>
    reversePayment(then, itemAt(paymentsOn(then.db, id), 0).id, 'The bank returned the cheque'),
};

const NEVER_PAID: Mishap = {};
const PART_PAID: Mishap = {
  12: pays((totalPence) => Math.round(totalPence / 2000) * 1000, 'Will pay the rest later'),
};

/** Each befalls the first householder's invoice from that many days ago. Between them, debt has every age. */
export const MISHAPS: { daysAgo: number; mishap: Mishap }[] = [
  {
    daysAgo: 310,
    mishap: { 190: (then, { id }) => writeOff(then, id, { note: 'Moved away, and left no address' }) },
  },
  { daysAgo: 260, mishap: { 3: isCancelled } },
  { daysAgo: 210, mishap: { 2: paysInFull, 9: paysInFull, 16: isRefunded } },
  { daysAgo: 170, mishap: { 1: paysInFull, 8: isReduced('Goodwill, for a late arrival'), 15: isRefunded } },
  { daysAgo: 140, mishap: NEVER_PAID },
  { daysAgo: 120, mishap: { ...PART_PAID, 40: paysTheRest } },
  { daysAgo: 100, mishap: PART_PAID },
  { daysAgo: 68, mishap: BOUNCED_CHEQUE },
  { daysAgo: 52, mishap: { 5: pays((totalPence) => totalPence + 1500) } },
  { daysAgo: 40, mishap: PART_PAID },
  { daysAgo: 28, mishap: { 3: isReduced('Agreed on the phone: the job was quicker than we said') } },
];

export function befall(agenda: Agenda, invoice: Issued, mishap: Mishap): void {
  for (const [days, step] of Object.entries(mishap))
    agenda.on(addDays(invoice.date, Number(days)), (then) => step(then, invoice));
}
