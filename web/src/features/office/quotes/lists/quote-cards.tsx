import { Button } from '@mantine/core';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { filterFor } from '../../../../data/invoices.ts';
import { isOutOfTouch } from '../../../../data/office.ts';
import { useQuotes } from '../../../../data/quotes.ts';
import { useToday } from '../../../../data/today.ts';
import { Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { LoadFailure, Loading } from '../../../../ui/states.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { earlyStartWarnings } from '../wording.ts';
import { QuoteRow } from './quote-row.tsx';

/** On a customer's page or an account's. */
export function QuotesCard({ customerId = null, accountId = null }: Partial<Payer>): ReactNode {
  const owner = filterFor({ customerId, accountId });
  const { rows, total, error, refetch, loadMore } = useQuotes(owner);
  const { shown, more } = useShowMore(rows, { first: 5, total, loadMore });
  const about = (quote: Quote): string[] =>
    accountId === null ? [quote.accountId === null ? '' : `To ${quote.payerName}`] : [quote.property];
  const add = (
    <Button
      component={Link}
      to={screens.newQuote(owner)}
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
    >
      New quote
    </Button>
  );
  const unloaded = isOutOfTouch(error) ? 'Quotes are shown once the server can be reached.' : undefined;
  return (
    <Section title="Quotes" actions={add}>
      {total === undefined && !error && <Loading />}
      {!unloaded && <LoadFailure error={error} stale={total !== undefined} onRetry={refetch} />}
      <Rows empty={total === 0 ? 'No quotes yet.' : unloaded}>
        {shown.map((quote) => (
          <QuoteRow key={quote.id} quote={quote} about={about(quote)} />
        ))}
      </Rows>
      {more}
    </Section>
  );
}

/** It shows nothing on a job that no quote made. */
export function JobQuote({ workReportId }: { workReportId: number }): ReactNode {
  const quote = useQuotes({ item_id: workReportId }).rows.find((row) => row.workReportId === workReportId);
  const today = useToday();
  if (!quote) return null;
  const undone = "The quote's acceptance was undone, so no price is agreed for this job.";
  return (
    <Section title="Quote">
      <Rows>{[<QuoteRow key={quote.id} quote={quote} about={[]} />]}</Rows>
      <Warnings of={quote.status === 'accepted' ? earlyStartWarnings(quote, today) : [undone]} />
    </Section>
  );
}
