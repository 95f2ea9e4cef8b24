import { Badge, Group, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ReactNode } from 'react';

export function DueDay({ day, today }: { day: Day; today: Day }): ReactNode {
  return (
    <Group gap="2px 6px">
      <Text size="sm">{formatDay(day)}</Text>
      {day < today && (
        <Badge color="red" px={6} flex="none">
          Overdue
        </Badge>
      )}
    </Group>
  );
}
