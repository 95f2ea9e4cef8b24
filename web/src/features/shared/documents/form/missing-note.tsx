import { Alert, Anchor, Stack, Text } from '@mantine/core';
import type { MissingItem } from '@pilotlight/sync-protocol/paperwork/needs';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface MissingNoteProps {
  missing: MissingItem[];
  /** The step that is showing. An item on any other is a link to it. */
  step: string;
  onGoTo: (step: string) => void;
}

export function MissingNote({ missing, step: showing, onGoTo }: MissingNoteProps): ReactNode {
  if (missing.length === 0) return null;
  return (
    <Alert color="orange" icon={<IconAlertTriangle />} title="This cannot be issued without:" flex="none">
      <Stack component="ul" gap={4} m={0} p={0} style={{ listStyle: 'none' }}>
        {missing.map(({ item, step, source }) => (
          <li key={item}>
            {step && step !== showing ? (
              <Anchor
                component="button"
                c="inherit"
                underline="always"
                ta="left"
                fw={600}
                mih={44}
                onClick={() => onGoTo(step)}
              >
                {item}
              </Anchor>
            ) : (
              <Text fw={600}>{item}</Text>
            )}
            {source && (
              <Text size="sm" mb={6}>
                {source}
              </Text>
            )}
          </li>
        ))}
      </Stack>
    </Alert>
  );
}
