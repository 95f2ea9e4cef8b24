import { Paper, Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { ReactNode } from 'react';
import { useBalance } from '../../../../data/payments.ts';
import { dialLink, linked, mapLink } from '../../../../ui/contact.tsx';
import { Fact } from '../../../../ui/facts.tsx';
import { BalanceFact } from '../../../../ui/money/balance-fact.tsx';
import { planOf } from '../../../../ui/plan.ts';
import { NextDue } from './next-due.tsx';
import classes from './customer-summary.module.css';

/** What the office needs with this customer on the line. */
export function CustomerSummary({ customer }: { customer: Customer }): ReactNode {
  const address = oneLineAddress(customer);
  const plan = planOf(customer);
  const balance = useBalance({ customerId: customer.id, accountId: null }).data;
  return (
    <Paper component="section" aria-label="At a glance" withBorder p="md">
      <dl className={classes.summary}>
        <Fact label="Phone">{linked(customer.phone, dialLink(customer.phone))}</Fact>
        <Fact label="Address">{linked(address, mapLink(address))}</Fact>
        <Fact label="Plan">
          {plan && (
            <>
              {plan.name}
              <Text size="sm" c="dimmed">
                {plan.terms}
              </Text>
            </>
          )}
        </Fact>
        <Fact label="Next due">
          <NextDue customer={customer} />
        </Fact>
        <BalanceFact balance={balance} />
      </dl>
    </Paper>
  );
}
