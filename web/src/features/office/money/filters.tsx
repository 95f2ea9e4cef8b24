import { Button, Group } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { IconX } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAccount } from '../../../data/accounts.ts';
import { useCustomer } from '../../../data/customer-record.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { SearchBox } from '../../../ui/table/quick-search.tsx';
import type { MoneyView } from './view.ts';
import classes from './money.module.css';

export interface Period {
  from: Day | null;
  to: Day | null;
}

export function isBackwards({ from, to }: Period): boolean {
  return from !== null && to !== null && to < from;
}

export function PeriodInputs({
  period,
  onChange,
}: {
  period: Period;
  onChange: (period: Period) => void;
}): ReactNode {
  const { from, to } = period;
  return (
    <div className={classes.period}>
      <DayInput label="From" value={from} onChange={(day) => onChange({ from: day, to })} />
      <DayInput
        label="To"
        value={to}
        error={isBackwards(period) && 'Is before the first day'}
        onChange={(day) => onChange({ from, to: day })}
      />
    </div>
  );
}

/** Says whose rows these are, when a link has narrowed them, and widens them again. */
export function PayerChip({ view: { payer, change } }: { view: MoneyView }): ReactNode {
  const [account, customer] = [useAccount(payer.account_id).data, useCustomer(payer.customer_id).data];
  if (payer.account_id === null && payer.customer_id === null) return null;
  const name = (account && accountName(account)) ?? (customer && fullName(customer)) ?? 'one payer';
  return (
    <Button
      variant="light"
      maw="100%"
      aria-label={`Only ${name}. Show everyone`}
      rightSection={<IconX size={16} />}
      onClick={() => change({ account_id: '', customer_id: '', billedTo: '' })}
    >
      Only {name}
    </Button>
  );
}

/** On a phone all but the search and the action is folded away, until it is asked for or in use. */
export function Filters({
  view,
  undated,
  action,
  children,
}: {
  view: MoneyView;
  undated?: boolean;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { change } = view;
  const [isUnfolded, unfold] = useState(Boolean(view.from ?? view.to ?? view.sort));
  const isFolded = useIsNarrow() && !isUnfolded && !undated;
  return (
    <Group gap="xs" align="end">
      <div className={classes.search}>
        <SearchBox
          value={view.search}
          hint="Searches invoice numbers, payers and properties"
          onSearch={(search) => change({ search })}
        />
      </div>
      {isFolded && (
        <Button variant="default" px="sm" onClick={() => unfold(true)}>
          Filters
        </Button>
      )}
      {!isFolded && !undated && (
        <>
          <PeriodInputs
            period={view}
            onChange={({ from, to }) => change({ from: from ?? '', to: to ?? '' })}
          />
          {children}
        </>
      )}
      <PayerChip view={view} />
      {action}
    </Group>
  );
}
