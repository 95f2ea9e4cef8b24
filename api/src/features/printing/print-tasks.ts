import { layOutCreditNote, layOutInvoice } from '@pilotlight/sync-protocol/paperwork/invoice';

/** What the server can print. Each takes its paper's contents and then the logo. */
export const LAYOUTS = {
  invoice: layOutInvoice,
  'credit-note': layOutCreditNote,
};
