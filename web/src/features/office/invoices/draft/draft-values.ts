import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { invoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import type {
  DraftLine,
  Invoice,
  InvoiceFields,
  InvoiceLine,
} from '@pilotlight/sync-protocol/records/invoice';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { shownPence } from '../../../../ui/lines/lines.ts';

export type DraftValues = InvoiceFields & { version: number };

/** What was typed, without all that the server works out from it. */
export function valuesOf(invoice: Invoice): DraftValues {
  const lines = invoice.lines
    .filter(({ depositLineId }) => depositLineId === null)
    .map((line) => pickFields(invoiceFields.shape.lines.element, line));
  return { ...pickFields(invoiceFields, invoice), lines, version: invoice.version };
}

export function emptyLine({ vatNumber, usualVatRate }: FirmSettings, workReportId: number | null): DraftLine {
  const vatRate = vatNumber ? usualVatRate : null;
  return { description: '', quantity: 1, unitPricePence: 0, vatRate, workReportId, depositLineId: null };
}

/** The server's deposit lines, for the jobs that are still among the typed ones. */
export function depositsOff(saved: InvoiceLine[], typed: DraftLine[], pricing: Pricing): InvoiceLine[] {
  const jobIds = new Set(typed.map(({ workReportId }) => workReportId));
  return saved
    .filter(({ depositLineId, workReportId }) => depositLineId !== null && jobIds.has(workReportId))
    .map((line) => ({ ...line, unitPricePence: shownPence(line, pricing) }));
}
