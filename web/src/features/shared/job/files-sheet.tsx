import { Box, Button, Group, Paper, Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { IconFiles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useHeldChecksums } from '../../../data/bytes.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useIsArriving } from '../../../data/view.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { useShowMore } from '../../../ui/show-more.tsx';
import { Empty } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';

export function FilesSheet({
  job,
  ...sheet
}: {
  job: HeldJob;
  onClose: () => void;
  covered: boolean;
}): ReactNode {
  const viewing = usePanel('view');
  const held = useHeldChecksums();
  const { pack } = job;
  const { shown, more } = useShowMore(pack.files.toReversed(), { first: 50 });
  const arriving = useIsArriving(job.pack);
  return (
    <Sheet title="Files" subtitle={fullName(pack.customer)} {...sheet}>
      <StillArriving when={arriving}>The list of files is still arriving.</StillArriving>
      {pack.files.length === 0 && !arriving && (
        <Empty icon={IconFiles} title="No files">
          The office can add manuals, quotes and plans for this customer.
        </Empty>
      )}
      {shown.map((file) => (
        <Paper key={file.uid} withBorder p="sm">
          <Group wrap="nowrap">
            <Box flex={1} miw={0}>
              <Text fw={600} className="typed" id={file.uid}>
                {file.description || file.fileName}
              </Text>
              <Text size="sm" c="dimmed">
                {formatMoment(file.addedAt, 'dd/MM/yyyy')} · {formatBytes(file.sizeBytes)} ·{' '}
                {held.has(file.sha256) ? 'On this device' : 'Needs a signal'}
              </Text>
            </Box>
            <Button variant="light" aria-describedby={file.uid} onClick={() => viewing.open(file.uid)}>
              View
            </Button>
          </Group>
        </Paper>
      ))}
      {more}
    </Sheet>
  );
}
