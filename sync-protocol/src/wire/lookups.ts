import * as z from 'zod';
import { customerSchema } from '../records/customer.ts';
import { invoiceSchema } from '../records/invoice.ts';
import { accountRest } from './accounts.ts';
import { visitRest, listedReportRest } from './listed.ts';
import { restRecord } from './rest.ts';

// Replies that only the office's screens ask for, as REST spells them.

/** What a pick-list or a search result shows of a customer. */
export const customerSummarySchema = customerSchema.pick({
  id: true,
  title: true,
  firstName: true,
  lastName: true,
  phone: true,
  address: true,
  postcode: true,
});

export const customerSummaryRest = restRecord(customerSummarySchema);

const invoiceSummarySchema = invoiceSchema.pick({
  id: true,
  number: true,
  date: true,
  status: true,
  payerName: true,
  totalPence: true,
  balancePence: true,
});

export const invoiceSummaryRest = restRecord(invoiceSummarySchema);

export const dashboardSchema = z.object({
  customers: z.int(),
  currentCustomers: z.int(),
  workReports: z.int(),
  jobsThisWeek: z.int(),
  serviceCareCustomers: z.int().describe('Monthly and yearly payers together'),
  monthlyPayers: z.int(),
  yearlyPayers: z.int(),
  directDebitCustomers: z.int(),
  thisWeek: z.string().describe('Sunday to Saturday, as the dateWorkCarriedOut filter takes it'),
});

export const searchResultsSchema = z.object({
  customers: z.array(customerSummaryRest.reply),
  customerTotal: z.int(),
  accounts: z.array(accountRest.reply),
  accountTotal: z.int(),
  jobs: z
    .array(listedReportRest.reply)
    .describe('The job with that number or call-out reference, if there is one'),
  invoices: z.array(invoiceSummaryRest.reply).describe('Those with that number'),
});

export const landlordSchema = customerSchema.pick({
  landlordName: true,
  landlordAddress: true,
  landlordPhone: true,
  landlordEmail: true,
});

export const similarCustomerSchema = restRecord(
  customerSummarySchema.extend({ samePhone: z.boolean(), sameAddress: z.boolean() }),
).reply;

export const calendarEventSchema = z.intersection(
  listedReportRest.reply,
  z.object({ visits: z.array(visitRest.reply) }),
);

export type CustomerSummary = z.infer<typeof customerSummarySchema>;
export type InvoiceSummary = z.infer<typeof invoiceSummarySchema>;
export type Dashboard = z.infer<typeof dashboardSchema>;
export type SearchResults = z.infer<typeof searchResultsSchema>;
export type SimilarCustomer = z.infer<typeof similarCustomerSchema>;
export type CalendarEvent = z.infer<typeof calendarEventSchema>;
