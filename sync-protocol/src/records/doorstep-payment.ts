import * as z from 'zod';
import { addDays, formatDay } from '../rules/days.ts';
import type { Day } from '../rules/days.ts';
import { formatPounds } from '../rules/money.ts';
import { field } from './described.ts';
import { choice, day, flag, identity, pence, rowId } from './fields.ts';

export const DOORSTEP_METHODS = ['cash', 'card', 'transfer'] as const;

/** Money that an engineer took on a job. It holds no words, and says nothing of any invoice. */
export const doorstepPaymentSchema = z.object({
  ...identity,
  workReportId: rowId,
  /** Who took it. */
  authorId: rowId,
  amountPence: field(pence, 'Amount'),
  method: choice(DOORSTEP_METHODS),
  takenOn: day,
  /** A mistake is marked, and never erased. */
  reversed: flag,
});

export type DoorstepPayment = z.infer<typeof doorstepPaymentSchema>;
export type MoneyTaken = Pick<DoorstepPayment, 'amountPence' | 'method' | 'takenOn'>;

const HOW = { cash: 'in cash', card: 'by card', transfer: 'by bank transfer' };

/** "£85.50 in cash". */
export function amountAndMethod({ amountPence, method }: MoneyTaken): string {
  return `${formatPounds(amountPence)} ${HOW[method]}`;
}

/** "£85.50 in cash on 01/07/2026". */
export function moneyTakenLabel(taken: MoneyTaken): string {
  return `${amountAndMethod(taken)} on ${formatDay(taken.takenOn)}`;
}

export function totalTakenPence(payments: MoneyTaken[]): number {
  return payments.reduce((sum, { amountPence }) => sum + amountPence, 0);
}

/** A day still to come, or long past, is a slip or a wrong clock. */
export function isRecent(takenOn: Day, today: Day): boolean {
  return takenOn <= today && takenOn >= addDays(today, -365);
}

export function stands({ reversed }: Pick<DoorstepPayment, 'reversed'>): boolean {
  return !reversed;
}
