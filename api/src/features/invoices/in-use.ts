import { eq } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';

const HOLDERS = { customerId: 'Customer', accountId: 'Account', workReportId: 'Work report' };

export function requireNoInvoice(db: Db, of: keyof typeof HOLDERS, id: number): void {
  const all = db.select({ number: invoices.number }).from(invoices);
  const naming =
    of === 'workReportId'
      ? all.innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id)).where(eq(invoiceLines[of], id))
      : all.where(eq(invoices[of], id));
  const invoice = naming.orderBy(invoices.id).get();
  if (!invoice) return;
  const detail = invoice.number
    ? `has an invoice (${invoice.number}), so cannot be deleted`
    : 'has a draft invoice. Discard that first';
  throw new Problem('in-use', `${HOLDERS[of]} ${detail}`);
}
