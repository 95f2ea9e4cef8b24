import { Anchor, Box, Group } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { allOf } from './wording.ts';

interface Props {
  customer: Pick<Customer, 'id' | 'title' | 'firstName' | 'lastName' | 'address' | 'postcode'>;
  /** What they share, such as "phone". */
  same: string[];
  /** The button that merges. */
  children: ReactNode;
}

/** A line of a warning that a customer may be on record twice. */
export function LikelyDuplicate({ customer, same, children }: Props): ReactNode {
  return (
    <Group justify="space-between" gap="6px 12px" mb={6}>
      <Box flex="1 1 14rem" className="typed">
        <Anchor
          component={Link}
          to={screens.customer(customer.id)}
          inherit
          underline="always"
          display="inline-block"
          py={4}
        >
          {fullName(customer)}
        </Anchor>{' '}
        has the same {allOf(same)}. {oneLineAddress(customer)}
      </Box>
      {children}
    </Group>
  );
}
