import { Button } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { usePanel } from '../../../../ui/navigation.ts';
import { AccountDialog } from './account-dialog.tsx';
import { TenantDialog } from './tenant-dialog.tsx';

/** A home outlasts its tenants and its landlords. */
export function HomeChanges({ customer }: { customer: Customer }): ReactNode {
  const { value, open, close } = usePanel('change');
  const isLet = customer.accountId !== null;
  return (
    <>
      {isLet && (
        <Button variant="subtle" size="compact-sm" onClick={() => open('tenant')}>
          Change tenant
        </Button>
      )}
      <Button variant="subtle" size="compact-sm" onClick={() => open('account')}>
        {isLet ? 'Change account' : 'Add a landlord'}
      </Button>
      {value === 'tenant' && <TenantDialog customer={customer} onClose={close} />}
      {value === 'account' && <AccountDialog customer={customer} onClose={close} />}
    </>
  );
}
