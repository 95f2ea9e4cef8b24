import { ActionIcon, Button, Center, Group, Loader, Title } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Month } from './month.ts';

interface MonthBarProps {
  month: Month;
  loading: boolean;
  /** A filter, which sits at the far end. */
  children?: ReactNode;
}

export function MonthBar({ month, loading, children }: MonthBarProps): ReactNode {
  return (
    <Group justify="space-between" gap="xs">
      <Group gap={6} wrap="nowrap">
        <Button variant="default" px="sm" onClick={month.reset}>
          Today
        </Button>
        <ActionIcon variant="default" size={36} aria-label="Previous month" onClick={() => month.step(-1)}>
          <IconChevronLeft size={18} />
        </ActionIcon>
        <ActionIcon variant="default" size={36} aria-label="Next month" onClick={() => month.step(1)}>
          <IconChevronRight size={18} />
        </ActionIcon>
        <Title order={2} ml={6} aria-live="polite">
          {formatDay(month.first, 'MMMM yyyy')}
        </Title>
        {loading && (
          <Center component="output" aria-label="Loading">
            <Loader size="xs" />
          </Center>
        )}
      </Group>
      {children}
    </Group>
  );
}
