import { Anchor, Paper, Stack, Text, Title } from '@mantine/core';
import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../../../data/session.ts';
import { ContactButtons } from '../../../ui/contact-buttons.tsx';
import { CustomerFacts } from '../../../ui/customer-facts.tsx';
import { FoldButton } from '../../../ui/fold-button.tsx';

/** For an admin it leads to the customer's page, once the server has the customer. */
export function CustomerName({ customer }: { customer: VisibleCustomer }): ReactNode {
  const name = fullName(customer);
  const hasPage = isAdmin(useMe()) && customer.id !== 0;
  return (
    <Title order={2} fz="xl" className="typed">
      {hasPage ? (
        <Anchor component={Link} to={screens.customer(customer.id)} inherit>
          {name}
        </Anchor>
      ) : (
        name
      )}
    </Title>
  );
}

export function CustomerCard({ customer }: { customer: VisibleCustomer }): ReactNode {
  const admin = isAdmin(useMe());
  const [shown, setShown] = useState(false);
  const address = oneLineAddress(customer);
  return (
    <Paper component="section" aria-label="Customer" withBorder p="md" pb={shown ? 'md' : 6}>
      <Stack gap="xs">
        <div>
          <CustomerName customer={customer} />
          <Text c="dimmed" className="typed">
            {address}
          </Text>
        </div>
        {admin && customer.phone && (
          <Text size="lg" fw={600} className="typed">
            {customer.phone}
          </Text>
        )}
        <ContactButtons phone={customer.phone} address={address} />
        <FoldButton open={shown} onFold={setShown}>
          {shown ? 'Hide' : 'Show'} customer details
        </FoldButton>
        {shown && <CustomerFacts customer={customer} admin={admin} />}
      </Stack>
    </Paper>
  );
}
