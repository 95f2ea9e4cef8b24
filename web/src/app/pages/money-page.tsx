import { Button } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DebtByAge } from '../../features/office/money/debt.tsx';
import { ExportMenu } from '../../features/office/money/export-menu.tsx';
import { MoneyTabs } from '../../features/office/money/money-tabs.tsx';
import { Page } from '../../ui/page.tsx';

export function MoneyPage(): ReactNode {
  const actions = (
    <>
      <Button component={Link} to={screens.quotes()} variant="subtle" px={6}>
        Quotes
      </Button>
      <Button component={Link} to={screens.reports()} variant="subtle" px={6}>
        Reports
      </Button>
      <ExportMenu />
      <Button component={Link} to={screens.newInvoice()} px="sm">
        New invoice
      </Button>
    </>
  );
  return (
    <Page title="Money" width="full" actions={actions}>
      <DebtByAge />
      <MoneyTabs />
    </Page>
  );
}
