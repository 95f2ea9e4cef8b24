import { Anchor, Button, Paper, Stack, Text, Title } from '@mantine/core';
import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../../../data/session.ts';
import { ContactButtons } from '../../../ui/contact-buttons.tsx';
import { CustomerFacts } from '../../../ui/customer-facts.tsx';

export function CustomerCard({ customer }: { customer: VisibleCustomer }): ReactNode {
  const admin = isAdmin(useMe());
  const [shown, setShown] = useState(false);
  const [name, address] = [fullName(customer), oneLineAddress(customer)];
  return (
    <Paper component="section" aria-label="Customer" withBorder p="md" pb={shown ? 'md' : 6}>
      <Stack gap="xs">
        <div>
          <Title order={2} fz="xl" className="typed">
            {admin ? (
              <Anchor component={Link} to={screens.customer(customer.id)} inherit>
                {name}
              </Anchor>
            ) : (
              name
            )}
          </Title>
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
        <Button
          variant="subtle"
          color="gray"
          fw={500}
          aria-expanded={shown}
          rightSection={shown ? <IconChevronUp size={18} /> : <IconChevronDown size={18} />}
          onClick={() => setShown(!shown)}
        >
          {shown ? 'Hide' : 'Show'} customer details
        </Button>
        {shown && <CustomerFacts customer={customer} admin={admin} />}
      </Stack>
    </Paper>
  );
}
