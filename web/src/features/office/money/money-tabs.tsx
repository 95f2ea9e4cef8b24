import { Button, Stack, Tabs } from '@mantine/core';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { FIRST_ROWS } from '../../../data/attention.ts';
import { useDraftCount, useFirmsDebt } from '../../../data/books.ts';
import { useFollowUp } from '../../../data/follow-up.ts';
import { WhoOwes } from './debt.tsx';
import { Invoices } from './invoices.tsx';
import { Payments } from './payments.tsx';
import { ToInvoice } from './to-invoice.tsx';
import { isNarrowed, TABS, useMoneyView } from './view.ts';
import type { MoneyView, Tab } from './view.ts';
import classes from './money.module.css';

function Content({ view, chase }: { view: MoneyView; chase: ReactNode }): ReactNode {
  if (view.tab === 'to-invoice') return <ToInvoice view={view} />;
  if (view.tab === 'payments') return <Payments view={view} />;
  return view.tab === 'payers' ? (
    <WhoOwes view={view} />
  ) : (
    <Invoices view={view} tab={view.tab} action={view.tab === 'overdue' && chase} />
  );
}

/** `onChase` is given the filter of the payer whom the list is narrowed to, if it is. */
export function MoneyTabs({ onChase }: { onChase: (payer: Params) => void }): ReactNode {
  const view = useMoneyView();
  const debt = useFirmsDebt().data;
  const counts: Partial<Record<string, number>> = {
    'to-invoice': useFollowUp('toInvoice', FIRST_ROWS).data?.total,
    drafts: useDraftCount(),
    unpaid: debt?.unpaidInvoices,
    overdue: debt?.overdueInvoices,
  } satisfies Partial<Record<Tab, unknown>>;
  // They count the whole firm's, so would not match a list that has been narrowed.
  const countOf = (tab: string): string | undefined =>
    counts[tab] && !isNarrowed(view) ? counts[tab].toLocaleString('en-GB') : undefined;
  const chase = (
    <Button
      leftSection={<IconMail size={18} />}
      ml="auto"
      disabled={!debt?.overdueInvoices}
      onClick={() => onChase(view.payer)}
    >
      Chase by email
    </Button>
  );
  return (
    <Tabs
      value={view.tab}
      onChange={(tab) => tab && view.change({ tab, sort: '', show: '' })}
      classNames={{ tab: classes.tab }}
    >
      <Tabs.List aria-label="Money">
        {Object.entries(TABS).map(([tab, label]) => (
          <Tabs.Tab key={tab} value={tab}>
            {label} <span className={classes.count}>{countOf(tab)}</span>
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.keys(TABS).map((tab) => (
        <Tabs.Panel key={tab} value={tab} pt="sm">
          {tab === view.tab && (
            <Stack gap="sm">
              <Content view={view} chase={chase} />
            </Stack>
          )}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
