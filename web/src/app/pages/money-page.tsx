import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { BatchDialog } from '../../features/office/bulk-mail/batch-dialog.tsx';
import { DebtByAge } from '../../features/office/money/debt.tsx';
import { MoneyActions } from '../../features/office/money/money-actions.tsx';
import { MoneyTabs } from '../../features/office/money/money-tabs.tsx';
import { NumbersWarning } from '../../features/office/settings/numbers-warning.tsx';
import { Page } from '../../ui/page.tsx';

export function MoneyPage(): ReactNode {
  const [chasing, setChasing] = useState<Params | null>(null);
  return (
    <Page title="Money" width="full" actions={<MoneyActions />}>
      <NumbersWarning />
      <DebtByAge />
      <MoneyTabs onChase={setChasing} />
      {chasing && (
        <BatchDialog asked={{ what: 'chase', filters: chasing }} onClose={() => setChasing(null)} />
      )}
    </Page>
  );
}
