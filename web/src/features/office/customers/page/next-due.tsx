import { Anchor, Badge, Group, Stack, Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCustomerDue } from '../../../../data/due.ts';
import { useToday } from '../../../../data/today.ts';

const MOST_SHOWN = 3;

function DueLine({ item, isFirst }: { item: DueItem; isFirst: boolean }): ReactNode {
  const { kind, applianceName, dueDate, bookedJobId, bookedFor } = item;
  const isOverdue = dueDate < useToday();
  return (
    <Group gap="0 8px">
      <Text span size={isFirst ? 'lg' : 'sm'} fw={550}>
        {formatDay(dueDate)}
      </Text>
      {isOverdue && <Badge color="red">Overdue</Badge>}
      <Text size="sm" c="dimmed" w={isFirst ? '100%' : undefined}>
        {[DUE_KIND_LABELS[kind], applianceName].filter(Boolean).join(', ')} ·{' '}
        {bookedJobId ? (
          <Anchor component={Link} to={screens.job(bookedJobId)} inherit underline="always">
            Booked for {formatDay(bookedFor)}
          </Anchor>
        ) : (
          'Not booked'
        )}
      </Text>
    </Group>
  );
}

/** The customer's rows of the due list, earliest first. */
export function NextDue({ customer }: { customer: Customer }): ReactNode {
  const { data: items, error } = useCustomerDue(customer.id);
  const note = (words: string): ReactNode => (
    <Text size="sm" c="dimmed" lh="inherit">
      {words}
    </Text>
  );
  if (!items) return note(error ? 'Could not be loaded' : 'Loading');
  if (items.length === 0)
    return note(customer.currentCustomer ? 'No service dates on record' : 'Not a current customer');
  return (
    <Stack gap={4}>
      {items.slice(0, MOST_SHOWN).map((item, at) => (
        <DueLine key={`${item.kind} ${item.applianceId}`} item={item} isFirst={at === 0} />
      ))}
      {items.length > MOST_SHOWN && note(`And ${items.length - MOST_SHOWN} more after these`)}
    </Stack>
  );
}
