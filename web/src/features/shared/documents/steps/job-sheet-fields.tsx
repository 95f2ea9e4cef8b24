import { Button, Checkbox, SimpleGrid } from '@mantine/core';
import type { JobSheet } from '@pilotlight/sync-protocol/records/document-details';
import type { JobImage } from '@pilotlight/sync-protocol/records/upload';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../../data/bytes.ts';
import { onJob } from '../../../../data/jobs.ts';
import { Thumbnail } from '../../../../ui/thumbnail.tsx';
import { unsignedComments } from '../entries/compose.ts';
import { Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import classes from '../form/fields.module.css';

interface PhotoChoiceProps {
  images: JobImage[];
  value: JobSheet['photos'];
  onChange: (photos: JobSheet['photos']) => void;
}

function PhotoChoice({ images, value, onChange }: PhotoChoiceProps): ReactNode {
  const isChosen = (image: JobImage): boolean => value.some(({ uid }) => uid === image.uid);
  const toggle = (tapped: JobImage): void =>
    onChange(
      images
        .filter((image) => isChosen(image) !== (image === tapped))
        .map(({ uid, description }) => ({ uid, description })),
    );
  return (
    <fieldset className={classes.choice}>
      <legend>Photos to include</legend>
      <SimpleGrid cols={3} spacing="xs">
        {images.map((image, index) => (
          <Checkbox.Card
            key={image.uid}
            pos="relative"
            aria-label={image.description || `Photo ${index + 1}`}
            checked={isChosen(image)}
            onClick={() => toggle(image)}
          >
            <Thumbnail upload={image} load={loadUpload} alt="" />
            <Checkbox.Indicator size="md" pos="absolute" top={6} left={6} />
          </Checkbox.Card>
        ))}
      </SimpleGrid>
    </fieldset>
  );
}

export function WorkDone({ form }: { form: Form }): ReactNode {
  const { workDone } = form.jobSheet;
  const ownWords = unsignedComments(form)
    .map(({ text }) => text)
    .filter((text) => !workDone.includes(text));
  return (
    <>
      <Words
        label="Work done"
        description={
          form.kinds.includes('job-sheet')
            ? 'The customer signs to say that this was carried out.'
            : 'It is saved as your comment on the job.'
        }
        rows={3}
        value={workDone}
        onChange={(typed) => form.set({ workDone: typed })}
      />
      {ownWords.length > 0 && (
        <Button
          variant="default"
          onClick={() => form.set({ workDone: [workDone, ...ownWords].filter(Boolean).join('\n\n') })}
        >
          Add my comments to it
        </Button>
      )}
    </>
  );
}

export function JobSheetExtras({ form }: { form: Form }): ReactNode {
  const images = onJob(form.job, form.job.pack.images);
  const { furtherWork, photos } = form.jobSheet;
  return (
    <>
      <Words
        label="Further work needed"
        rows={1}
        value={furtherWork}
        onChange={(typed) => form.set({ furtherWork: typed })}
      />
      {images.length > 0 && (
        <PhotoChoice images={images} value={photos} onChange={(chosen) => form.set({ photos: chosen })} />
      )}
    </>
  );
}
