import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSchedule } from '../../../data/schedule.ts';
import type { Planning } from '../../../data/schedule.ts';
import { Loaded } from '../../../ui/states.tsx';
import { EngineerDays } from './engineer-days.tsx';
import { startingOn } from './items.ts';
import { Suggestions } from './suggestions.tsx';

/** The earliest gaps for a visit, and each engineer's day to choose from. */
export function WhoIsFree({ takesFocus, ...planning }: Planning & { takesFocus?: boolean }): ReactNode {
  const { placing, onChange } = planning;
  const day = placing.dateStart;
  const query = useSchedule({ start: day, end: day });
  const step = (by: number): void => onChange(startingOn(placing, addDays(day, by)));
  return (
    <Stack gap="sm">
      <Suggestions {...planning} />
      <Group gap={6} wrap="nowrap">
        <ActionIcon variant="default" aria-label="Previous day" onClick={() => step(-1)}>
          <IconChevronLeft size={16} />
        </ActionIcon>
        <ActionIcon variant="default" aria-label="Next day" onClick={() => step(1)}>
          <IconChevronRight size={16} />
        </ActionIcon>
        <Text fw={600} size="sm" ml={4} aria-live="polite">
          {formatDay(query.data?.span.start ?? day, 'cccc d MMMM')}
        </Text>
      </Group>
      <Loaded query={query}>
        {(schedule) => (
          <EngineerDays schedule={schedule} placing={placing} onChange={onChange} takesFocus={takesFocus} />
        )}
      </Loaded>
    </Stack>
  );
}
