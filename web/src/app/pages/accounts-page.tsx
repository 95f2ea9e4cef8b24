import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { AccountList } from '../../features/office/accounts/list/account-list.tsx';
import { AddAccountDialog } from '../../features/office/accounts/list/add-account-dialog.tsx';
import { Twins } from '../../features/office/accounts/list/twins.tsx';
import { Page } from '../../ui/page.tsx';

export function AccountsPage(): ReactNode {
  const [adding, setAdding] = useState(false);
  const add = (
    <Button aria-label="Add account" leftSection={<IconPlus size={18} />} onClick={() => setAdding(true)}>
      Add
    </Button>
  );
  return (
    <Page title="Accounts" width="reading" actions={add}>
      <Twins />
      <AccountList />
      {adding && <AddAccountDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
