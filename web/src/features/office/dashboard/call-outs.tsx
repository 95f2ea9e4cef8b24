import { Alert, Anchor, Badge, Box, Group, Stack, Text } from '@mantine/core';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { ListedCallOut } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { updateWorkReport } from '../../../data/bookings.ts';
import { markCallOut, useDuplicates } from '../../../data/follow-up.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { Row } from '../../../ui/rows.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { Settle } from './settle.tsx';
import { UndoableList } from './waiting-list.tsx';

const ALL_OF = new Intl.ListFormat('en-GB');

function CustomerLink({ id, children }: { id: number; children: string }): ReactNode {
  return (
    <Anchor
      component={Link}
      to={screens.customer(id)}
      inherit
      underline="always"
      display="inline-block"
      py={4}
    >
      {children}
    </Anchor>
  );
}

function Duplicates({ callOut }: { callOut: ListedCallOut }): ReactNode {
  const { data = [], error, refetch } = useDuplicates(callOut.customerId);
  if (data.length === 0) return isOutOfTouch(error) ? null : <LoadFailure error={error} onRetry={refetch} />;
  return (
    <Alert
      color="orange"
      icon={<IconUsers />}
      title="This may already be a customer"
      role="note"
      mt={8}
      p="sm"
    >
      {data.map((customer) => (
        <Group key={customer.id} justify="space-between" gap="0 12px" mb={6}>
          <Box flex="1 1 16rem" className="typed">
            <CustomerLink id={customer.id}>{fullName(customer)}</CustomerLink> has the same{' '}
            {ALL_OF.format(customer.same)}. {oneLineAddress(customer)}
          </Box>
          <ConfirmedButton
            variant="default"
            verb="Move the job"
            subject={`to ${fullName(customer)}`}
            warning={`The job and any appliance added on it go to ${fullName(customer)}. ${callOut.authorName} can then see that customer.`}
            act={() => updateWorkReport(callOut.workReportId, { customerId: customer.id })}
            outcome="Moved"
          />
        </Group>
      ))}
    </Alert>
  );
}

function CallOut({ callOut }: { callOut: ListedCallOut }): ReactNode {
  const { id, seen, isNewCustomer, leftCustomerId } = callOut;
  const mark = <Settle act={() => markCallOut(id, !seen)}>{seen ? 'Mark not seen' : 'Mark seen'}</Settle>;
  return (
    <Row>
      <Group justify="space-between" align="start" gap="6px 12px">
        <Stack gap={0} flex="1 1 16rem" miw={0}>
          <Group gap="2px 8px">
            <Anchor component={Link} to={screens.job(callOut.workReportId)} fw={600} className="typed">
              {callOut.customerName}
            </Anchor>
            <VisitStatusBadge status={callOut.status} />
            {isNewCustomer && <Badge color="gray">New customer</Badge>}
          </Group>
          <Text size="sm" className="typed">
            {[callOut.address || 'No address', callOut.phone].filter(Boolean).join(' · ')}
          </Text>
          <Text size="sm" className="typed" lineClamp={4}>
            {callOut.fault}
          </Text>
          <Text size="sm" c="dimmed" className="typed">
            {callOut.authorName}, {formatMoment(callOut.loggedAt, 'ccc dd/MM/yyyy HH:mm')} ·{' '}
            <span style={{ whiteSpace: 'nowrap' }}>{callOut.reference}</span>
          </Text>
        </Stack>
        {mark}
      </Group>
      {isNewCustomer && !seen && <Duplicates callOut={callOut} />}
      {leftCustomerId && (
        <Text size="sm">
          The job has been moved. <CustomerLink id={leftCustomerId}>The customer that it made</CustomerLink>{' '}
          is still on record.
        </Text>
      )}
    </Row>
  );
}

export function CallOuts(): ReactNode {
  return (
    <UndoableList
      title="Call-outs"
      waiting={{ list: 'callOuts', label: 'New', empty: 'Every call-out has been seen.' }}
      settled={{ list: 'callOutsSeen', label: 'Seen', empty: 'None has been marked as seen.' }}
    >
      {(callOut) => <CallOut key={callOut.id} callOut={callOut} />}
    </UndoableList>
  );
}
