import { Anchor } from '@mantine/core';
import type { Invoice, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** Underlined, because it may stand in a sentence. */
export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={to} inherit underline="always">
      {children}
    </Anchor>
  );
}

/** Names each line's job, on an invoice for several. */
export function jobHeadings(
  jobs: Invoice['jobs'],
): (line: Pick<InvoiceLine, 'workReportId'>) => string | undefined {
  const named = new Map<number | null, string>(
    jobs.map(({ workReportId, address }) => [workReportId, `Job ${workReportId} · ${address}`]),
  );
  return ({ workReportId }) => (jobs.length > 1 ? (named.get(workReportId) ?? 'Other charges') : undefined);
}
