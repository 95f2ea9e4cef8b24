import { Text } from '@mantine/core';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { Balance } from '@pilotlight/sync-protocol/wire/invoices';
import type { ReactNode } from 'react';
import { Fact } from '../facts.tsx';
import { balanceInWords } from './owing.ts';

/** For the top of a payer's page, so that a debt is seen before more work is booked. With none there is nothing. */
export function BalanceFact({ balance }: { balance: Balance | undefined }): ReactNode {
  if (!balance || (balance.balancePence === 0 && balance.overduePence === 0)) return null;
  return (
    <Fact label="Balance">
      {balanceInWords(balance.balancePence)}
      {balance.overduePence > 0 && (
        <Text size="sm" c="var(--mantine-color-error)">
          {formatPounds(balance.overduePence)} overdue
        </Text>
      )}
    </Fact>
  );
}
