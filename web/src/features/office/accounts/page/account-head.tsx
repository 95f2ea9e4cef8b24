import { Button, Paper, SimpleGrid, Stack } from '@mantine/core';
import type { ButtonProps } from '@mantine/core';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconArrowMerge, IconHomePlus, IconPencil } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { deleteAccount } from '../../../../data/accounts.ts';
import { useBalance } from '../../../../data/payments.ts';
import { ConfirmedButton } from '../../../../ui/confirmed-button.tsx';
import { ContactButtons } from '../../../../ui/contact-buttons.tsx';
import { dialLink, linked, mailLink, mapLink } from '../../../../ui/contact.tsx';
import { Fact } from '../../../../ui/facts.tsx';
import { BalanceFact } from '../../../../ui/money/balance-fact.tsx';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { EditAccountDialog } from './edit-account-dialog.tsx';

export function AccountActions({ account }: { account: ListedAccount }): ReactNode {
  const navigate = useNavigate();
  const [editing, setEditing] = useState(false);
  const { id, homes } = account;
  const name = accountName(account);
  const narrow = useIsNarrow();
  const plain = (Picture: Icon): ButtonProps => ({
    variant: 'default',
    leftSection: !narrow && <Picture size={18} />,
  });
  return (
    <>
      {homes === 0 && (
        <ConfirmedButton
          verb="Delete"
          subject={name}
          warning={`Delete ${name}? It has no homes.`}
          act={() => deleteAccount(id).then(() => navigate(screens.accounts(), { replace: true }))}
          outcome={`Deleted ${name}`}
        />
      )}
      <Button {...plain(IconPencil)} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Button {...plain(IconArrowMerge)} component={Link} to={screens.mergeAccount(id)}>
        Merge
      </Button>
      <Button {...plain(IconHomePlus)} component={Link} to={screens.add('customer', { account_id: id })}>
        Add a home
      </Button>
      {editing && <EditAccountDialog account={account} onClose={() => setEditing(false)} />}
    </>
  );
}

export function AccountSummary({ account }: { account: ListedAccount }): ReactNode {
  const { phone, email } = account;
  const address = oneLineAddress({ address: account.address, postcode: '' });
  const balance = useBalance({ customerId: null, accountId: account.id }).data;
  return (
    <Paper component="section" aria-label="Contact" withBorder p="md">
      <Stack gap="sm">
        <SimpleGrid component="dl" cols={{ base: 1, sm: 4 }} verticalSpacing={6} m={0}>
          <Fact label="Phone">{linked(phone, dialLink(phone))}</Fact>
          <Fact label={account.noReminders ? 'Email (no reminders)' : 'Email'}>
            {linked(email, mailLink(email))}
          </Fact>
          <Fact label="Address">{linked(address, mapLink(address))}</Fact>
          <BalanceFact balance={balance} />
        </SimpleGrid>
        {useIsNarrow() && <ContactButtons phone={phone} address={address} />}
      </Stack>
    </Paper>
  );
}
