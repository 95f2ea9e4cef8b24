import { Group, Text } from '@mantine/core';
import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Row } from '../../../../ui/rows.tsx';
import { StatusBadge } from '../status-badge.tsx';
import { standing } from '../wording.ts';
import classes from '../quotes.module.css';

/** `about` says whose it is, where the page does not. */
export function QuoteRow({ quote, about }: { quote: Quote; about: string[] }): ReactNode {
  return (
    <Row>
      <Link to={screens.quote(quote.id)} className={`${classes.row} typed`}>
        <Group gap="2px 8px">
          <span className={classes.name}>{quote.number ?? 'Quote'}</span>
          <StatusBadge status={quote.status} />
        </Group>
        <Text fw={600}>{formatPounds(quote.totalPence)}</Text>
        <div style={{ gridColumn: '1 / -1' }}>
          <Text lineClamp={2}>{quote.summary || quote.typeOfWork}</Text>
          <Text size="sm" c="dimmed">
            {[...about, standing(quote)].filter(Boolean).join(' · ')}
          </Text>
        </div>
      </Link>
    </Row>
  );
}
