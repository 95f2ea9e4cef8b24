import { Button, Group, Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { Invoice, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { filterFor, useInvoices } from '../../../../data/invoices.ts';
import { emailStatement, recordPayment, statementPdf, useBalance } from '../../../../data/payments.ts';
import { useToday } from '../../../../data/today.ts';
import { balanceInWords } from '../../../../ui/money/owing.ts';
import { PaymentDialog } from '../../../../ui/money/payment-dialog.tsx';
import { Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { Tick, TickBar } from '../../../../ui/ticks.tsx';
import { useTicks } from '../../../../ui/use-ticks.ts';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import { counted } from '../../../../ui/wording.ts';
import { CardState } from './card-state.tsx';
import { InvoiceRow } from './invoice-row.tsx';
import classes from '../invoices.module.css';

const SHOWN_AT_FIRST = 5;

interface PayerMoneyProps {
  payer: Payer;
  name: string;
  actions?: ReactNode;
}

function noteOn(invoice: Invoice, payer: Payer): string | false {
  if (!isSamePayer(invoice, payer)) return `Billed to ${invoice.payerName}`;
  const jobs = invoice.jobs.length > 0 && counted(invoice.jobs.length, 'job');
  return payer.accountId !== null && (invoice.property || jobs);
}

function PayerMoney({ payer, name, actions }: PayerMoneyProps): ReactNode {
  const today = useToday();
  const balance = useBalance(payer).data;
  const [unpaidOnly, setUnpaidOnly] = useState(false);
  const list = useInvoices({ ...filterFor(payer), status: unpaidOnly ? 'unpaid' : undefined });
  const { rows, total, error, refetch, loadMore } = list;
  const { shown, more } = useShowMore(rows, { first: SHOWN_AT_FIRST, total, loadMore });
  const [isViewing, setViewing] = useState(false);
  // Held apart from the ticks, which go as soon as their invoices are paid.
  const [paying, setPaying] = useState<Invoice[] | null>(null);

  const isPayable = (invoice: Invoice): boolean => invoice.balancePence > 0 && isSamePayer(invoice, payer);
  const latest = (invoice: Invoice): Invoice => rows.find(({ id }) => id === invoice.id) ?? invoice;
  const ticks = useTicks<Invoice>(
    ({ id }) => id,
    (ticked) => rows.some((row) => row.id === ticked.id && isPayable(row)),
  );
  const payable = shown.filter(isPayable);
  const ticked = ticks.rows.map(latest);
  const hasAny = unpaidOnly || rows.length > 0;

  return (
    <Section title="Money" actions={actions}>
      {balance && hasAny && (
        <Group justify="space-between" gap="xs">
          <div>
            <div className={classes.figure}>{balanceInWords(balance.balancePence)}</div>
            {rows.some((row) => !isSamePayer(row, payer)) && (
              <Text size="sm" c="dimmed">
                Apart from what is billed to a landlord
              </Text>
            )}
            {balance.overduePence > 0 && (
              <Text size="sm" fw={600} c="var(--mantine-color-error)">
                {formatPounds(balance.overduePence)} is overdue
              </Text>
            )}
          </div>
          <Group gap="xs">
            {(unpaidOnly || (total ?? 0) > SHOWN_AT_FIRST) && (
              <Button size="xs" variant="default" onClick={() => setUnpaidOnly(!unpaidOnly)}>
                {unpaidOnly ? 'Show all invoices' : 'Show unpaid only'}
              </Button>
            )}
            <Button size="xs" variant="default" onClick={() => setViewing(true)}>
              Statement
            </Button>
          </Group>
        </Group>
      )}
      <CardState isLoaded={total !== undefined} error={error} refetch={refetch} />
      <Rows empty={total === 0 ? (unpaidOnly ? 'None is unpaid.' : 'No invoices yet.') : undefined}>
        {shown.map((invoice) => (
          <InvoiceRow
            key={invoice.id}
            invoice={invoice}
            notes={[noteOn(invoice, payer)]}
            tick={
              payable.length === 0
                ? undefined
                : isPayable(invoice) && (
                    <Tick ticks={ticks} shown={payable} row={invoice} label={`Tick ${invoice.number}`} />
                  )
            }
          />
        ))}
      </Rows>
      {more}
      {payable.length > 1 && ticked.length === 0 && (
        <Text size="xs" c="dimmed">
          Tick invoices to record one payment over them.
        </Text>
      )}
      <TickBar ticks={ticks} shown={payable}>
        <Button onClick={() => setPaying(ticked)}>Record payment</Button>
      </TickBar>
      {paying && (
        <PaymentDialog
          invoices={paying.map(latest)}
          today={today}
          record={recordPayment}
          onRecorded={() => ticks.only([])}
          onClose={() => setPaying(null)}
        />
      )}
      {isViewing && (
        <MadePdfViewer
          title={`Statement for ${name}`}
          load={() => statementPdf(payer)}
          onEmail={() => emailStatement(payer)}
          onClose={() => setViewing(false)}
        />
      )}
    </Section>
  );
}

function NewInvoice({ payer }: { payer: Payer }): ReactNode {
  const to = screens.newInvoice(filterFor(payer));
  return (
    <Button component={Link} to={to} size="xs" variant="default" leftSection={<IconPlus size={16} />}>
      New invoice
    </Button>
  );
}

export function CustomerMoney({ customer }: { customer: Customer }): ReactNode {
  const payer = { customerId: customer.id, accountId: null };
  const actions = !customer.forgottenOn && <NewInvoice payer={payer} />;
  return <PayerMoney payer={payer} name={fullName(customer)} actions={actions} />;
}

export function AccountMoney({ account }: { account: ListedAccount }): ReactNode {
  const payer = { customerId: null, accountId: account.id };
  const actions = (
    <>
      <Button
        component={Link}
        to={screens.money({ tab: 'to-invoice', account_id: account.id })}
        size="xs"
        variant="default"
      >
        Jobs to invoice
      </Button>
      <NewInvoice payer={payer} />
    </>
  );
  return <PayerMoney payer={payer} name={accountName(account)} actions={actions} />;
}
