import { Badge, Button, Group, Text } from '@mantine/core';
import type { ListedReminder } from '@pilotlight/sync-protocol/records/reminder';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconBellCheck } from '@tabler/icons-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { queueReminderComplete } from '../../../data/dashboard.ts';
import { useToday } from '../../../data/today.ts';
import { useIsArriving, useShared } from '../../../data/view.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Empty } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { ShortList } from '../../../ui/table/short-list.tsx';
import { NotSynced } from './not-synced.tsx';

async function complete(reminder: ListedReminder): Promise<void> {
  const message = `Complete this reminder for ${fullName(reminder)}?\n\n${reminder.reminder}`;
  if (await confirm({ message })) await queueReminderComplete(reminder);
}

function ReminderLine({ reminder }: { reminder: ListedReminder }): ReactNode {
  const today = useToday();
  const id = useId();
  const button = { size: 'xs', 'aria-describedby': id };
  return (
    <Group gap="xs">
      <div id={id} className="typed" style={{ flex: '1 1 14rem' }}>
        <Text size="sm" fw={600}>
          {reminder.reminder}
        </Text>
        <Text size="sm" c="dimmed" component="div">
          {fullName(reminder)} · {formatDay(reminder.date)}{' '}
          {reminder.date < today && <Badge color="red">Overdue</Badge>}
          {reminder.date === today && <Badge color="orange">Today</Badge>}
        </Text>
      </div>
      <Group gap={6} wrap="nowrap">
        <Button {...button} variant="default" component={Link} to={screens.customer(reminder.customerId)}>
          Customer
        </Button>
        <Button {...button} variant="light" onClick={() => void complete(reminder).catch(notifyFailure)}>
          Complete
        </Button>
      </Group>
    </Group>
  );
}

export function Reminders(): ReactNode {
  const reminders = useShared('reminders');
  const arriving = useIsArriving('reminders');
  return (
    <Section title="Reminders" count={arriving ? undefined : reminders?.length}>
      {!reminders && <NotSynced />}
      <StillArriving when={arriving}>Reminders are still arriving.</StillArriving>
      {reminders?.length === 0 && !arriving && (
        <Empty icon={IconBellCheck} title="No open reminders">
          Add one from a customer's page.
        </Empty>
      )}
      {reminders && reminders.length > 0 && (
        <ShortList rows={reminders} first={8}>
          {(reminder) => <ReminderLine reminder={reminder} />}
        </ShortList>
      )}
    </Section>
  );
}
