import { Anchor, Checkbox, Text, Textarea, TextInput } from '@mantine/core';
import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { blankOf } from '@pilotlight/sync-protocol/records/described';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { omit, pick } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { updateCustomer } from '../../../../data/customer-record.ts';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../../ui/form/office-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { planOf } from '../../../../ui/plan.ts';
import { PhoneAndEmail } from '../form/phone-and-email.tsx';

const TENANT = customerFields.pick({
  title: true,
  firstName: true,
  lastName: true,
  phone: true,
  email: true,
  serviceCareComments: true,
});

const NO_PLAN = pick(blankOf(customerFields), [
  'serviceCareLevel',
  'serviceCarePayFreq',
  'serviceCarePayDay',
  'serviceCarePaymentPence',
  'boilersForLife',
  'goCardless',
]);

/** It starts empty, so that the last tenant's phone or email cannot be left on the new one by mistake. */
export function TenantDialog({ customer, onClose }: { customer: Customer; onClose: () => void }): ReactNode {
  const [endsPlan, setEndsPlan] = useState(false);
  const plan = planOf(customer);
  const form = useOfficeForm({
    schema: TENANT,
    initial: { ...blankOf(TENANT), serviceCareComments: customer.serviceCareComments },
    save: (tenant, held) =>
      updateCustomer(customer.id, {
        ...(held.isDirty('serviceCareComments') ? tenant : omit(tenant, ['serviceCareComments'])),
        // An opt-out was the last tenant's own choice.
        noReminders: false,
        ...(endsPlan && NO_PLAN),
      }),
    onSaved(saved) {
      notifyDone(`The tenant is now ${fullName(saved)}`);
      onClose();
    },
  });
  return (
    <FormDialog title="Change tenant" size={560} form={form} submit="Change tenant" onClose={onClose}>
      <Text size="sm" className="typed">
        Who lives here after {fullName(customer)}? The home keeps its jobs, appliances and documents.{' '}
        <Anchor
          component="button"
          type="button"
          inherit
          onClick={() =>
            form.set({ ...blankOf(TENANT.omit({ serviceCareComments: true })), lastName: 'The Occupier' })
          }
        >
          Nobody yet
        </Anchor>
      </Text>
      <Fields>
        <Cell wide={4} narrow={4}>
          <TextInput {...form.field('title')} autoCapitalize="words" data-autofocus />
        </Cell>
        <Cell wide={8} narrow={8}>
          <TextInput {...form.field('firstName')} autoCapitalize="words" />
        </Cell>
        <Cell>
          <TextInput {...form.field('lastName')} required autoCapitalize="words" />
        </Cell>
        <PhoneAndEmail form={form} />
        <Cell>
          <Textarea
            {...form.field('serviceCareComments')}
            description={customer.serviceCareComments && 'Take out anything that was about the last tenant.'}
            autosize
            minRows={2}
          />
        </Cell>
      </Fields>
      {plan && (
        <Checkbox
          label={`End the service care plan (${plan.name})`}
          description="If it was the last tenant who paid for it."
          checked={endsPlan}
          onChange={(event) => setEndsPlan(event.currentTarget.checked)}
        />
      )}
    </FormDialog>
  );
}
