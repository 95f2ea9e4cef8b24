import { ActionIcon, Box, Group, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mayWorkOn, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { Section } from '../../../ui/section.tsx';

export function CommentThread({ job }: { job: HeldJob }): ReactNode {
  const me = useMe();
  const nameOf = useNameOf();
  const deliveryOf = useDelivery();
  const correcting = usePanel('correct');
  const comments = onJob(job, job.pack.comments);
  const mayWrite = mayWorkOn(job, me);
  return (
    <Section title="Engineer Comments">
      {comments.length === 0 && <Text c="dimmed">No comments yet.</Text>}
      <Box component="ul" m={0} p={0} hidden={comments.length === 0}>
        {comments.map((comment) => (
          <Group
            component="li"
            key={comment.uid}
            align="start"
            wrap="nowrap"
            gap={4}
            py="sm"
            style={{ borderTop: '1px solid var(--line)' }}
          >
            <Box flex={1} miw={0}>
              <Text className="typed">{comment.text}</Text>
              <Group gap="4px 8px" mt={6}>
                <Text size="xs" c="dimmed">
                  {nameOf(comment.authorId)} · {formatMoment(comment.writtenAt)}
                </Text>
                {mayWrite && <DeliveryMark delivery={deliveryOf(comment.uid)} />}
              </Group>
            </Box>
            {mayWrite && comment.authorId === me.id && (
              <ActionIcon
                variant="subtle"
                color="gray"
                size={44}
                mt={-8}
                mr={-8}
                aria-label="Edit comment"
                onClick={() => correcting.open(comment.uid)}
              >
                <IconPencil size={18} />
              </ActionIcon>
            )}
          </Group>
        ))}
      </Box>
    </Section>
  );
}
