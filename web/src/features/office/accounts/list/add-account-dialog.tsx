import { accountFields } from '@pilotlight/sync-protocol/records/account';
import type { AccountFields } from '@pilotlight/sync-protocol/records/account';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addAccount, updateAccount } from '../../../../data/accounts.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { AccountInputs } from '../account-inputs.tsx';

export function AddAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const form = useAddForm<AccountFields, ListedAccount>({
    schema: accountFields,
    add: addAccount,
    amend: ({ id }, changes) => updateAccount(id, changes),
    onSaved({ id, name }) {
      notifyDone(`Added ${name}`);
      void navigate(screens.account(id));
    },
  });
  return (
    <FormDialog title="Add a landlord or agent" form={form} submit="Add" onClose={onClose}>
      <AccountInputs form={form} />
    </FormDialog>
  );
}
