import type { Invoice, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';

/** Names each line's job, on an invoice for several. */
export function jobHeadings(
  jobs: Invoice['jobs'],
): (line: Pick<InvoiceLine, 'workReportId'>) => string | undefined {
  const named = new Map<number | null, string>(
    jobs.map(({ workReportId, address }) => [workReportId, `Job ${workReportId} · ${address}`]),
  );
  return ({ workReportId }) => (jobs.length > 1 ? (named.get(workReportId) ?? 'Other charges') : undefined);
}
