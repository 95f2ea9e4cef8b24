import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useCustomer } from '../../data/customer-record.ts';
import { EditCustomerForm } from '../../features/office/customers/form/edit-customer-form.tsx';
import { LoadedCustomer } from '../../features/office/customers/page/loaded-customer.tsx';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { Page } from '../../ui/page.tsx';

function EditCustomer({ id, onDeleted }: { id: number; onDeleted: () => void }): ReactNode {
  const query = useCustomer(id);
  if (query.data?.forgottenOn) return <Navigate to={screens.customer(id)} replace />;
  return (
    <Page
      title="Update Customer"
      subtitle={query.data && `${fullName(query.data)} · Customer ID ${id}`}
      back={screens.customers()}
    >
      <FollowMerge />
      <LoadedCustomer query={query} outlasts>
        {(customer) => <EditCustomerForm customer={customer} onDeleted={onDeleted} />}
      </LoadedCustomer>
    </Page>
  );
}

export function EditCustomerPage(): ReactNode {
  const id = Number(useParams().id);
  // The form goes at once, so that nothing asks for the deleted customer while the next screen loads.
  const [deleted, setDeleted] = useState(false);
  if (deleted) return <Navigate to={screens.customers()} replace />;
  return <EditCustomer key={id} id={id} onDeleted={() => setDeleted(true)} />;
}
