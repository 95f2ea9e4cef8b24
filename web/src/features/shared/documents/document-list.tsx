import { Anchor, Badge, Box, Button, Group, Stack, Text } from '@mantine/core';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { DocumentViewer } from './document-viewer.tsx';

interface DocumentListProps {
  documents: ListedDocument[];
  /** Given to someone who may issue documents here. They also see whether the office has each one. */
  onReplace?: (uid: string) => void;
  linkToJobs?: boolean;
}

function JobLink({ id }: { id: number | null }): ReactNode {
  if (id === null) return 'Its job was deleted';
  return (
    <Anchor component={Link} to={screens.job(id)} inherit underline="always">
      Job {id}
    </Anchor>
  );
}

/** Newest first. */
export function DocumentList({ documents, onReplace, linkToJobs }: DocumentListProps): ReactNode {
  const viewing = usePanel('pdf');
  const nameOf = useNameOf();
  const deliveryOf = useDelivery();
  const viewed = documents.find(({ uid }) => uid === viewing.value);
  const newestFirst = documents.toReversed().toSorted((a, b) => b.date.localeCompare(a.date));
  return (
    <>
      <Stack component="ul" gap="md" m={0} p={0}>
        {newestFirst.map(({ uid, kind, number, date, authorId, workReportId, replacedBy }) => (
          <Group component="li" key={uid} gap="xs" wrap="nowrap" align="start">
            <Box flex={1} miw={0}>
              <Text fw={600} td={replacedBy ? 'line-through' : undefined}>
                {DOCUMENT_TITLES[kind]}
              </Text>
              <Text size="sm">{number}</Text>
              <Text size="sm" c="dimmed" className="typed">
                {formatDay(date)} · {nameOf(authorId)}
                {linkToJobs && (
                  <>
                    {' · '}
                    <JobLink id={workReportId} />
                  </>
                )}
              </Text>
              {replacedBy && (
                <Text size="sm" c="dimmed" mt={4} component="div">
                  <Badge color="red">Void</Badge> Replaced by{' '}
                  <span style={{ whiteSpace: 'nowrap' }}>{replacedBy}</span>
                </Text>
              )}
              {onReplace && !replacedBy && <DeliveryMark delivery={deliveryOf(uid)} />}
            </Box>
            <Stack gap={4}>
              <Button
                variant="light"
                aria-label={`View ${DOCUMENT_TITLES[kind]} ${number}`}
                onClick={() => viewing.open(uid)}
              >
                View
              </Button>
              {onReplace && !replacedBy && (
                <Button
                  variant="subtle"
                  px="xs"
                  aria-label={`Replace ${DOCUMENT_TITLES[kind]} ${number}`}
                  onClick={() => onReplace(uid)}
                >
                  Replace
                </Button>
              )}
            </Stack>
          </Group>
        ))}
      </Stack>
      {viewed && <DocumentViewer pdf={viewed} onClose={viewing.close} />}
    </>
  );
}
