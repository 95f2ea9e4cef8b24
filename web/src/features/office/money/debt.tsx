import { Button, Paper, Text } from '@mantine/core';
import { DEBT_PARTS } from '@pilotlight/sync-protocol/rules/debt-ages';
import type { Debt } from '@pilotlight/sync-protocol/rules/debt-ages';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { PayersDebt } from '@pilotlight/sync-protocol/wire/books';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDebtorPage, useFirmsDebt } from '../../../data/books.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { PayerLink } from './links.tsx';
import { MoneyTable } from './money-table.tsx';
import type { Column } from './money-table.tsx';
import { StatementDialog } from './statement-dialog.tsx';
import type { MoneyView } from './view.ts';
import classes from './money.module.css';

function Ages({ debt, withEmpty }: { debt: Debt; withEmpty?: boolean }): ReactNode {
  return (
    <dl className={classes.ages}>
      {DEBT_PARTS.filter(({ name }) => withEmpty || debt[name] !== 0).map(({ name, label }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd
            data-nothing={debt[name] === 0 || undefined}
            data-late={(name !== 'notDuePence' && debt[name] > 0) || undefined}
          >
            {formatPounds(debt[name])}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The list under it says when there is no connection, so this need not. */
export function DebtByAge(): ReactNode {
  const { data: debt, error } = useFirmsDebt();
  if (!debt) return error ? null : <Paper withBorder mih={76} aria-hidden />;
  return (
    <Paper component="section" aria-label="Debt by age" withBorder className={classes.debt}>
      <div>
        <Text size="xs" c="dimmed">
          Owed to the firm
        </Text>
        <div className={classes.owed}>{formatPounds(debt.balancePence)}</div>
      </div>
      <Ages debt={debt} withEmpty />
    </Paper>
  );
}

const balance = ({ balancePence }: Debt): ReactNode => <b>{formatPounds(balancePence)}</b>;

const COLUMNS: Column<PayersDebt>[] = [
  { title: 'Payer', cell: (payer) => <PayerLink payer={payer} /> },
  ...DEBT_PARTS.map(({ name, label }): Column<Debt> => ({
    title: label,
    kind: 'amount',
    cell: (debt) => (debt[name] === 0 ? '' : formatPounds(debt[name])),
  })),
  { title: 'Balance', kind: 'amount', cell: balance },
];

function invoicesOf({ customerId, accountId, balancePence, creditPence }: PayersDebt): string {
  const payer =
    accountId === null ? { customer_id: customerId, billedTo: 'customer' } : { account_id: accountId };
  return screens.money({ tab: balancePence === creditPence ? 'all' : 'unpaid', ...payer });
}

export function WhoOwes({ view }: { view: MoneyView }): ReactNode {
  const [stating, setStating] = useState<PayersDebt | null>(null);
  const actions = (payer: PayersDebt): ReactNode => (
    <>
      <Button component={Link} to={invoicesOf(payer)} variant="default" size="xs" px={10}>
        Invoices
      </Button>
      <Button variant="default" size="xs" px={10} onClick={() => setStating(payer)}>
        Statement
      </Button>
    </>
  );
  return (
    <>
      <Loaded query={useDebtorPage(view.page)}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={IconCircleCheck} title="Nobody owes anything">
              A customer or an account is listed while one of their invoices is unpaid or in credit.
            </Empty>
          ) : (
            <MoneyTable
              label="Who owes"
              page={page}
              view={view}
              keyOf={({ customerId, accountId }) => `${customerId} ${accountId}`}
              columns={COLUMNS}
              card={(payer) => ({
                main: <PayerLink payer={payer} />,
                aside: balance(payer),
                below: <Ages debt={payer} />,
              })}
              actions={actions}
            />
          )
        }
      </Loaded>
      {stating && <StatementDialog payer={stating} onClose={() => setStating(null)} />}
    </>
  );
}
