import { Button, Checkbox, SimpleGrid, Text } from '@mantine/core';
import { newJobSheet } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { JobSheet } from '@pilotlight/sync-protocol/records/document-details';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import type { JobImage } from '@pilotlight/sync-protocol/records/upload';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { onJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { Thumbnail } from '../../../ui/thumbnail.tsx';
import { Declaration } from './declaration.tsx';
import { useDocumentForm } from './document-form.ts';
import type { FormProps } from './document-form.ts';
import { fieldsOf, Words } from './fields.tsx';
import { FormSheet } from './form-sheet.tsx';
import classes from './fields.module.css';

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
      {images.length === 0 && <Text c="dimmed">This job has no photos.</Text>}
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

export function JobSheetForm(props: FormProps): ReactNode {
  const { job, replacing } = props;
  const me = useMe();
  const comments = onJob(job, job.pack.comments).filter(({ authorId }) => authorId === me.id);
  const fresh = newJobSheet(job.pack, job.report, comments);
  const form = useDocumentForm(props, replacing?.details.kind === 'job-sheet' ? replacing.details : fresh);
  const field = fieldsOf(form.value.details, form.setDetails);
  const { furtherWork, photos: chosen } = form.value.details;
  const { workDone } = form.value.followsJob ? fresh : form.value.details;
  const setWorkDone = (typed: string): void => {
    form.setDetails({ workDone: typed });
    form.set({ followsJob: false });
  };
  const images = onJob(job, job.pack.images);
  const parts = onJob(job, job.pack.partUses).map(({ part, partNumber, quantity }) => ({
    part,
    partNumber,
    quantity,
  }));
  const photos = chosen.filter((photo) => images.some(({ uid }) => uid === photo.uid));
  const partLines = parts.map(partLineLabel).join('\n');
  const ownWords = comments.map(({ text }) => text).filter((text) => !workDone.includes(text));

  const content = (
    <>
      <Words
        label="Work done"
        description="The customer signs to say that this was carried out."
        rows={4}
        value={workDone}
        onChange={setWorkDone}
      />
      {ownWords.length > 0 && (
        <Button
          variant="default"
          onClick={() => setWorkDone([workDone, ...ownWords].filter(Boolean).join('\n\n'))}
        >
          Add my comments to it
        </Button>
      )}
      <div>
        <Text fw={600}>Parts used</Text>
        <Text c={partLines ? undefined : 'dimmed'} className="typed">
          {partLines || 'None. Parts that you add to the job are listed here.'}
        </Text>
      </div>
      <Words label="Further work needed" rows={2} {...field('furtherWork')} />
      <PhotoChoice images={images} {...field('photos')} />
    </>
  );
  const declaration = (
    <Declaration
      title="This work has been carried out:"
      paragraphs={[workDone, partLines, furtherWork && `Further work needed: ${furtherWork}`]}
    />
  );
  return (
    <FormSheet
      form={form}
      details={{ ...fresh, workDone, furtherWork, parts, photos }}
      steps={[{ key: 'start', title: 'The work', content }]}
      declaration={declaration}
    />
  );
}
