import { Badge, Group, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { METHOD_WORDS, PAYMENT_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { ListedPayment } from '@pilotlight/sync-protocol/wire/books';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePaymentPage } from '../../../data/books.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { Filters } from './filters.tsx';
import { PayerLink, RowLink } from './links.tsx';
import { MoneyTable, Quiet } from './money-table.tsx';
import type { Column } from './money-table.tsx';
import { dateRange, isNarrowed } from './view.ts';
import type { MoneyView } from './view.ts';

const MOST_NAMED = 4;

function kindOf({ kind, method }: ListedPayment): string {
  return [PAYMENT_WORDS[kind], method && METHOD_WORDS[method]].filter(Boolean).join(' · ');
}

function invoicesOf({ allocations }: ListedPayment): ReactNode {
  return (
    <Group gap="0 12px">
      {allocations.slice(0, MOST_NAMED).map(({ invoiceId, number }) => (
        <RowLink key={invoiceId} to={screens.invoice(invoiceId)}>
          {number}
        </RowLink>
      ))}
      {allocations.length > MOST_NAMED && <Quiet>and {allocations.length - MOST_NAMED} more</Quiet>}
    </Group>
  );
}

function amountOf({ kind, amountPence, reversedOn }: ListedPayment): ReactNode {
  return (
    <Text span inherit fw={700} td={reversedOn ? 'line-through' : undefined}>
      {formatPounds(kind === 'refund' ? -amountPence : amountPence)}
    </Text>
  );
}

const reversal = ({ reversedOn }: ListedPayment): ReactNode =>
  reversedOn && <Badge color="gray">Reversed {formatDay(reversedOn)}</Badge>;

const COLUMNS: Column<ListedPayment>[] = [
  { title: 'Date', kind: 'short', cell: ({ date }) => formatDay(date) },
  { title: 'Payer', cell: (payment) => <PayerLink payer={payment} /> },
  {
    title: 'What',
    cell: (payment) => (
      <>
        {kindOf(payment)} {reversal(payment)}
        <Quiet>{payment.note}</Quiet>
      </>
    ),
  },
  { title: 'For', cell: invoicesOf },
  { title: 'Amount', kind: 'amount', cell: amountOf },
];

function card(payment: ListedPayment): Record<'main' | 'aside', ReactNode> {
  return {
    main: (
      <>
        <PayerLink payer={payment} />
        <Quiet>{kindOf(payment)}</Quiet>
        {invoicesOf(payment)}
        {reversal(payment)}
      </>
    ),
    aside: (
      <>
        {amountOf(payment)}
        <Quiet>{formatDay(payment.date)}</Quiet>
      </>
    ),
  };
}

export function Payments({ view }: { view: MoneyView }): ReactNode {
  const filters = { ...view.payer, quicksearch: view.search, date: dateRange(view) };
  return (
    <>
      <Filters view={view} />
      <Loaded query={usePaymentPage({ ...filters, sortBy: 'date', sortDesc: true }, view.page)}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={IconCash} title={isNarrowed(view) ? 'Nothing matches' : 'No payments yet'}>
              {isNarrowed(view) ? 'Try fewer filters.' : 'Record one under Unpaid.'}
            </Empty>
          ) : (
            <MoneyTable
              label="Payments"
              page={page}
              view={view}
              keyOf={({ id }) => id}
              columns={COLUMNS}
              card={card}
            />
          )
        }
      </Loaded>
    </>
  );
}
