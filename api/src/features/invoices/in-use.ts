import { hasInvoice } from '@pilotlight/sync-protocol/rules/deletion';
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
  if (invoice) throw new Problem('in-use', hasInvoice(HOLDERS[of], invoice));
}
