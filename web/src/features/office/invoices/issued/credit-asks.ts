import type { CreditAsk, Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { unpaidPence } from '../../../../ui/money/owing.ts';

export interface TypedCredit {
  how: 'whole' | 'quantity' | 'amountPence';
  /** Each by its line's id. */
  quantity: Record<number, number>;
  amountPence: Record<number, number>;
  reason: string;
}

/** Null while nothing has been chosen, because to the server an empty list means the whole invoice. */
export function asksOf(typed: TypedCredit): CreditAsk[] | null {
  const { how } = typed;
  if (how === 'whole') return [];
  const asks = Object.entries(typed[how]).flatMap(([id, much]) =>
    much > 0 ? { id: Number(id), [how]: much } : [],
  );
  return asks.length > 0 ? asks : null;
}

/** A write-off shrinks before the payer goes into credit. */
export function balanceAfter(
  invoice: Pick<Invoice, 'balancePence' | 'payments'>,
  creditPence: number,
): number {
  const [after, unpaid] = [invoice.balancePence - creditPence, unpaidPence(invoice) - creditPence];
  return after >= 0 ? after : Math.min(0, unpaid);
}
