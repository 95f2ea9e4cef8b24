import { Group, NativeSelect, Text } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { ACCOUNTS } from '../../../../data/accounts.ts';
import { useGrowingSource } from '../../../../data/lists.ts';
import { LinkCard } from '../../../../ui/link-card.tsx';
import { CardList } from '../../../../ui/table/card-list.tsx';
import { useListInAddress } from '../../../../ui/table/list-view.ts';
import { QuickSearch } from '../../../../ui/table/quick-search.tsx';
import { counted } from '../../../../ui/wording.ts';

const MOST_HOMES = { sortBy: 'homes', sortDesc: true };
const SORTS = [
  { value: 'homes', label: 'Most homes first' },
  { value: 'name', label: 'By name' },
];

function AccountCard({ account }: { account: ListedAccount }): ReactNode {
  const { id, phone, email, homes } = account;
  return (
    <LinkCard to={screens.account(id)}>
      <Group justify="space-between" wrap="nowrap" gap="sm">
        <Text fw={650} truncate>
          {accountName(account)}
        </Text>
        <Text size="sm" flex="none">
          {homes > 0 ? counted(homes, 'home') : 'No homes'}
        </Text>
      </Group>
      <Text size="sm" c="dimmed" truncate>
        {[phone, email].filter(Boolean).join(' · ') || 'No phone or email'}
      </Text>
    </LinkCard>
  );
}

export function AccountList(): ReactNode {
  const list = useListInAddress(MOST_HOMES);
  const source = useGrowingSource(ACCOUNTS, list.view);
  return (
    <>
      <Group gap="xs" justify="space-between">
        <QuickSearch list={list} hint="Searches name, phone and email" />
        <NativeSelect
          aria-label="Order"
          data={SORTS}
          value={list.view.sortBy}
          onChange={({ currentTarget: { value } }) =>
            list.change({ sortBy: value, sortDesc: value === 'homes' })
          }
        />
      </Group>
      <CardList
        label="Accounts"
        noun="account"
        whenEmpty="Add a landlord or letting agent here, or type one on a customer."
        list={list}
        known={[]}
        except="quicksearch"
        source={source}
        rowHeightPx={80}
        card={(account) => <AccountCard account={account} />}
      />
    </>
  );
}
