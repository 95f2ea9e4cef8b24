import { TextInput } from '@mantine/core';
import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { EmailInput } from '../../../../ui/form/email-input.tsx';
import { Cell } from '../../../../ui/form/fields.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';

type Form = Pick<OfficeForm<Pick<CustomerFields, 'phone' | 'email'>>, 'field'>;

/** One row of a form's `Fields`. */
export function PhoneAndEmail({ form }: { form: Form }): ReactNode {
  return (
    <>
      <Cell wide={5}>
        <TextInput {...form.field('phone')} type="tel" />
      </Cell>
      <Cell wide={7}>
        <EmailInput {...form.field('email')} />
      </Cell>
    </>
  );
}
