import { Alert, Button, SimpleGrid, Text } from '@mantine/core';
import { describeDanger } from '@pilotlight/sync-protocol/rules/dangers';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import { mayWorkOn } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Section } from '../../../ui/section.tsx';
import { DocumentList } from './document-list.tsx';
import { formsFor } from './document-panel.ts';
import { EarlierDocuments } from './earlier-documents.tsx';
import { dangersOn, documentsOn, keyOf } from './job-paperwork.ts';

export function JobDocuments({ job }: { job: HeldJob }): ReactNode {
  const { open } = usePanel(DOCUMENT_PANEL);
  const mayIssue = mayWorkOn(job, useMe());
  const documents = documentsOn(job);
  return (
    <Section title="Documents">
      {dangersOn(job).map((danger) => (
        <Alert key={keyOf(danger)} color="red" icon={<IconAlertTriangle />} className="typed">
          <div>{describeDanger(danger)}, and has no warning notice.</div>
          {mayIssue && (
            <Button color="red" mt="xs" onClick={() => open(keyOf(danger))}>
              Write a warning notice
            </Button>
          )}
        </Alert>
      ))}
      {documents.length === 0 ? (
        <Text c="dimmed">None issued on this job yet.</Text>
      ) : (
        <DocumentList documents={documents} onReplace={mayIssue ? open : undefined} />
      )}
      {mayIssue && (
        <SimpleGrid type="container" cols={{ base: 1, '21rem': 2 }} spacing="xs">
          {formsFor(job).map(({ kind, label, icon: Picture }) => (
            <Button
              key={kind}
              variant="default"
              px="xs"
              leftSection={<Picture size={18} />}
              onClick={() => open(kind)}
            >
              {label}
            </Button>
          ))}
        </SimpleGrid>
      )}
      <EarlierDocuments job={job} />
    </Section>
  );
}
