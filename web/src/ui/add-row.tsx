import { Button, Group, Paper, Text } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export interface Addition {
  label: string;
  icon: Icon;
  onClick: () => void;
}

interface AddRowProps {
  /** Says what there is none of. */
  note: string;
  additions: Addition[];
}

/** Stands in for several cards that have nothing in them yet. */
export function AddRow({ note, additions }: AddRowProps): ReactNode {
  return (
    <Paper
      component="section"
      aria-label="Nothing recorded yet"
      withBorder
      p="md"
      bg="transparent"
      style={{ borderStyle: 'dashed', borderColor: 'var(--mantine-color-default-border)' }}
    >
      <Text size="sm" c="dimmed">
        {note}
      </Text>
      {additions.length > 0 && (
        <Group gap="xs" mt="xs">
          {additions.map(({ label, icon: Picture, onClick }) => (
            <Button
              key={label}
              variant="default"
              px="sm"
              leftSection={<Picture size={18} />}
              onClick={onClick}
            >
              {label}
            </Button>
          ))}
        </Group>
      )}
    </Paper>
  );
}
