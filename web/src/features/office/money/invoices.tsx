import { Button, NativeSelect, Text } from '@mantine/core';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { daysBetween, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconFileInvoice } from '@tabler/icons-react';
import { sumBy } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useInvoicePage } from '../../../data/books.ts';
import { recordPayment } from '../../../data/payments.ts';
import { useToday } from '../../../data/today.ts';
import { InvoiceStatusBadge } from '../../../ui/invoice-status.tsx';
import { PaymentDialog } from '../../../ui/money/payment-dialog.tsx';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { TickBar } from '../../../ui/ticks.tsx';
import { useTicks } from '../../../ui/use-ticks.ts';
import { counted } from '../../../ui/wording.ts';
import { Filters } from './filters.tsx';
import { RowLink } from './links.tsx';
import { MoneyTable, Quiet } from './money-table.tsx';
import type { Column } from './money-table.tsx';
import { dateRange, isNarrowed, TABS } from './view.ts';
import type { MoneyView } from './view.ts';

const SORTS = [
  { value: 'newest', label: 'Newest first', sortBy: 'id', sortDesc: true },
  { value: 'due', label: 'Longest due first', sortBy: 'dueDate', sortDesc: false },
  { value: 'number', label: 'Highest number first', sortBy: 'number', sortDesc: true },
  { value: 'balance', label: 'Most owed first', sortBy: 'balance', sortDesc: true },
  { value: 'payer', label: 'By payer', sortBy: 'payerName', sortDesc: false },
] as const;

const LISTS = {
  drafts: { status: 'draft', usual: SORTS[0], empty: 'No drafts' },
  unpaid: { status: 'unpaid', usual: SORTS[1], empty: 'Nothing is unpaid' },
  overdue: { status: 'overdue', usual: SORTS[1], empty: 'Nothing is overdue' },
  all: { status: '', usual: SORTS[0], empty: 'No invoices yet' },
};

const isPayable = ({ balancePence }: Invoice): boolean => balancePence > 0;

function subjectOf({ jobs, property, isDeposit }: Invoice): string {
  const where = jobs.length > 1 ? counted(jobs.length, 'job') : (jobs[0]?.address ?? property);
  return [isDeposit && 'Deposit', where].filter(Boolean).join(' · ');
}

const numberOf = ({ id, number }: Invoice): ReactNode => (
  <RowLink to={screens.invoice(id)}>{number ?? 'Open draft'}</RowLink>
);

const standingOf = ({ status, chasedOn }: Invoice): ReactNode => (
  <>
    <InvoiceStatusBadge status={status} />
    {chasedOn && <Quiet>Chased {formatDay(chasedOn, 'dd/MM')}</Quiet>}
  </>
);

const payerOf = (invoice: Invoice): ReactNode => (
  <>
    <Text size="sm" className="typed">
      {invoice.payerName}
    </Text>
    <Quiet>{subjectOf(invoice)}</Quiet>
  </>
);

interface InvoicesProps {
  view: MoneyView;
  tab: keyof typeof LISTS;
  /** Goes beside the filters. */
  action: ReactNode;
}

