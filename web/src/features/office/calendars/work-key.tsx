import { Group, Text } from '@mantine/core';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import { IconFlagFilled } from '@tabler/icons-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Initials } from './engineer-colour.tsx';
import type { Engineer } from './engineer-colour.tsx';
import { UrgentIcon, WorkTypeMark } from './job-entry.tsx';

interface KeyEntry {
  symbol: ReactNode;
  meaning: string;
}

function Key({ title, entries }: { title: string; entries: KeyEntry[] }): ReactNode {
  const id = useId();
  return (
    <Group component="section" aria-labelledby={id} gap="6px 16px" fz="sm">
      <Text component="h2" id={id} size="sm" fw={600}>
        {title}
      </Text>
      {entries.map(({ symbol, meaning }, index) => (
        <Group key={index} gap={6} wrap="nowrap" className="typed">
          {symbol}
          {meaning}
        </Group>
      ))}
    </Group>
  );
}

export function EngineerKey({ engineers }: { engineers: Engineer[] }): ReactNode {
  const entries = [
    ...engineers.map((engineer) => ({ symbol: <Initials engineer={engineer} />, meaning: engineer.name })),
    { symbol: <Initials />, meaning: 'Unassigned' },
    { symbol: <UrgentIcon />, meaning: 'Urgent' },
  ];
  return <Key title="Engineer Key" entries={entries} />;
}

export function WorkTypeKey(): ReactNode {
  const entries = [
    ...WORK_TYPES.map((type) => ({ symbol: <WorkTypeMark type={type} />, meaning: type })),
    { symbol: <b>!</b>, meaning: 'Urgent' },
    {
      symbol: <IconFlagFilled size={12} color="var(--mantine-color-orange-text)" />,
      meaning: 'Bank holiday',
    },
  ];
  return <Key title="Key" entries={entries} />;
}
