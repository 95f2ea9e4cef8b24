import { Anchor, Badge, Box, Button, Group, Stack, Text } from '@mantine/core';
import type { ButtonProps } from '@mantine/core';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { whyVoid } from '@pilotlight/sync-protocol/rules/voids';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Optional } from '../../../ui/optional.tsx';
import { emailDocument, NEVER_EMAILED } from './email-document.ts';

const DocumentViewer = lazyNamed('DocumentViewer', () => import('./document-viewer.tsx'));
const DocumentEmail = lazyNamed('DocumentEmail', () => import('./document-email.tsx'));
const VoidDialog = lazyNamed('VoidDialog', () => import('./void-dialog.tsx'));

interface DocumentListProps {
  documents: ListedDocument[];
  /** Given to someone who may issue documents here. They also see whether the office has each one. */
  onReplace?: (uid: string) => void;
  linkToJobs?: boolean;
}

function JobLink({ id }: { id: number | null }): ReactNode {
  if (id === null) return 'Its job was deleted';
  return (
    <Anchor component={Link} to={screens.job(id)} inherit underline="always" style={{ whiteSpace: 'nowrap' }}>
      Job {id}
    </Anchor>
  );
}

function About({ document, linkToJob }: { document: ListedDocument; linkToJob?: boolean }): ReactNode {
  const { kind, number, date, authorId, workReportId, replacedBy } = document;
  const nameOf = useNameOf();
  return (
    <>
      <Text fw={600} td={replacedBy ? 'line-through' : undefined}>
        {DOCUMENT_TITLES[kind]}
      </Text>
      <Text size="sm">{number}</Text>
      <Text size="sm" c="dimmed" className="typed">
        {formatDay(date)} · {nameOf(authorId)}
        {linkToJob && (
          <>
            {' · '}
            <JobLink id={workReportId} />
          </>
        )}
      </Text>
      {replacedBy && (
        <Text size="sm" c="dimmed" mt={4} component="div" className="typed">
          <Badge color="red">Void</Badge> {whyVoid(document)}
        </Text>
      )}
    </>
  );
}

type ActionProps = ButtonProps & { verb: string; document: ListedDocument; onClick: () => void };

function Action({ verb, document: { kind, number }, ...button }: ActionProps): ReactNode {
  return (
    <Button variant="subtle" px="xs" aria-label={`${verb} ${DOCUMENT_TITLES[kind]} ${number}`} {...button}>
      {verb}
    </Button>
  );
}

/** Newest first. */
export function DocumentList({ documents, onReplace, linkToJobs }: DocumentListProps): ReactNode {
  const viewing = usePanel('pdf');
  const deliveryOf = useDelivery();
  const inOffice = isAdmin(useMe());
  const [voiding, setVoiding] = useState<ListedDocument>();
  const viewed = documents.find(({ uid }) => uid === viewing.value);
  const newestFirst = documents.toReversed().toSorted((a, b) => b.date.localeCompare(a.date));
  return (
    <>
      <Stack component="ul" gap="md" m={0} p={0}>
        {newestFirst.map((document) => {
          const { id, uid, replacedBy } = document;
          return (
            <Group component="li" key={uid} gap="xs" wrap="nowrap" align="start">
              <Box flex={1} miw={0}>
                <About document={document} linkToJob={linkToJobs} />
                {onReplace && !replacedBy && <DeliveryMark delivery={deliveryOf(uid)} />}
                {inOffice && replacedBy && (
                  <Text size="sm" c="dimmed">
                    {NEVER_EMAILED}
                  </Text>
                )}
                {inOffice && id !== 0 && (
                  <Optional>
                    <DocumentEmail id={id} />
                  </Optional>
                )}
              </Box>
              <Stack gap={4} miw={72}>
                <Action verb="View" document={document} variant="light" onClick={() => viewing.open(uid)} />
                {onReplace && !replacedBy && (
                  <Action verb="Replace" document={document} onClick={() => onReplace(uid)} />
                )}
                {inOffice && !replacedBy && id !== 0 && (
                  <>
                    <Action verb="Email" document={document} onClick={() => emailDocument(id, document)} />
                    <Action
                      verb="Void"
                      document={document}
                      color="red"
                      onClick={() => setVoiding(document)}
                    />
                  </>
                )}
              </Stack>
            </Group>
          );
        })}
      </Stack>
      <WhenLoaded>
        {viewed && <DocumentViewer pdf={viewed} onClose={viewing.close} />}
        {voiding && <VoidDialog document={voiding} onClose={() => setVoiding(undefined)} />}
      </WhenLoaded>
    </>
  );
}
