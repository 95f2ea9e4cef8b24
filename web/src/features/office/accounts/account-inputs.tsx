import { Checkbox, Textarea, TextInput } from '@mantine/core';
import type { AccountFields } from '@pilotlight/sync-protocol/records/account';
import type { ReactNode } from 'react';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import type { OfficeForm } from '../../../ui/form/office-form.ts';

interface AccountInputsProps {
  form: Pick<OfficeForm<AccountFields>, 'field' | 'flag'>;
  /** An account that was made with no name may stay so. */
  nameless?: boolean;
}

export function AccountInputs({ form, nameless }: AccountInputsProps): ReactNode {
  return (
    <>
      <TextInput {...form.field('name')} required={!nameless} autoCapitalize="words" data-autofocus />
      <TextInput {...form.field('phone')} type="tel" />
      <EmailInput {...form.field('email')} />
      <Textarea {...form.field('address')} autosize minRows={2} />
      <Checkbox {...form.flag('noReminders')} description="They still get certificates and invoices." />
    </>
  );
}
