import { NativeSelect, TextInput } from '@mantine/core';
import { PAYMENT_METHODS } from '@pilotlight/sync-protocol/records/payment';
import type { PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import { METHOD_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import type { ReactNode } from 'react';
import { DayInput } from '../form/day-input.tsx';
import { Cell, Fields } from '../form/fields.tsx';
import { MoneyInput } from '../form/number-inputs.tsx';
import type { OfficeForm } from '../form/office-form.ts';

const METHODS = PAYMENT_METHODS.map((value) => ({ value, label: METHOD_WORDS[value] }));

interface PaymentInputsProps {
  form: OfficeForm<PaymentFields>;
  /** No money changes hands in a write-off. */
  withoutMethod?: boolean;
}

export function PaymentInputs({ form, withoutMethod }: PaymentInputsProps): ReactNode {
  return (
    <Fields>
      <Cell wide={6} narrow={6}>
        <MoneyInput
          {...form.field('amountPence')}
          required
          data-autofocus
          onFocus={(event) => event.currentTarget.select()}
        />
      </Cell>
      <Cell wide={6} narrow={6}>
        <DayInput {...form.field('date')} required onChange={(date) => date && form.set({ date })} />
      </Cell>
      {!withoutMethod && (
        <Cell>
          <NativeSelect {...form.field('method')} data={METHODS} />
        </Cell>
      )}
      <Cell>
        <TextInput {...form.field('note')} />
      </Cell>
    </Fields>
  );
}
