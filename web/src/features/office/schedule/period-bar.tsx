import { ActionIcon, Button, Group, SegmentedControl } from '@mantine/core';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconChevronLeft, IconChevronRight, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DayInput } from '../../../ui/form/day-input.tsx';
import type { Period, View } from './period.ts';

const VIEWS: { value: View; label: string }[] = [
  { value: 'day', label: 'Day' },
  { value: 'week', label: 'Week' },
];

export function PeriodBar({ period: { day, today, view, show } }: { period: Period }): ReactNode {
  const step = (by: number): void => show({ day: addDays(day, view === 'week' ? by * 7 : by) });
  return (
    <>
      <Group gap={6} wrap="nowrap">
        <Button variant="default" px="sm" onClick={() => show({ day: today })}>
          Today
        </Button>
        <ActionIcon variant="default" size={36} aria-label={`Previous ${view}`} onClick={() => step(-1)}>
          <IconChevronLeft size={18} />
        </ActionIcon>
        <DayInput
          aria-label="Go to date"
          w={148}
          required
          value={day}
          onChange={(to) => to && show({ day: to })}
        />
        <ActionIcon variant="default" size={36} aria-label={`Next ${view}`} onClick={() => step(1)}>
          <IconChevronRight size={18} />
        </ActionIcon>
      </Group>
      <SegmentedControl aria-label="View" data={VIEWS} value={view} onChange={(to) => show({ view: to })} />
      <Button component={Link} to={screens.add('job', { date: day })} leftSection={<IconPlus size={18} />}>
        Book a job
      </Button>
    </>
  );
}
