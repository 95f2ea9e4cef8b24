import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { CUSTOMER_HAS_JOBS, hasDocument } from '@pilotlight/sync-protocol/rules/deletion';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import {
  useCustomerFiles,
  useCustomerReminders,
  useCustomerReports,
} from '../../../../data/customer-belongings.ts';
import { deleteCustomer, readCustomer, updateCustomer } from '../../../../data/customer-record.ts';
import { useCustomerPack } from '../../../../data/open-job.ts';
import { askToDelete, listed } from '../../../../ui/form/deleting.ts';
import { Form } from '../../../../ui/form/form.tsx';
import { useEditForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { CustomerFields } from './customer-fields.tsx';
import { SimilarCustomers, useMergeOnSave } from './similar-customers.tsx';
import { useLandlord } from './use-landlord.ts';

/** Gives the function that asks, and deletes. */
function useDeleting(customer: Customer): () => Promise<boolean> {
  const files = useCustomerFiles(customer.id).data;
  const reminders = useCustomerReminders(customer.id).data;
  const { refetch } = useCustomerReports(customer.id);
  const pack = useCustomerPack(customer.uid);
  const [issued] = pack?.documents ?? [];
  return async () => {
    const { data: reports } = await refetch();
    return askToDelete({
      name: fullName(customer),
      belongings: [
        files ? listed(files, 'file') : 'any files',
        reminders ? listed(reminders, 'open reminder') : 'any reminders',
        pack ? listed(pack.appliances, 'appliance') : 'any appliances',
      ],
      refusal: reports?.length ? CUSTOMER_HAS_JOBS : issued && hasDocument('Customer', issued),
      note: 'History keeps their details. To erase those too, use Forget on their page instead.',
      act: () => deleteCustomer(customer.id),
    });
  };
}

interface Props {
  customer: Customer;
  onDeleted: () => void;
}

export function EditCustomerForm({ customer, onDeleted }: Props): ReactNode {
  const navigate = useNavigate();
  const { fromDetail } = (useLocation().state ?? {}) as { fromDetail?: boolean };
  const deleteIfSure = useDeleting(customer);
  const merging = useMergeOnSave();
  const form = useEditForm<Customer>({
    record: customer,
    schema: customerFields,
    read: readCustomer,
    update: (changes) => updateCustomer(customer.id, landlord.sent(changes)),
    onSaved({ id }) {
      const merge = merging.addressFor(id);
      if (!merge) notifyDone('Updated Customer');
      // Either way the form leaves the history, so that Back does not return to it.
      void (fromDetail && !merge ? navigate(-1) : navigate(merge ?? screens.customer(id), { replace: true }));
    },
  });
  const landlord = useLandlord(form);

  const remove = async (): Promise<void> => {
    if (!(await deleteIfSure())) return;
    notifyDone('Deleted Customer');
    onDeleted();
  };
  return (
    <Form
      form={form}
      submit="Update"
      pinned
      onCancel={() => void navigate(screens.customers())}
      onDelete={() => void remove()}
    >
      <CustomerFields
        form={form}
        landlord={landlord}
        warning={<SimilarCustomers form={form} merging={merging} id={customer.id} />}
      />
    </Form>
  );
}
