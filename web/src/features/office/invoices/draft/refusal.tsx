import { Alert, Button, Group } from '@mantine/core';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { problemOf } from '../../../../ui/form/saving.ts';

interface RefusalProps {
  error: Error;
  invoice: Invoice | undefined;
  firm: FirmSettings;
  onInvoiceAgain: () => void;
}

type Way = [label: string, to: string];

function waysOn({ error, invoice, firm }: RefusalProps): (Way | false)[] {
  const { code, item_id: jobId }: Record<string, unknown> = problemOf(error) ?? {};
  if (code === 'confirm-numbers') return [['Confirm the next number', `${screens.settings}?tab=money`]];
  if (code === 'already-invoiced')
    return [[`See job ${Number(jobId)}'s invoices`, screens.job(Number(jobId))]];
  if (code !== 'not-ready' || !invoice) return [];
  const { payerName, payerAddress, accountId, customerId } = invoice;
  const payer: Way =
    accountId === null
      ? ['Edit the customer', screens.editCustomer(customerId ?? 0)]
      : ['Open the account', screens.account(accountId)];
  return [
    !(firm.name && firm.address) && ['Open Settings', screens.settings],
    !(payerName && payerAddress) && payer,
  ];
}

/** Why the server said no, and the way to put it right. */
export function Refusal(props: RefusalProps): ReactNode {
  const { error, invoice, onInvoiceAgain } = props;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), [error]);
  const ways = waysOn(props).filter((way) => way !== false);
  return (
    <Alert ref={element} tabIndex={-1} color="red" icon={<IconAlertTriangle />} className="typed">
      {error.message}
      {ways.length > 0 && (
        <Group gap="xs" mt="xs">
          {ways.map(([label, to]) => (
            <Button key={to} component={Link} to={to} variant="default">
              {label}
            </Button>
          ))}
          {problemOf(error)?.code === 'already-invoiced' && !invoice?.isDeposit && (
            <Button variant="default" onClick={onInvoiceAgain}>
              Invoice again
            </Button>
          )}
        </Group>
      )}
    </Alert>
  );
}
