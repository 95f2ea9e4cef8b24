import { Text, TextInput } from '@mantine/core';
import { requiredText } from '@pilotlight/sync-protocol/records/fields';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { paymentFields } from '@pilotlight/sync-protocol/records/payment';
import type { Payment, PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { PAYMENT_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { recordRefund, reversePayment, writeOff } from '../../../../data/payments.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { useEntryForm } from '../../../../ui/money/entry-form.ts';
import { PaymentInputs } from '../../../../ui/money/payment-inputs.tsx';
import { notifyDone } from '../../../../ui/notify.ts';
import { Warnings } from '../../../../ui/warnings.tsx';
import { allOf } from '../../../../ui/wording.ts';

interface BalanceDialogProps {
  invoice: Invoice;
  today: Day;
  onClose: () => void;
}

/** It starts with the whole balance, whichever way that lies. */
function useBalanceForm(
  { invoice, today, onClose }: BalanceDialogProps,
  enter: typeof recordRefund,
  done: string,
): OfficeForm<PaymentFields> {
  const [initial] = useState({
    amountPence: Math.abs(invoice.balancePence),
    date: today,
    method: 'transfer' as const,
  });
  return useEntryForm<PaymentFields, Payment>({
    schema: paymentFields,
    initial,
    add: (fields, once) => enter(invoice.id, fields, once),
    onSaved({ amountPence }) {
      notifyDone(`${done} ${formatPounds(amountPence)}`);
      onClose();
    },
  });
}

export function RefundDialog(props: BalanceDialogProps): ReactNode {
  const form = useBalanceForm(props, recordRefund, 'Recorded a refund of');
  return (
    <FormDialog title="Refund" form={form} submit="Record refund" onClose={props.onClose}>
      <Text className="typed">
        Record money that you have paid back to {props.invoice.payerName}. This sends none.
      </Text>
      <PaymentInputs form={form} />
    </FormDialog>
  );
}

export function WriteOffDialog(props: BalanceDialogProps): ReactNode {
  const form = useBalanceForm(props, writeOff, 'Wrote off');
  return (
    <FormDialog title="Write off" form={form} submit="Write off" onClose={props.onClose}>
      <Text>
        This is for a debt that will not be paid{props.invoice.chargesVat && ', and changes no VAT'}. For a
        mistake or an agreed reduction, raise a credit note.
      </Text>
      <PaymentInputs form={form} withoutMethod />
    </FormDialog>
  );
}

const REVERSAL = z.object({ reason: requiredText });

export function ReverseDialog({ payment, onClose }: { payment: Payment; onClose: () => void }): ReactNode {
  const { id, kind, amountPence, date, allocations } = payment;
  const form = useEntryForm<z.infer<typeof REVERSAL>, Payment>({
    schema: REVERSAL,
    add: ({ reason }) => reversePayment(id, reason),
    onSaved() {
      notifyDone(`Reversed ${formatPounds(amountPence)}`);
      onClose();
    },
  });
  const numbers = allocations.map(({ number }) => number);
  return (
    <FormDialog title="Reverse a mistake" form={form} submit="Reverse" onClose={onClose}>
      <Text>
        {PAYMENT_WORDS[kind]}: <b>{formatPounds(amountPence)}</b> on {formatDay(date)}. It will stay on the
        record, and no longer count.
      </Text>
      <Warnings of={numbers.length > 1 ? [`All of it is reversed, on ${allOf(numbers)}.`] : []} />
      <TextInput {...form.field('reason')} required data-autofocus />
    </FormDialog>
  );
}
