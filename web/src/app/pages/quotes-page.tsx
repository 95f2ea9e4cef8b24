import { Button } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { QuoteTabs } from '../../features/office/quotes/lists/quote-tabs.tsx';
import { Page } from '../../ui/page.tsx';

export function QuotesPage(): ReactNode {
  const add = (
    <Button component={Link} to={screens.newQuote()}>
      New quote
    </Button>
  );
  return (
    <Page title="Quotes" actions={add}>
      <QuoteTabs />
    </Page>
  );
}
