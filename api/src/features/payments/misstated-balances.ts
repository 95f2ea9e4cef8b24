import { eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { invoices } from '../../store/tables/invoices.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { balanceOf } from './queries.ts';

/** The numbers of the invoices whose row in `open_balances`, or lack of one, is not what `balanceOf` gives. */
export function misstatedBalances(db: Db): string[] {
  const issued = db
    .select({ id: invoices.id, number: invoices.number, pence: openBalances.balancePence })
    .from(invoices)
    .leftJoin(openBalances, eq(openBalances.invoiceId, invoices.id))
    .where(isNotNull(invoices.number))
    .toSQL();
  const rows = db.$client.prepare<[], [number, string, number | null]>(issued.sql).raw().iterate();
  const numbers: string[] = [];
  for (const [invoiceId, number, pence] of rows)
    if ((pence ?? 0) !== balanceOf(db, invoiceId)) numbers.push(number);
  return numbers;
}
