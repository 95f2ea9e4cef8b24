import { Badge } from '@mantine/core';
import type { InvoiceStatus } from '@pilotlight/sync-protocol/records/invoice';
import { STATUS_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import type { ReactNode } from 'react';

const COLOURS: Record<InvoiceStatus, string> = {
  draft: 'gray',
  unpaid: 'pilot',
  overdue: 'red',
  paid: 'green',
  overpaid: 'orange',
  credited: 'gray',
  'written-off': 'gray',
};

export function InvoiceStatusBadge({ status }: { status: InvoiceStatus }): ReactNode {
  return (
    <Badge color={COLOURS[status]} size="lg" px={8} flex="none">
      {STATUS_WORDS[status]}
    </Badge>
  );
}
