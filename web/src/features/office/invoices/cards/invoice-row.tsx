import { Box, Group, Text } from '@mantine/core';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { InvoiceStatusBadge } from '../../../../ui/invoice-status.tsx';
import { balanceInWords } from '../../../../ui/money/owing.ts';
import { Row } from '../../../../ui/rows.tsx';
import classes from '../invoices.module.css';

interface InvoiceRowProps {
  invoice: Pick<
    Invoice,
    'id' | 'number' | 'status' | 'isDeposit' | 'date' | 'dueDate' | 'totalPence' | 'balancePence'
  >;
  notes: (string | false)[];
  tick?: ReactNode;
}

export function InvoiceRow({ invoice, notes, tick }: InvoiceRowProps): ReactNode {
  const { id, number, status, isDeposit, date, dueDate, totalPence, balancePence } = invoice;
  const said = [
    isDeposit && 'Deposit',
    formatDay(date),
    balancePence > 0 && `Due\u00A0${formatDay(dueDate)}`,
    ...notes,
  ];
  return (
    <Row>
      <Group wrap="nowrap" align="start" gap="sm">
        {tick !== undefined && (
          <Box w={20} pt={3} flex="none">
            {tick}
          </Box>
        )}
        <Link to={screens.invoice(id)} className={classes.invoice}>
          <Box flex="1 1 9rem" miw={0}>
            <Group gap="2px 8px">
              <span className={classes.number}>{number ?? 'Invoice'}</span>
              <InvoiceStatusBadge status={status} />
            </Group>
            <Text size="sm" c="dimmed" className="typed">
              {said.filter(Boolean).join(' · ')}
            </Text>
          </Box>
          <div className={classes.amounts}>
            <Text fw={600}>{formatPounds(totalPence)}</Text>
            {balancePence !== 0 && <Text size="sm">{balanceInWords(balancePence)}</Text>}
          </div>
        </Link>
      </Group>
    </Row>
  );
}
