import { Text } from '@mantine/core';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { paymentFields } from '@pilotlight/sync-protocol/records/payment';
import type { Payment, PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { sumBy } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { FormDialog } from '../form/form.tsx';
import { notifyDone } from '../notify.ts';
import { Warnings } from '../warnings.tsx';
import { allOf, counted } from '../wording.ts';
import { useEntryForm } from './entry-form.ts';
import { unpaidPence } from './owing.ts';
import { PaymentInputs } from './payment-inputs.tsx';

const MOST_NAMED = 4;

interface PaymentDialogProps {
  /** One payer's. They may be live. */
  invoices: Pick<Invoice, 'id' | 'number' | 'date' | 'payerName' | 'balancePence' | 'payments'>[];
  today: Day;
  /** `recordPayment`, from data/payments.ts. */
  record: (invoiceIds: number[], fields: PaymentFields, once: { idempotencyKey: string }) => Promise<Payment>;
  onRecorded?: () => void;
  onClose: () => void;
}

function standingOn(invoices: PaymentDialogProps['invoices']): Payment[] {
  return invoices
    .flatMap(({ payments }) => payments)
    .filter(({ kind, reversedOn }) => kind === 'payment' && !reversedOn);
}

export function PaymentDialog({
  invoices,
  today,
  record,
  onRecorded,
  onClose,
}: PaymentDialogProps): ReactNode {
  const owedPence = sumBy(invoices, (invoice) => Math.max(0, unpaidPence(invoice)));
  // The amount stays as it was filled in, even if a colleague records a payment meanwhile.
  const [initial] = useState({ amountPence: owedPence, date: today, method: 'transfer' as const });
  const [known] = useState(() => standingOn(invoices));
  const form = useEntryForm<PaymentFields, Payment>({
    schema: paymentFields,
    initial,
    add: (fields, once) =>
      record(
        invoices.map(({ id }) => id),
        fields,
        once,
      ),
    onSaved({ amountPence }) {
      notifyDone(`Recorded a payment of ${formatPounds(amountPence)}`);
      onRecorded?.();
      onClose();
    },
  });
  const overPence = form.values.amountPence - owedPence;
  const since = standingOn(invoices).find(({ id }) => !known.some((payment) => payment.id === id));
  const later = invoices.find(({ date }) => date && form.values.date && form.values.date < date);
  const warnings = [
    since &&
      `A payment of ${formatPounds(since.amountPence)} has been recorded since you opened this. If it is the same one, cancel.`,
    later &&
      `That day is before ${later.number} was issued, on ${formatDay(later.date)}. Check it, and its year.`,
    overPence > 0 &&
      (!since || form.isDirty()) &&
      `That is ${formatPounds(overPence)} more than is owed. It will be kept as credit, to use or refund.`,
  ].filter((each) => typeof each === 'string');
  const which =
    invoices.length > MOST_NAMED
      ? counted(invoices.length, 'invoice')
      : allOf(invoices.map(({ number }) => number ?? ''));
  return (
    <FormDialog title="Record payment" form={form} submit="Record payment" onClose={onClose}>
      <Text className="typed">
        {invoices[0]?.payerName} has <b>{formatPounds(owedPence)}</b> to pay on {which}.
        {invoices.some((invoice) => unpaidPence(invoice) > invoice.balancePence) &&
          ' That takes in what was written off.'}
      </Text>
      <PaymentInputs form={form} />
      {!form.submitting && <Warnings of={warnings} />}
      {overPence < 0 && (
        <Text size="sm" c="dimmed" component="output">
          {formatPounds(-overPence)} will be left.
          {invoices.length > 1 && ' The longest due is paid first.'}
        </Text>
      )}
    </FormDialog>
  );
}
