import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A sentence about some rows, which opens to name them. With no rows it shows nothing. */
export function FoldedList({ summary, lines }: { summary: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <details>
      <Text component="summary" size="sm" py={{ base: 12, xs: 2 }} style={{ cursor: 'pointer' }}>
        {summary}
      </Text>
      <Box component="ul" fz="sm" m={0} pl="lg" c="var(--quiet-text)" className="typed">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </Box>
    </details>
  );
}