export function Invoices({ view, tab, action }: InvoicesProps): ReactNode {
  const today = useToday();
  const { status, usual, empty } = LISTS[tab];
  const isDrafts = tab === 'drafts';
  const { value: sort, sortBy, sortDesc } = SORTS.find(({ value }) => value === view.sort) ?? usual;
  const narrowed = { ...view.payer, billedTo: view.ownOnly ? 'customer' : '', quicksearch: view.search };
  const list = useInvoicePage(
    { ...narrowed, date: isDrafts ? '' : dateRange(view), status, sortBy, sortDesc },
    view.page,
  );
  const rows = list.data?.rows ?? [];
  const payable = rows.filter(isPayable);

  const latest = (invoice: Invoice): Invoice => rows.find(({ id }) => id === invoice.id) ?? invoice;
  const ticks = useTicks<Invoice>(
    ({ id }) => id,
    (invoice) => isPayable(latest(invoice)),
  );
  const ticked = ticks.rows.map(latest);
  const isOnePayer = ticked.every((invoice) => isSamePayer(invoice, ticked[0] ?? invoice));
  const [paying, setPaying] = useState<Invoice[] | null>(null);

  const lateness = ({ status: state, dueDate }: Invoice): string =>
    state === 'overdue' && dueDate ? `${counted(daysBetween(dueDate, today), 'day')} late` : '';
  const onceIssued = (columns: Column<Invoice>[]): Column<Invoice>[] => (isDrafts ? [] : columns);
  const columns: Column<Invoice>[] = [
    { title: 'Invoice', kind: 'short', cell: numberOf },
    { title: 'Payer', cell: payerOf },
    ...onceIssued([
      { title: 'Issued', kind: 'short', cell: ({ date }) => formatDay(date) },
      {
        title: 'Due',
        kind: 'short',
        cell: (invoice) => (
          <>
            {formatDay(invoice.dueDate)}
            <Quiet>{lateness(invoice)}</Quiet>
          </>
        ),
      },
      { title: 'Status', kind: 'short', cell: standingOf },
    ]),
    { title: 'Total', kind: 'amount', cell: ({ totalPence }) => formatPounds(totalPence) },
    ...onceIssued([
      {
        title: 'Balance',
        kind: 'amount',
        cell: ({ balancePence }) => balancePence !== 0 && <b>{formatPounds(balancePence)}</b>,
      },
    ]),
  ];
  const card = (invoice: Invoice): Record<'main' | 'aside', ReactNode> => {
    const { date, dueDate, totalPence, balancePence } = invoice;
    const when = isPayable(invoice) ? lateness(invoice) || `Due ${formatDay(dueDate)}` : formatDay(date);
    return {
      main: (
        <>
          {numberOf(invoice)}
          {payerOf(invoice)}
        </>
      ),
      aside: (
        <>
          <b>{formatPounds(balancePence || totalPence)}</b>
          {![0, totalPence].includes(balancePence) && <Quiet>of {formatPounds(totalPence)}</Quiet>}
          {standingOf(invoice)}
          <Quiet>{when}</Quiet>
        </>
      ),
    };
  };
  const pay = (invoice: Invoice): ReactNode =>
    isPayable(invoice) && (
      <Button variant="default" size="xs" px={10} onClick={() => setPaying([invoice])}>
        Record payment
      </Button>
    );

  return (
    <>
      <Filters view={view} undated={isDrafts} action={action}>
        <NativeSelect
          aria-label="Order"
          data={SORTS.map(({ value, label }) => ({ value, label }))}
          value={sort}
          onChange={(event) => view.change({ sort: event.currentTarget.value })}
        />
      </Filters>
      <Loaded query={list}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={IconFileInvoice} title={isNarrowed(view) ? 'Nothing matches' : empty}>
              {isNarrowed(view)
                ? 'Try another tab, or fewer filters.'
                : 'Start an invoice from a job under To invoice, or with New invoice.'}
            </Empty>
          ) : (
            <MoneyTable
              label={TABS[tab]}
              page={page}
              view={view}
              keyOf={({ id }) => id}
              columns={columns}
              card={card}
              actions={payable.length > 0 ? pay : undefined}
              ticking={{ ticks, among: payable, label: ({ number }) => `Tick ${number}` }}
            />
          )
        }
      </Loaded>
      <TickBar ticks={ticks} shown={payable}>
        {isOnePayer ? (
          <Button onClick={() => setPaying(ticked)}>
            Record payment ({formatPounds(sumBy(ticked, ({ balancePence }) => balancePence))})
          </Button>
        ) : (
          <Quiet>A payment can cover only one payer’s invoices.</Quiet>
        )}
      </TickBar>
      {paying && (
        <PaymentDialog
          invoices={paying.map(latest)}
          today={today}
          record={recordPayment}
          onRecorded={() => ticks.set(paying, false)}
          onClose={() => setPaying(null)}
        />
      )}
    </>
  );
}
