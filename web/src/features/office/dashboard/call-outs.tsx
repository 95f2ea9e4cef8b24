import { Alert, Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { ListedCallOut } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { markCallOut, useDuplicates } from '../../../data/follow-up.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { LikelyDuplicate } from '../../../ui/likely-duplicate.tsx';
import { Row } from '../../../ui/rows.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { Settle } from './settle.tsx';
import { UndoableList } from './waiting-list.tsx';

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
        <LikelyDuplicate key={customer.id} customer={customer} same={customer.same}>
          <Button
            component={Link}
            to={screens.mergeCustomer(customer.id, callOut.customerId)}
            variant="default"
            aria-label={`Merge into ${fullName(customer)}`}
          >
            Merge
          </Button>
        </LikelyDuplicate>
      ))}
    </Alert>
  );
}

function CallOut({ callOut }: { callOut: ListedCallOut }): ReactNode {
  const { id, seen, isNewCustomer } = callOut;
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
