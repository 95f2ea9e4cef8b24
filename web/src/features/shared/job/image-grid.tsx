import { ActionIcon, Group, SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import { deleteImageOperation } from '@pilotlight/sync-protocol/operations/images';
import type { JobImage } from '@pilotlight/sync-protocol/records/upload';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { loadUpload, useHeldChecksums } from '../../../data/bytes.ts';
import { labelOf, mayWorkOn, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { queueWork, work } from '../../../data/work.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Thumbnail } from '../../../ui/thumbnail.tsx';

/** A thumbnail that opens the viewer. */
export function ImageButton({ image, held }: { image: JobImage; held: Set<string> }): ReactNode {
  const viewing = usePanel('view');
  return (
    <UnstyledButton
      aria-label={`View ${image.description || 'image'}`}
      onClick={() => viewing.open(image.uid)}
    >
      <Thumbnail upload={image} load={loadUpload} alt={image.description} cue={held.has(image.sha256)} />
    </UnstyledButton>
  );
}

export function ImageGrid({ job }: { job: HeldJob }): ReactNode {
  const me = useMe();
  const deliveryOf = useDelivery();
  const held = useHeldChecksums();
  const images = onJob(job, job.pack.images);
  const mayWrite = mayWorkOn(job, me);

  const remove = async ({ uid }: JobImage): Promise<void> => {
    if (
      !(await confirm({
        message: 'This image will be deleted for everyone.',
        confirm: 'Delete',
        danger: true,
      }))
    )
      return;
    await queueWork([work({ definition: deleteImageOperation, label: labelOf(job), args: { uid } })]);
  };

  return (
    <Section title="Images">
      {images.length === 0 && <Text c="dimmed">No images yet.</Text>}
      {images.length > 0 && (
        <SimpleGrid component="ul" cols={{ base: 2, sm: 3 }} spacing="sm" m={0} p={0}>
          {images.map((image) => (
            <Stack component="li" key={image.uid} gap={6} pos="relative">
              <ImageButton image={image} held={held} />
              {image.description && (
                <Text size="sm" lh={1.3} className="typed">
                  {image.description}
                </Text>
              )}
              {mayWrite && (
                <Group>
                  <DeliveryMark delivery={deliveryOf(image.uid)} />
                </Group>
              )}
              {(isAdmin(me) || (mayWrite && image.authorId === me.id)) && (
                <ActionIcon
                  variant="default"
                  size="lg"
                  pos="absolute"
                  top={4}
                  right={4}
                  aria-label={`Delete ${image.description || 'image'}`}
                  onClick={() => void remove(image).catch(notifyFailure)}
                >
                  <IconTrash size={18} />
                </ActionIcon>
              )}
            </Stack>
          ))}
        </SimpleGrid>
      )}
    </Section>
  );
}
