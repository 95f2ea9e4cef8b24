import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** What a document comes to, for its signer to read first. Empty paragraphs are left out. */
export function Declaration({ title, paragraphs }: { title: string; paragraphs: string[] }): ReactNode {
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs" className="typed">
        <Text fw={600}>{title}</Text>
        <Text>{paragraphs.filter(Boolean).join('\n\n')}</Text>
      </Stack>
    </Paper>
  );
}
