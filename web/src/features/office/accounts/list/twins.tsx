import { Button, Group, Text } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedTwins } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTwins } from '../../../../data/accounts.ts';
import { Section } from '../../../../ui/section.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { allOf, counted } from '../../../../ui/wording.ts';

function Pair({ one, other, same }: ListedTwins): ReactNode {
  const names = [one, other].map((account) => `${accountName(account)} (${counted(account.homes, 'home')})`);
  return (
    <Group justify="space-between" wrap="nowrap">
      <div className="typed">
        <Text size="sm" fw={600}>
          {allOf(names)}
        </Text>
        <Text size="sm" c="dimmed">
          Alike in {allOf(same)}
        </Text>
      </div>
      <Button
        component={Link}
        to={screens.mergeAccount(one.id, other.id)}
        variant="light"
        flex="none"
        aria-label={`Compare ${allOf(names)}`}
      >
        Compare
      </Button>
    </Group>
  );
}

/** Offers accounts that look alike for merging: all of them, or one account's. With none it shows nothing. */
export function Twins({ accountId }: { accountId?: number }): ReactNode {
  const { rows, total, loadMore } = useTwins(accountId);
  const { shown, more } = useShowMore(rows, { first: 3, total, loadMore });
  if (!total) return null;
  return (
    <Section title="These may be the same" count={total}>
      {shown.map((pair) => (
        <Pair key={pair.other.id} {...pair} />
      ))}
      {more}
    </Section>
  );
}
