import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import type { RecordTable } from './kinds.ts';
import { callOuts } from './tables/call-outs.ts';
import { documents } from './tables/documents.ts';
import { doorstepPayments } from './tables/doorstep-payments.ts';
import { unchargedJobs } from './tables/invoices.ts';
import { partUses } from './tables/part-uses.ts';
import { parts } from './tables/parts.ts';
import { payments } from './tables/payments.ts';
import { registrations } from './tables/registrations.ts';
import { visits } from './tables/visits.ts';
import { workReports } from './tables/work-reports.ts';

type Blanks = Record<string, string>;

/** The only records that stay under a forgotten customer, each with what takes the place of its free text. */
export const BLANKS = new Map<RecordTable, Blanks>([
  [
    workReports,
    {
      workCarriedOut: '',
      // It would lead to the name on the invoice.
      invoiceNumber: '',
      whichPartOnOrder: '',
      serialNumber: '',
      comments: '',
      orderNumber: '',
    },
  ],
  [visits, { returnReason: '', returnPart: '' }],
  [partUses, { part: 'Part', partNumber: '' }],
  [doorstepPayments, {}],
  [callOuts, {}],
  [registrations, {}],
  [documents, {}],
  [payments, { note: '', reversalReason: '' }],
  [unchargedJobs, {}],
]);

/** Undefined for a row that cannot stay. A part from stock goes by the inventory's name, which is nobody's own. */
export function blanksFor(db: Db, table: RecordTable, row: Record<string, unknown>): Blanks | undefined {
  if (table !== partUses || typeof row.partId !== 'number') return BLANKS.get(table);
  const { part, partNumber } = parts;
  return db.select({ part, partNumber }).from(parts).where(eq(parts.id, row.partId)).get();
}
