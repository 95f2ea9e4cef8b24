import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { customerSummaryRest, invoiceSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import type { CustomerSummary, InvoiceSummary, SearchResults } from '@pilotlight/sync-protocol/wire/lookups';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { readAccount } from './accounts.ts';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export interface Found {
  /** The text that these answer, which may no longer be what is in the box. */
  text: string;
  customers: CustomerSummary[];
  customerTotal: number;
  accounts: ListedAccount[];
  accountTotal: number;
  jobs: ListedReport[];
  invoices: InvoiceSummary[];
}

export function useSearch(text: string): OfficeQuery<Found> {
  return useOfficeQuery(
    withParams('/api/search', { q: text }),
    ({ customers, customerTotal, accounts, accountTotal, jobs, invoices }: SearchResults) => ({
      text,
      customers: customers.map((row) => customerSummaryRest.read(row)),
      customerTotal,
      accounts: accounts.map(readAccount),
      accountTotal,
      jobs: jobs.map((row) => listedReportRest.read(row)),
      invoices: invoices.map((row) => invoiceSummaryRest.read(row)),
    }),
    { enabled: text !== '', keepPrevious: true },
  );
}
