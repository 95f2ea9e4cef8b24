import { Badge } from '@mantine/core';
import type { QuoteStatus } from '@pilotlight/sync-protocol/records/quote';
import { QUOTE_STATUS_WORDS } from '@pilotlight/sync-protocol/rules/quotes';
import type { ReactNode } from 'react';

const COLOURS: Partial<Record<QuoteStatus, string>> = { sent: 'pilot', accepted: 'green', expired: 'orange' };

export function StatusBadge({ status }: { status: QuoteStatus }): ReactNode {
  return (
    <Badge color={COLOURS[status] ?? 'gray'} size="lg" px={8} flex="none">
      {QUOTE_STATUS_WORDS[status]}
    </Badge>
  );
}
