import { ActionIcon, Box, Button, Group, Paper, SimpleGrid, Textarea } from '@mantine/core';
import { addImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { IconCamera, IconX } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { attach, work } from '../../../data/work.ts';
import type { Attachment, Work } from '../../../data/work.ts';
import { useAction, useSaveAndClose } from '../../../ui/action.ts';
import type { LoadUpload } from '../../../ui/blob.ts';
import { messageOf } from '../../../ui/notify.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { shrinkPhoto } from '../../../ui/shrink-photo.ts';
import { Empty, ErrorNote, Loading } from '../../../ui/states.tsx';
import { Thumbnail } from '../../../ui/thumbnail.tsx';
import { counted } from '../../../ui/wording.ts';
import { PhotoPicker } from './photo-picker.tsx';

interface Photo {
  uid: string;
  description: string;
  fileName: string;
  attachment: Attachment;
}

function describe(photos: Photo[]): { text: string; attachments: string[] } | null {
  if (photos.length === 0) return null;
  const text = [counted(photos.length, 'photo'), ...photos.map((photo) => photo.description)]
    .filter(Boolean)
    .join('\n');
  return { text, attachments: photos.map((photo) => photo.attachment.sha256) };
}

interface PhotoRowProps {
  photo: Photo;
  number: number;
  load: LoadUpload;
  onDescribe: (description: string) => void;
  onRemove: () => void;
}

function PhotoRow({ photo, number, load, onDescribe, onRemove }: PhotoRowProps): ReactNode {
  return (
    <Paper withBorder p="xs">
      <Group wrap="nowrap" align="start" gap="xs">
        <Box w={96} flex="none">
          <Thumbnail
            upload={{ ...photo.attachment, path: '', fileName: photo.fileName }}
            load={load}
            alt={`Photo ${number}`}
          />
        </Box>
        <Textarea
          flex={1}
          size="md"
          autosize
          minRows={2}
          aria-label={`Description of photo ${number}`}
          placeholder="Description"
          value={photo.description}
          onChange={(event) => onDescribe(event.currentTarget.value)}
        />
        <ActionIcon
          variant="subtle"
          color="gray"
          size={44}
          mx={-6}
          aria-label={`Remove photo ${number}`}
          onClick={onRemove}
        >
          <IconX size={20} />
        </ActionIcon>
      </Group>
    </Paper>
  );
}

export function ImagesSheet({ job, onClose }: { job: HeldJob; onClose: () => void }): ReactNode {
  const label = labelOf(job);
  const workFor = (all: Photo[]): Work[] =>
    all.map(({ attachment, ...photo }) =>
      work({
        definition: addImageOperation,
        label,
        attachment,
        args: { ...photo, workReportUid: job.report.uid },
      }),
    );
  const draft = useDraft<Photo[]>({
    key: `images ${job.report.uid}`,
    title: 'Photos',
    label,
    initial: [],
    describe,
    workFor,
  });
  const photos = draft.value ?? [];
  const [refusals, setRefusals] = useState<string[]>([]);
  // A new photo shows from memory, because it may not have reached the device's storage yet.
  const picked = useRef(new Map<string, Blob>());
  const load: LoadUpload = async (upload) => picked.current.get(upload.sha256) ?? loadUpload(upload);

  const add = useAction(async (files: File[]) => {
    setRefusals([]);
    for (const file of files) {
      try {
        const { bytes, ...attachment } = await attach(await shrinkPhoto(file), 'image/jpeg');
        const photo = {
          uid: crypto.randomUUID(),
          description: '',
          fileName: `${file.name.replace(/\.\w+$/, '')}.jpg`,
          attachment,
        };
        picked.current.set(attachment.sha256, new Blob([bytes], { type: attachment.mediaType }));
        draft.change((before) => [...before, photo], [{ sha256: attachment.sha256, bytes }]);
      } catch (error) {
        setRefusals((before) => [...before, messageOf(error)]);
      }
    }
  });

  const save = useSaveAndClose(async () => {
    await draft.save(workFor(photos));
    return counted(photos.length, 'photo');
  }, onClose);

  const picker = { disabled: draft.value === undefined || add.busy || save.busy, onPick: add.run };
  const footer = (
    <SimpleGrid cols={2} spacing="xs">
      <PhotoPicker source="camera" {...picker} />
      <PhotoPicker source="gallery" {...picker} />
      <Button
        size="lg"
        style={{ gridColumn: '1 / -1' }}
        disabled={photos.length === 0 || add.busy}
        loading={save.busy}
        onClick={() => save.run()}
      >
        Save
      </Button>
    </SimpleGrid>
  );
  return (
    <Sheet title="Add Images" subtitle={label.customer} onClose={onClose} footer={footer}>
      <ErrorNote>{[save.error ?? draft.warning, ...refusals].filter(Boolean).join('\n\n')}</ErrorNote>
      {photos.map((photo, index) => (
        <PhotoRow
          key={photo.uid}
          photo={photo}
          number={index + 1}
          load={load}
          onDescribe={(description) =>
            draft.change((all) =>
              all.map((each) => (each.uid === photo.uid ? { ...each, description } : each)),
            )
          }
          onRemove={() => draft.change((all) => all.filter((each) => each.uid !== photo.uid))}
        />
      ))}
      {add.busy && <Loading label="Preparing photos" />}
      {photos.length === 0 && !add.busy && (
        <Empty icon={IconCamera} title="No photos chosen">
          Take a photo, or pick several from your gallery.
        </Empty>
      )}
    </Sheet>
  );
}
