import type { DraftLine } from '@pilotlight/sync-protocol/records/invoice';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Amounts, Pricing, VatRate } from '@pilotlight/sync-protocol/rules/vat';
import { withVat } from '@pilotlight/sync-protocol/rules/with-vat';
import type { JobToPrice } from '@pilotlight/sync-protocol/wire/job-billing';

type QuotedJob = Pick<JobToPrice, 'workReportId' | 'quotes'>;

/** How much more a job's lines come to than its quote, before any deposit comes off. */
export function overQuotePence(
  lines: (DraftLine & Amounts)[],
  { workReportId, quotes: [quote] }: QuotedJob,
): number {
  if (!quote) return 0;
  const own = lines.filter((line) => line.workReportId === workReportId && line.depositLineId === null);
  return Math.max(0, sumOf(own).totalPence - sumOf(quote.lines).totalPence);
}

/** The draft with the quote's lines in place of that job's. Where the two are priced differently, all go with VAT. */
export function keptToQuote(
  draft: Pricing & { lines: DraftLine[] },
  { workReportId, quotes: [quote] }: QuotedJob,
  usualVatRate: VatRate,
): { lines: DraftLine[]; pricesIncludeVat: boolean } {
  if (!quote) return { lines: draft.lines, pricesIncludeVat: draft.pricesIncludeVat };
  const pricesIncludeVat =
    draft.pricesIncludeVat || quote.pricesIncludeVat || quote.chargesVat !== draft.chargesVat;
  const quoted = quote.lines.map((line) => {
    const { description, quantity, unitPricePence } = pricesIncludeVat ? withVat(line, quote) : line;
    const vatRate = draft.chargesVat ? (line.vatRate ?? usualVatRate) : null;
    return { description, quantity, unitPricePence, vatRate, workReportId, depositLineId: null };
  });
  const first = draft.lines.findIndex((line) => line.workReportId === workReportId);
  const lines = draft.lines.flatMap((line, at) => {
    if (line.workReportId === workReportId) return at === first ? quoted : [];
    return pricesIncludeVat ? withVat(line, draft) : line;
  });
  return { lines, pricesIncludeVat };
}
