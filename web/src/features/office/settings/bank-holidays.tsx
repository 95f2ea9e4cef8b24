import { ActionIcon, Button, Group, Text, TextInput } from '@mantine/core';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { holidayYearOf } from '@pilotlight/sync-protocol/rules/holiday-year';
import { bankHolidaySchema } from '@pilotlight/sync-protocol/wire/holidays';
import type { BankHoliday } from '@pilotlight/sync-protocol/wire/holidays';
import { IconChevronLeft, IconChevronRight, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { addBankHoliday, removeBankHoliday, useBankHolidays } from '../../../data/bank-holidays.ts';
import { useFirmSettings } from '../../../data/settings.ts';
import { useToday } from '../../../data/today.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useAddForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';

function AddDialog({ onAdded, onClose }: { onAdded: (day: Day) => void; onClose: () => void }): ReactNode {
  const form = useAddForm<{ date: Day | null; name: string }, BankHoliday>({
    schema: bankHolidaySchema.extend({ date: z.string('Is required') }),
    initial: { date: null },
    add: addBankHoliday,
    async amend(saved, _changes, values) {
      if (saved.date !== values.date) await removeBankHoliday(saved.date);
      return addBankHoliday(values);
    },
    onSaved({ date, name }) {
      notifyDone(`Added ${name}`);
      onAdded(date);
      onClose();
    },
  });
  return (
    <FormDialog title="Add a bank holiday" form={form} submit="Add" onClose={onClose}>
      <DayInput {...form.field('date')} required data-autofocus />
      <TextInput {...form.field('name')} placeholder="Bank holiday" />
    </FormDialog>
  );
}

function HolidayRow({ date, name }: BankHoliday): ReactNode {
  const subject = `${name}, ${formatDay(date)}`;
  return (
    <Group component="li" gap="xs" wrap="nowrap" py={6} style={{ borderTop: '1px solid var(--line)' }}>
      <Group flex={1} gap="0 16px">
        <Text size="sm" c="dimmed" w={{ base: '100%', xs: 130 }}>
          {formatDay(date, 'ccc dd/MM/yyyy')}
        </Text>
        <Text size="sm" fw={500} className="typed">
          {name}
        </Text>
      </Group>
      <ConfirmedButton
        size="xs"
        verb="Remove"
        subject={subject}
        warning={`${subject} will be a working day, so holiday taken on it will count as used.`}
        act={() => removeBankHoliday(date)}
        outcome={`Removed ${name}`}
      />
    </Group>
  );
}

export function BankHolidays(): ReactNode {
  const [within, setWithin] = useState(useToday());
  const [adding, setAdding] = useState(false);
  const year = holidayYearOf(within, useFirmSettings().data?.holidayYearStartMonth ?? 1);
  const query = useBankHolidays(year);
  const step = (years: number): void => setWithin(shiftDay(year.start, { years }));
  const add = (
    <Button
      variant="default"
      aria-label="Add a bank holiday"
      leftSection={<IconPlus size={18} />}
      onClick={() => setAdding(true)}
    >
      Add
    </Button>
  );
  return (
    <Section title="Bank holidays" actions={add}>
      <Text size="sm" c="dimmed">
        These never count against an allowance. Add a one-off day, or remove one that the firm works.
      </Text>
      <Group gap={6} wrap="nowrap">
        <ActionIcon variant="default" size={30} aria-label="Previous year" onClick={() => step(-1)}>
          <IconChevronLeft size={18} />
        </ActionIcon>
        <ActionIcon variant="default" size={30} aria-label="Next year" onClick={() => step(1)}>
          <IconChevronRight size={18} />
        </ActionIcon>
        <Text size="sm" fw={600} ml={6} aria-live="polite">
          {formatSpan(year)}
        </Text>
      </Group>
      <Loaded query={query}>
        {(holidays) =>
          holidays.length === 0 ? (
            <Text c="dimmed">There are none in this year.</Text>
          ) : (
            <ul style={{ margin: 0, padding: 0 }}>
              {holidays.map((holiday) => (
                <HolidayRow key={holiday.date} {...holiday} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <AddDialog onAdded={setWithin} onClose={() => setAdding(false)} />}
    </Section>
  );
}
