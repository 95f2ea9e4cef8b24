import { Anchor } from '@mantine/core';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './money.module.css';

export function RowLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Anchor component={Link} to={to} className={`${classes.link} typed`}>
      {children}
    </Anchor>
  );
}

export function PayerLink({ payer }: { payer: Payer & { payerName: string } }): ReactNode {
  const { customerId, accountId, payerName } = payer;
  const to = accountId === null ? screens.customer(customerId ?? 0) : screens.account(accountId);
  return <RowLink to={to}>{payerName || 'No name'}</RowLink>;
}
