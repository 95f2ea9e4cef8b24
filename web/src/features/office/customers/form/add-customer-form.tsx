import { customerEdit } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useAccount } from '../../../../data/accounts.ts';
import { addCustomer, updateCustomer } from '../../../../data/customer-record.ts';
import { Form } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { Loaded } from '../../../../ui/states.tsx';
import { CustomerFields } from './customer-fields.tsx';
import { SimilarCustomers, useMergeOnSave } from './similar-customers.tsx';
import { useLandlord } from './use-landlord.ts';
import type { CustomerValues } from './use-landlord.ts';

function NewCustomer({ account }: { account?: ListedAccount }): ReactNode {
  const navigate = useNavigate();
  const merging = useMergeOnSave();
  const form = useAddForm<CustomerValues, Customer>({
    schema: customerEdit,
    initial: account && { ...asLandlord(account), accountId: account.id },
    add: (values, options) => addCustomer(landlord.sent(values), options),
    amend: ({ id }, changes) => updateCustomer(id, landlord.sent(changes)),
    onSaved({ id }) {
      notifyDone('New Customer');
      void navigate(merging.addressFor(id) ?? screens.customer(id), { replace: true });
    },
  });
  const landlord = useLandlord(form);
  return (
    <Form form={form} submit="Add" pinned>
      <CustomerFields
        form={form}
        landlord={landlord}
        warning={<SimilarCustomers form={form} merging={merging} />}
      />
    </Form>
  );
}

/** With `account_id` in the address, it adds a home to that account. */
export function AddCustomerForm(): ReactNode {
  const accountId = Number(useSearchParams()[0].get('account_id')) || null;
  const query = useAccount(accountId);
  if (accountId === null) return <NewCustomer />;
  return <Loaded query={query}>{(account) => <NewCustomer account={account} />}</Loaded>;
}
