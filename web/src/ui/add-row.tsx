import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tiles } from './tiles.tsx';
import type { Tile } from './tiles.tsx';

interface AddRowProps {
  /** Says what there is none of. */
  note: string;
  additions: Tile[];
  /** For a page that must stay short on a phone. */
  compact?: boolean;
}

/** Stands in for several cards that have nothing in them yet. */
export function AddRow({ note, additions, compact }: AddRowProps): ReactNode {
  if (!note && additions.length === 0) return null;
  if (compact)
    return (
      <section aria-label="Nothing recorded yet">
        <Text size="xs" c="dimmed" mt={4} mb={6}>
          {note}
        </Text>
        <Tiles tiles={additions} />
      </section>
    );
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
        <Group gap="xs" mt={note ? 'xs' : 0}>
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
