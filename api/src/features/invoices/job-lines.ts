import type { InvoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { Pricing, VatRate } from '@pilotlight/sync-protocol/rules/vat';
import { timesQuantity } from '@pilotlight/sync-protocol/rules/vat';
import { withVat } from '@pilotlight/sync-protocol/rules/with-vat';
import type { Db } from '../../store/database.ts';
import { firmKind, partUseKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { acceptedQuoteOf, priced } from '../quotes/queries.ts';
import { engineersWords } from './job-words.ts';

/** Lines whose prices were all typed in one way. */
type Charges = Pricing & { lines: LineFields[] };

/** What a job's parts add to its cost, priced as the inventory is. */
export function partsPence(db: Db, workReportId: number): number {
  const uses = partUseKind.of(db, [workReportId]);
  return uses.reduce((sum, use) => sum + timesQuantity(use.pricePence ?? 0, use.quantity), 0);
}

function chargesFor(db: Db, job: WorkReport, usual: Pricing, vatRate: VatRate | null): Charges[] {
  const parts = partUseKind.of(db, [job.id]).map(({ part, partNumber, quantity, pricePence }) => ({
    description: partNumber ? `${part} (${partNumber})` : part,
    quantity,
    unitPricePence: pricePence ?? 0,
    vatRate,
  }));
  const quote = acceptedQuoteOf(db, job.id);
  if (quote) return [priced(quote, quote.terms), ...(parts.length > 0 ? [{ ...usual, lines: parts }] : [])];
  const description = engineersWords(db, job.id) || job.workCarriedOut || job.typeOfWork;
  return [
    {
      ...usual,
      lines: [{ description, quantity: 1, unitPricePence: job.costOfWorkPence, vatRate }, ...parts],
    },
  ];
}

/**
 * Each job's accepted quote, or else its cost, and then its parts. An invoice is priced in one way, and only prices
 * with VAT can keep every total. So it has those if any of its lines do, or if the firm's VAT has changed since a quote.
 */
export function linesForJobs(db: Db, jobs: WorkReport[]): Pick<InvoiceFields, 'lines' | 'pricesIncludeVat'> {
  const firm = firmKind.get(db, FIRM_ID);
  const usual = { chargesVat: firm.vatNumber !== '', pricesIncludeVat: firm.pricesIncludeVat };
  const usualRate = usual.chargesVat ? firm.usualVatRate : null;
  const all = jobs.flatMap((job) =>
    chargesFor(db, job, usual, usualRate).map((charges) => ({ ...charges, workReportId: job.id })),
  );
  const pricesIncludeVat = all.some(
    (charges) => charges.pricesIncludeVat || charges.chargesVat !== usual.chargesVat,
  );
  const lines = all.flatMap(({ workReportId, ...charges }) =>
    charges.lines.map((line) => {
      const { description, quantity, unitPricePence } = pricesIncludeVat ? withVat(line, charges) : line;
      const vatRate = usual.chargesVat ? (line.vatRate ?? usualRate) : null;
      return { description, quantity, unitPricePence, vatRate, workReportId, depositLineId: null };
    }),
  );
  return { lines, pricesIncludeVat };
}
