import { Anchor } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CUSTOMERS, useGrowingSource } from '../../../../data/lists.ts';

/** Names the customer whose reports these are, with the way back to everyone's. */
export function WhoseReports({ customerId }: { customerId: string }): ReactNode {
  const [customer] = useGrowingSource(CUSTOMERS, {
    filters: { id: customerId },
    sortBy: 'id',
    sortDesc: false,
  }).rows;
  return (
    <span className="typed">
      For {customer ? fullName(customer) : `customer ${customerId}`}.{' '}
      <Anchor component={Link} to={screens.jobs()} inherit underline="always">
        Show every customer
      </Anchor>
    </span>
  );
}
