import {
  ActionIcon,
  AspectRatio,
  Box,
  Button,
  Group,
  Paper,
  SimpleGrid,
  Skeleton,
  Textarea,
} from '@mantine/core';
import { IconCamera, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useSaveAndClose } from '../../../ui/action.ts';
import type { LoadUpload } from '../../../ui/blob.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { Empty, ErrorNote, Loading } from '../../../ui/states.tsx';
import { Thumbnail } from '../../../ui/thumbnail.tsx';
import { counted } from '../../../ui/wording.ts';
import { usePhotoDraft } from './photo-draft.ts';
import type { Photo } from './photo-draft.ts';
import { PhotoPicker } from './photo-picker.tsx';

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
          {photo.unprepared ? (
            <AspectRatio ratio={4 / 3}>
              <Skeleton radius="md" />
            </AspectRatio>
          ) : (
            <Thumbnail
              upload={{ ...photo.attachment, path: '', fileName: photo.fileName }}
              load={load}
              alt={`Photo ${number}`}
            />
          )}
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
  const draft = usePhotoDraft(job);
  const { photos = [], preparing } = draft;
  const save = useSaveAndClose(async () => {
    await draft.save();
    return counted(photos.length, 'photo');
  }, onClose);

  const picker = { disabled: draft.photos === undefined || preparing || save.busy, onPick: draft.add };
  const footer = (
    <SimpleGrid cols={2} spacing="xs">
      <PhotoPicker source="camera" {...picker} />
      <PhotoPicker source="gallery" {...picker} />
      <Button
        size="lg"
        style={{ gridColumn: '1 / -1' }}
        disabled={photos.length === 0 || preparing}
        loading={save.busy}
        onClick={() => save.run()}
      >
        {preparing ? 'Preparing photos…' : 'Save'}
      </Button>
    </SimpleGrid>
  );
  return (
    <Sheet title="Add Images" subtitle={labelOf(job).customer} onClose={onClose} footer={footer}>
      <ErrorNote>{[save.error ?? draft.warning, ...draft.refusals].filter(Boolean).join('\n\n')}</ErrorNote>
      {photos.map((photo, index) => (
        <PhotoRow
          key={photo.uid}
          photo={photo}
          number={index + 1}
          load={draft.load}
          onDescribe={(description) => draft.describe(photo.uid, description)}
          onRemove={() => draft.remove(photo.uid)}
        />
      ))}
      {photos.length === 0 && preparing && <Loading label="Preparing photos" />}
      {photos.length === 0 && !preparing && (
        <Empty icon={IconCamera} title="No photos chosen">
          Take a photo, or pick several from your gallery.
        </Empty>
      )}
    </Sheet>
  );
}
