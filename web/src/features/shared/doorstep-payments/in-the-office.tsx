import { Anchor, Text } from '@mantine/core';
import { amountAndMethod } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { reverseDoorstepPayment, usePlacedPayments } from '../../../data/doorstep-ledger.ts';
import { UndoButton } from './undo-button.tsx';

// These need the server, and are loaded for admins alone.

/** It says nothing until the server has answered. */
export function PlaceInLedger({ payment }: { payment: DoorstepPayment }): ReactNode {
  const placed = usePlacedPayments(payment.workReportId).data?.find(({ uid }) => uid === payment.uid);
  if (!placed || placed.reversed) return null;
  return (
    <Text size="sm">
      {placed.paymentId === null ? "Waiting for the job's invoice" : 'Set against '}
      {placed.allocations.map(({ invoiceId, number }, at) => (
        <Fragment key={invoiceId}>
          {at > 0 && ' and '}
          <Anchor component={Link} to={screens.invoice(invoiceId)} inherit underline="always">
            {number}
          </Anchor>
        </Fragment>
      ))}
    </Text>
  );
}

export function ReverseButton({ payment }: { payment: DoorstepPayment }): ReactNode {
  return (
    <UndoButton
      verb="Reverse"
      what={amountAndMethod(payment)}
      outcome="It will count against no invoice, and stays on the job, marked as reversed."
      undo={() => reverseDoorstepPayment(payment.id)}
    />
  );
}
