import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ImportProgress as Measured } from '@pilotlight/sync-protocol/wire/import';
import type { ReactNode } from 'react';
import { counted } from '../../../ui/wording.ts';

/** Checking takes about this share of a whole import's time. */
const CHECKING_SHARE = 0.35;

const DOING = { waiting: 'Starting', checking: 'Checking', saving: 'Saving' };

export function ImportProgress({ progress, dryRun }: { progress: Measured; dryRun: boolean }): ReactNode {
  const { phase, rows, fraction } = progress;
  const share = dryRun ? 1 : CHECKING_SHARE;
  const percent = Math.floor(100 * (phase === 'saving' ? share + (1 - share) * fraction : share * fraction));
  return (
    <Stack gap={6}>
      <Group justify="space-between" fz="sm">
        <span>{rows > 0 ? `${DOING[phase]}: ${counted(rows, 'row')}` : `${DOING[phase]}…`}</span>
        <span>{percent}%</span>
      </Group>
      <Progress aria-label="Import progress" value={percent} size="lg" animated transitionDuration={500} />
      {!dryRun && (
        <Text size="sm" c="dimmed">
          You can leave this page. While it saves, the office cannot make changes, and engineers' work waits
          on their phones and is sent straight afterwards.
        </Text>
      )}
    </Stack>
  );
}
