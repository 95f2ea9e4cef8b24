import { Text } from '@mantine/core';
import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { accountName, asAccount, asLandlord, isSameLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import type { ReactNode } from 'react';
import { updateCustomer } from '../../../../data/customer-record.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { LandlordFields } from '../form/landlord-fields.tsx';
import { useLandlord } from '../form/use-landlord.ts';
import type { LandlordValues } from '../form/use-landlord.ts';

const NOBODY: LandlordValues = { ...asLandlord(null), accountId: null };

export function AccountDialog({ customer, onClose }: { customer: Customer; onClose: () => void }): ReactNode {
  const form = useOfficeForm<LandlordValues, Customer>({
    schema: customerFields,
    initial: NOBODY,
    save: ({ accountId, ...typed }) =>
      updateCustomer(customer.id, accountId === null ? typed : landlord.sent({ ...typed, accountId })),
    onSaved(saved) {
      notifyDone(
        saved.accountId
          ? `This home is now with ${accountName(asAccount(saved))}`
          : 'This home has no landlord now',
      );
      onClose();
    },
  });
  const landlord = useLandlord(form);
  const isLet = customer.accountId !== null;
  const submit = isLet && isSameLandlord(form.values, NOBODY) ? 'Remove the landlord' : 'Save';
  return (
    <FormDialog
      title={isLet ? 'Change account' : 'Add a landlord'}
      size={600}
      form={form}
      submit={submit}
      onClose={onClose}
    >
      <Text size="sm" className="typed">
        {isLet && `This home is with ${accountName(asAccount(customer))}. `}
        Type a name to find an account, or fill in a new one. The home keeps its jobs, appliances and
        documents.
      </Text>
      <LandlordFields form={form} landlord={landlord} />
    </FormDialog>
  );
}
