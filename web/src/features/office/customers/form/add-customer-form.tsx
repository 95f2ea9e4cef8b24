import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer, CustomerFields as Values } from '@pilotlight/sync-protocol/records/customer';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addCustomer, updateCustomer } from '../../../../data/customer-record.ts';
import { Form } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { CustomerFields } from './customer-fields.tsx';
import { SimilarCustomers } from './similar-customers.tsx';

export function AddCustomerForm(): ReactNode {
  const navigate = useNavigate();
  const form = useAddForm<Values, Customer>({
    schema: customerFields,
    add: addCustomer,
    amend: ({ id }, changes) => updateCustomer(id, changes),
    onSaved({ id }) {
      notifyDone('New Customer');
      void navigate(screens.customer(id), { replace: true });
    },
  });
  return (
    <Form form={form} submit="Add" pinned>
      <CustomerFields form={form} warning={<SimilarCustomers values={form.values} />} />
    </Form>
  );
}
