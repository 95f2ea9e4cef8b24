import type { ReactNode } from 'react';
import { DebtByAge } from '../../features/office/money/debt.tsx';
import { MoneyActions } from '../../features/office/money/money-actions.tsx';
import { MoneyTabs } from '../../features/office/money/money-tabs.tsx';
import { NumbersWarning } from '../../features/office/settings/numbers-warning.tsx';
import { Page } from '../../ui/page.tsx';

export function MoneyPage(): ReactNode {
  return (
    <Page title="Money" width="full" actions={<MoneyActions />}>
      <NumbersWarning />
      <DebtByAge />
      <MoneyTabs />
    </Page>
  );
}
