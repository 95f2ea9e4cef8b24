import * as z from 'zod';
import { choice, day, rowId, signedPence, text } from '../records/fields.ts';
import { MOST_LINES } from '../records/line.ts';
import { paymentSchema } from '../records/payment.ts';
import { restRecord } from './rest.ts';

const debtSchema = z.object({
  notDuePence: signedPence,
  upTo30Pence: signedPence,
  upTo60Pence: signedPence,
  upTo90Pence: signedPence,
  over90Pence: signedPence,
  creditPence: signedPence,
  balancePence: signedPence,
});

const firmsDebtSchema = debtSchema.extend({ unpaidInvoices: z.int(), overdueInvoices: z.int() });

const payersDebtSchema = debtSchema.extend({
  customerId: rowId.nullable(),
  accountId: rowId.nullable(),
  payerName: text,
});

const listedPaymentSchema = paymentSchema.extend({ payerName: text });

export type FirmsDebt = z.infer<typeof firmsDebtSchema>;
export type PayersDebt = z.infer<typeof payersDebtSchema>;
export type ListedPayment = z.infer<typeof listedPaymentSchema>;

export const firmsDebtRest = restRecord(firmsDebtSchema);
export const payersDebtRest = restRecord(payersDebtSchema);
export const listedPaymentRest = restRecord(listedPaymentSchema);

export const BOOK_NAMES = ['invoices', 'invoice-lines', 'credit-notes', 'payments'] as const;
export type BookName = (typeof BOOK_NAMES)[number];

/** Where each is downloaded as CSV. */
export const BOOK_PATHS: Record<BookName, string> = {
  invoices: '/api/invoiceCSV',
  'invoice-lines': '/api/invoiceLineCSV',
  'credit-notes': '/api/creditNoteCSV',
  payments: '/api/paymentCSV',
};

const xeroPaperSchema = z.object({ series: choice(['invoice', 'credit-note'] as const), id: rowId });

export const xeroPapersSchema = z.object(
  {
    papers: z
      .array(xeroPaperSchema, 'Must be a list of invoices and credit notes')
      .max(MOST_LINES, `Must be at most ${MOST_LINES}`),
  },
  'Send a JSON object',
);

export const xeroMarksSchema = xeroPapersSchema.extend({ exported: z.boolean('Must be true or false') });

const xeroFileSchema = xeroPapersSchema.extend({ from: day, to: day, rows: z.int() });

export const xeroFilesSchema = z.object({
  files: z.array(xeroFileSchema),
  issued: z.int().describe('How many invoices and credit notes were issued on those days'),
  exported: z.int().describe('How many of them are marked as exported'),
  leftOut: z.int().describe('How many would be in further files, past the most that are offered at once'),
});

export type XeroPaper = z.infer<typeof xeroPaperSchema>;
export type XeroFile = z.infer<typeof xeroFileSchema>;
export type XeroFiles = z.infer<typeof xeroFilesSchema>;
