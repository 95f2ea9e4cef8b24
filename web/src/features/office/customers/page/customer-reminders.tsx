import { Badge, Button, Group, Text, TextInput } from '@mantine/core';
import { reminderFields } from '@pilotlight/sync-protocol/records/reminder';
import type { Reminder, ReminderFields } from '@pilotlight/sync-protocol/records/reminder';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { addReminder, updateReminder, useCustomerReminders } from '../../../../data/customer-belongings.ts';
import { useToday } from '../../../../data/today.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { confirm, notifyFailure } from '../../../../ui/notify.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Loaded } from '../../../../ui/states.tsx';

function ReminderDialog({ customerId, onClose }: { customerId: number; onClose: () => void }): ReactNode {
  const form = useAddForm<ReminderFields, Reminder>({
    schema: reminderFields,
    initial: { customerId, date: useToday() },
    add: addReminder,
    amend: ({ id }, changes) => updateReminder(id, changes),
    onSaved: onClose,
  });
  return (
    <FormDialog title="Add a reminder" form={form} submit="Add" onClose={onClose}>
      <TextInput {...form.field('reminder')} required data-autofocus />
      <DayInput {...form.field('date')} required onChange={(date) => date && form.set({ date })} />
    </FormDialog>
  );
}

function ReminderRow({ reminder: { id, uid, reminder, date } }: { reminder: Reminder }): ReactNode {
  const overdue = date < useToday();
  const complete = async (): Promise<void> => {
    if (await confirm({ message: `This completes the reminder "${reminder}".` }))
      await updateReminder(id, { complete: true });
  };
  const action = (
    <Button
      size="xs"
      variant="light"
      aria-describedby={uid}
      onClick={() => void complete().catch(notifyFailure)}
    >
      Complete
    </Button>
  );
  return (
    <Row actions={action}>
      <Text fw={600} className="typed" id={uid}>
        {reminder}
      </Text>
      <Group gap="xs">
        <Text size="sm" c="dimmed">
          {formatDay(date)}
        </Text>
        {overdue && <Badge color="red">Overdue</Badge>}
      </Group>
    </Row>
  );
}

export function CustomerReminders({ customerId }: { customerId: number }): ReactNode {
  const reminders = useCustomerReminders(customerId);
  const [adding, setAdding] = useState(false);
  const add = (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
      aria-label="Add reminder"
      onClick={() => setAdding(true)}
    >
      Add
    </Button>
  );
  return (
    <Section title="Reminders" count={reminders.data?.length} actions={add}>
      <Loaded query={reminders}>
        {(rows) => (
          <Rows empty="No open reminders. Any that you add also show on the dashboard.">
            {rows.map((reminder) => (
              <ReminderRow key={reminder.uid} reminder={reminder} />
            ))}
          </Rows>
        )}
      </Loaded>
      {adding && <ReminderDialog customerId={customerId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
