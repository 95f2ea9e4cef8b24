import { Badge, Button, Group, Text } from '@mantine/core';
import type { ListedReminder } from '@pilotlight/sync-protocol/records/reminder';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useId } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import { queueReminderComplete } from '../../../data/dashboard.ts';
import { useToday } from '../../../data/today.ts';
import { useIsArriving, useShared } from '../../../data/view.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { ShortList } from '../../../ui/table/short-list.tsx';
import { NotSynced } from './not-synced.tsx';
import classes from './today.module.css';

async function complete(reminder: ListedReminder): Promise<void> {
  const message = `Complete this reminder for ${fullName(reminder)}?\n\n${reminder.reminder}`;
  if (await confirm({ message })) await queueReminderComplete(reminder);
}

function ReminderLine({ reminder }: { reminder: ListedReminder }): ReactNode {
  const today = useToday();
  const id = useId();
  const button = { size: useIsNarrow() ? 'xs' : 'compact-xs', 'aria-describedby': `${id}-what ${id}-who` };
  return (
    <div className={classes.reminder}>
      <Text id={`${id}-what`} size="sm" fw={600} lh={1.35} className="typed">
        {reminder.reminder}
      </Text>
      <Text id={`${id}-who`} size="xs" c="dimmed" component="div" className="typed">
        <span className={classes.name}>{fullName(reminder)}</span>{' '}
        <span className={classes.date}>
          {formatDay(reminder.date)}{' '}
          {reminder.date < today && (
            <Badge color="red" size="sm">
              Overdue
            </Badge>
          )}
          {reminder.date === today && (
            <Badge color="orange" size="sm">
              Today
            </Badge>
          )}
        </span>
      </Text>
      <Group gap={6} wrap="nowrap">
        <Button {...button} variant="default" component={Link} to={screens.customer(reminder.customerId)}>
          Customer
        </Button>
        <Button {...button} variant="default" onClick={() => void complete(reminder).catch(notifyFailure)}>
          Complete
        </Button>
      </Group>
    </div>
  );
}

export function Reminders(): ReactNode {
  const reminders = useShared('reminders');
  const arriving = useIsArriving('reminders');
  const first = useIsNarrow() ? 4 : 20;
  return (
    <Section title="Reminders" count={arriving ? undefined : reminders?.length}>
      {!reminders && <NotSynced />}
      <StillArriving when={arriving}>Reminders are still arriving.</StillArriving>
      {reminders?.length === 0 && !arriving && (
        <Text size="sm" c="dimmed" className={classes.none}>
          No open reminders. Add one from a customer's page.
        </Text>
      )}
      {reminders && reminders.length > 0 && (
        <div className={classes.reminders} style={{ '--rows': reminders.length } as CSSProperties}>
          <ShortList rows={reminders} first={first}>
            {(reminder) => <ReminderLine reminder={reminder} />}
          </ShortList>
        </div>
      )}
    </Section>
  );
}
