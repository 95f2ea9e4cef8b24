import { Button, Group, Input, Stack } from '@mantine/core';
import { IconDownload, IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../ui/action.ts';
import { saveBlob } from '../../../ui/blob.ts';
import { useShowMore } from '../../../ui/show-more.tsx';
import { ErrorNote } from '../../../ui/states.tsx';
import { MadePdfViewer } from '../../../ui/viewer/made-pdf-viewer.tsx';
import classes from './emails.module.css';

const FILE = { variant: 'default', classNames: { root: classes.file, label: classes.fileName } };

interface AttachmentsProps {
  attachments: { fileName: string }[];
  load: (position: number) => Promise<Blob>;
  /** The position of the one in the viewer. The dialog underneath keeps it, to leave Escape to the viewer. */
  viewed: number | null;
  onView: (position: number | null) => void;
}

export function Attachments({ attachments, load, viewed, onView }: AttachmentsProps): ReactNode {
  const { shown, more } = useShowMore(attachments, { first: 5 });
  if (attachments.length === 0) return null;
  return (
    <Stack gap={4}>
      <Input.Label component="div">Attached</Input.Label>
      <Group gap="xs">
        {shown.map(({ fileName }, position) => (
          <Button
            key={position}
            {...FILE}
            leftSection={<IconFileTypePdf size={18} />}
            onClick={() => onView(position)}
          >
            {fileName}
          </Button>
        ))}
        {more}
      </Group>
      {viewed !== null && (
        <MadePdfViewer
          title={attachments[viewed]?.fileName.replace(/\.pdf$/, '') ?? ''}
          load={() => load(viewed)}
          onClose={() => onView(null)}
        />
      )}
    </Stack>
  );
}

/** A link cannot attach anything in a mail app, so the person does. */
export function FileToAttach({ fileName, load }: { fileName: string; load: () => Promise<Blob> }): ReactNode {
  const download = useAction(async () => saveBlob(await load(), fileName));
  return (
    <Stack gap={4} align="start">
      <Input.Label component="div">Download this, and attach it in your mail app</Input.Label>
      <Button
        {...FILE}
        leftSection={<IconDownload size={18} />}
        loading={download.busy}
        onClick={() => download.run()}
      >
        {fileName}
      </Button>
      <ErrorNote>{download.error}</ErrorNote>
    </Stack>
  );
}
