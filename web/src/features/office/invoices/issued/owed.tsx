import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { planCredit } from '@pilotlight/sync-protocol/rules/credit';
import { daysBetween, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { filterFor, useInvoices } from '../../../../data/invoices.ts';
import { moveCredit, recordPayment } from '../../../../data/payments.ts';
import { useToday } from '../../../../data/today.ts';
import { useStep } from '../../../../ui/action.ts';
import { InvoiceStatusBadge } from '../../../../ui/invoice-status.tsx';
import { balanceInWords } from '../../../../ui/money/owing.ts';
import { PaymentDialog } from '../../../../ui/money/payment-dialog.tsx';
import { notifyDone } from '../../../../ui/notify.ts';
import { ErrorNote } from '../../../../ui/states.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { counted } from '../../../../ui/wording.ts';
import { CreditDialog } from './credit-dialog.tsx';
import { RefundDialog, WriteOffDialog } from './ledger-dialogs.tsx';
import classes from '../invoices.module.css';

function CreditOffer({ invoice }: { invoice: Invoice }): ReactNode {
  const { rows } = useInvoices({ ...filterFor(invoice), status: 'overpaid' });
  const from = rows.findLast((other) => isSamePayer(other, invoice) && other.id !== invoice.id);
  const move = useStep(async (fromId: number) => {
    const { amountPence } = await moveCredit({ fromId, toId: invoice.id });
    notifyDone(`Used ${formatPounds(amountPence)} of credit`);
  });
  if (!from) return null;
  return (
    <Alert p="sm">
      <Group justify="space-between" gap="xs">
        <span className="typed">
          {invoice.payerName} has {formatPounds(-from.balancePence)} of credit on{' '}
          <TextLink to={screens.invoice(from.id)}>{from.number}</TextLink>.
        </span>
        <Button variant="default" aria-disabled={move.busy} onClick={() => move.run(from.id)}>
          Use credit
        </Button>
      </Group>
      <ErrorNote>{move.error}</ErrorNote>
    </Alert>
  );
}

function standing({ status, dueDate, totalPence }: Invoice, today: Day): string {
  const total = `Invoiced ${formatPounds(totalPence)}.`;
  if (status === 'overpaid') return `${total} Refund the credit, or use it from another of their invoices.`;
  if (status === 'unpaid') return `${total} Due on ${formatDay(dueDate)}.`;
  if (status !== 'overdue' || !dueDate) return total;
  return `${total} It was due ${counted(daysBetween(dueDate, today), 'day')} ago, on ${formatDay(dueDate)}.`;
}

/** The balance, and all that can be done about it. */
export function Owed({ invoice }: { invoice: Invoice }): ReactNode {
  const today = useToday();
  const [open, setOpen] = useState<'payment' | 'refund' | 'credit' | 'write-off' | null>(null);
  const { balancePence } = invoice;
  const dialog = { invoice, today, onClose: () => setOpen(null) };
  const opening = (name: typeof open, label: string, isMain = false): ReactNode => (
    <Button variant={isMain ? 'filled' : 'default'} onClick={() => setOpen(name)}>
      {label}
    </Button>
  );
  const hasCreditLeft = 'lines' in planCredit(invoice, []);
  return (
    <Paper component="section" aria-label="Balance" withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between">
          <div>
            <Group gap="2px 12px">
              <output className={classes.figure}>{balanceInWords(balancePence)}</output>
              <InvoiceStatusBadge status={invoice.status} />
            </Group>
            <Text size="sm" c="dimmed">
              {standing(invoice, today)}
            </Text>
          </div>
          <Group gap="xs" className={classes.actions}>
            {/* One that is paid can be paid twice, and that must be recorded too. */}
            {opening('payment', 'Record payment', balancePence > 0)}
            {balancePence < 0 && opening('refund', 'Refund', true)}
            {hasCreditLeft && opening('credit', 'Credit note')}
            {balancePence > 0 && opening('write-off', 'Write off')}
          </Group>
        </Group>
        {balancePence > 0 && <CreditOffer invoice={invoice} />}
      </Stack>
      {open === 'payment' && (
        <PaymentDialog invoices={[invoice]} today={today} record={recordPayment} onClose={dialog.onClose} />
      )}
      {open === 'refund' && <RefundDialog {...dialog} />}
      {open === 'write-off' && <WriteOffDialog {...dialog} />}
      {open === 'credit' && <CreditDialog invoice={invoice} onClose={dialog.onClose} />}
    </Paper>
  );
}
