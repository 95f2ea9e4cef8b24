import { layOutCreditNote, layOutInvoice } from '@pilotlight/sync-protocol/paperwork/invoice';
import { layOutQuote } from '@pilotlight/sync-protocol/paperwork/quote';
import { layOutStatement } from '@pilotlight/sync-protocol/paperwork/statement';

/** What the server can print. Each takes its paper's contents and then the logo. */
export const LAYOUTS = {
  statement: layOutStatement,
  invoice: layOutInvoice,
  'credit-note': layOutCreditNote,
  quote: layOutQuote,
};
