import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { sumBy } from 'es-toolkit';

/** The balance before any write-off, which gives way to a later payment or credit note. */
export function unpaidPence({ balancePence, payments }: Pick<Invoice, 'balancePence' | 'payments'>): number {
  const writeOffs = payments.filter(({ kind, reversedOn }) => kind === 'write-off' && !reversedOn);
  return balancePence + sumBy(writeOffs, ({ amountPence }) => amountPence);
}

export function balanceInWords(balancePence: number): string {
  if (balancePence === 0) return 'Nothing owed';
  return `${formatPounds(Math.abs(balancePence))} ${balancePence > 0 ? 'owed' : 'in credit'}`;
}
