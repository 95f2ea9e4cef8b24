import { Button, Group, Text, ThemeIcon, Title } from '@mantine/core';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { HeldJob } from '../../../../data/jobs.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Sheet } from '../../../../ui/sheet.tsx';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../../ui/visit-status.tsx';
import { DocumentViewer } from '../document-viewer.tsx';

interface IssuedProps {
  job: HeldJob;
  pdfs: Upload[];
  /** How the visit ended, if it did. */
  outcome?: VisitStatus;
  onClose: () => void;
}

/** What has just been issued, ready to hand over. */
export function Issued({ job, pdfs, outcome, onClose }: IssuedProps): ReactNode {
  const [viewed, setViewed] = useState<Upload>();
  const [first, second] = pdfs;
  if (!first) return null;
  if (!second && !outcome) return <DocumentViewer pdf={first} onClose={onClose} />;
  if (viewed) return <DocumentViewer pdf={viewed} onClose={() => setViewed(undefined)} />;

  const Picture = VISIT_STATUS_ICONS[outcome ?? 'done'];
  const footer = outcome && (
    <Button size="lg" component={Link} to={screens.home} replace>
      Back to my jobs
    </Button>
  );
  return (
    <Sheet
      title="Saved on this device"
      subtitle={fullName(job.pack.customer)}
      onClose={onClose}
      footer={footer}
    >
      <Group wrap="nowrap">
        <ThemeIcon
          size={48}
          radius="xl"
          variant="light"
          color={outcome === 'needs-return' ? 'orange' : 'green'}
        >
          <Picture />
        </ThemeIcon>
        <div>
          <Title order={3} fz="xl">
            {outcome ? VISIT_STATUS_LABELS[outcome] : 'Issued'}
          </Title>
          <Text c="dimmed">Open a document to share it with the customer.</Text>
        </div>
      </Group>
      <Rows>
        {pdfs.map((pdf) => {
          const name = pdf.fileName.replace(/\.pdf$/, '');
          const open = (
            <Button variant="light" aria-label={`Open ${name}`} onClick={() => setViewed(pdf)}>
              Open
            </Button>
          );
          return (
            <Row key={name} actions={open}>
              <Text fw={600}>{name.replace(/ \S+$/, '')}</Text>
              <Text size="sm">{name.split(' ').at(-1)}</Text>
            </Row>
          );
        })}
      </Rows>
    </Sheet>
  );
}
