import { Text } from '@mantine/core';
import { accountFields } from '@pilotlight/sync-protocol/records/account';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import type { ReactNode } from 'react';
import { readAccount, updateAccount } from '../../../../data/accounts.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useEditForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { counted } from '../../../../ui/wording.ts';
import { AccountInputs } from '../account-inputs.tsx';

export function EditAccountDialog({
  account,
  onClose,
}: {
  account: ListedAccount;
  onClose: () => void;
}): ReactNode {
  const form = useEditForm({
    record: account,
    schema: accountFields,
    update: (changes) => updateAccount(account.id, changes),
    read: readAccount,
    onSaved(saved) {
      notifyDone(`Updated ${accountName(saved)}`);
      onClose();
    },
  });
  return (
    <FormDialog title={`Edit ${accountName(account)}`} form={form} submit="Save" onClose={onClose}>
      <AccountInputs form={form} nameless={account.name === ''} />
      {account.homes > 0 && (
        <Text size="sm" c="dimmed">
          This changes the landlord's details on {counted(account.homes, 'home')}. Documents that have been
          issued stay as they are.
        </Text>
      )}
    </FormDialog>
  );
}
