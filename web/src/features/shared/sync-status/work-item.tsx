import { Box, Button, CopyButton, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { voidWarning } from '@pilotlight/sync-protocol/paperwork/void-warning';
import { pdfName } from '@pilotlight/sync-protocol/paperwork/wording';
import { IMAGE_TYPES } from '@pilotlight/sync-protocol/records/upload';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { useView } from '../../../data/view.ts';
import type { Attachment } from '../../../data/work.ts';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { Thumbnail } from '../../../ui/thumbnail.tsx';

const Viewer = lazyNamed('Viewer', () => import('../../../ui/viewer/viewer.tsx'));

interface WorkItemProps {
  title: string;
  text: string;
  label: OperationLabel;
  mark?: ReactNode;
  reason?: string;
  attachment?: Attachment;
  actions?: ReactNode;
}

/** One piece of the user's own work, in words that stand without its job. */
export function WorkItem({
  title,
  text,
  label,
  mark,
  reason,
  attachment,
  actions,
}: WorkItemProps): ReactNode {
  const [viewing, setViewing] = useState(false);
  const place = [label.customer, label.address, formatDay(label.date)].filter(Boolean).join(' · ');
  const extension = attachment?.mediaType.split('/')[1];
  // A document can be replaced before either has been sent.
  const issued = useView()
    ?.customers.flatMap(({ documents }) => documents)
    .find(({ sha256 }) => sha256 === attachment?.sha256);
  const fileName = pdfName({ ...issued, fileName: `${title}.${extension}` });
  const upload = attachment && { ...attachment, path: '', fileName };
  return (
    <Stack component="li" gap={6} py="sm" style={{ borderTop: '1px solid var(--line)' }}>
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{title}</Text>
        {mark}
      </Group>
      <Text size="sm" c="dimmed" className="typed">
        {place}
      </Text>
      {upload && IMAGE_TYPES.includes(upload.mediaType) && (
        <UnstyledButton w={112} aria-label={`View ${title.toLowerCase()}`} onClick={() => setViewing(true)}>
          <Thumbnail upload={upload} load={loadUpload} alt="" />
        </UnstyledButton>
      )}
      {text && <Text className="typed">{text}</Text>}
      {reason && (
        <Box fz="sm" c="var(--mantine-color-error)" className="typed">
          {reason}
        </Box>
      )}
      <Group gap="xs">
        {actions}
        {upload && !IMAGE_TYPES.includes(upload.mediaType) && (
          <Button variant="default" onClick={() => setViewing(true)}>
            View
          </Button>
        )}
        {text && (
          <CopyButton value={`${place}\n${text}`}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        )}
      </Group>
      <WhenLoaded>
        {upload && viewing && (
          <Viewer
            title={title}
            warning={issued && voidWarning(issued)}
            upload={upload}
            load={loadUpload}
            onClose={() => setViewing(false)}
          />
        )}
      </WhenLoaded>
    </Stack>
  );
}
