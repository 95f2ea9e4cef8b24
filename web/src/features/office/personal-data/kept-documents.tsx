import { Button, Text } from '@mantine/core';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { YEARS_DOCUMENTS_ARE_KEPT } from '@pilotlight/sync-protocol/rules/forgetting';
import type { KeptDocument } from '@pilotlight/sync-protocol/wire/forgetting';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { Viewer } from '../../../ui/viewer/viewer.tsx';

const titleOf = ({ kind, number }: KeptDocument): string => `${DOCUMENT_TITLES[kind]} ${number}`;

function KeptRow({ document, onView }: { document: KeptDocument; onView: () => void }): ReactNode {
  const { kind, number, date, canGoOn, isVoid, isParked } = document;
  const facts = [number, formatDay(date), isVoid && 'Void', isParked && 'In parked work'];
  const view = (
    <Button size="xs" variant="light" aria-label={`View ${titleOf(document)}`} onClick={onView}>
      View
    </Button>
  );
  return (
    <Row actions={view}>
      <Text fw={600}>{DOCUMENT_TITLES[kind]}</Text>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      <Text size="sm">Can go on {formatDay(canGoOn)}</Text>
    </Row>
  );
}

export function KeptDocuments({ kept }: { kept: KeptDocument[] }): ReactNode {
  const viewing = usePanel('view');
  const viewed = kept.find(({ path }) => path === viewing.value);
  return (
    <Section title="Kept documents" count={kept.length}>
      {kept.length > 0 && (
        <Text size="sm" c="dimmed">
          Each stays as it was signed for {YEARS_DOCUMENTS_ARE_KEPT} years. Only the office can open them, and
          no search finds them.
        </Text>
      )}
      <Rows empty="No signed document has to be kept.">
        {kept.map((document) => (
          <KeptRow key={document.path} document={document} onView={() => viewing.open(document.path)} />
        ))}
      </Rows>
      {viewed && (
        <Viewer
          title={titleOf(viewed)}
          warning={viewed.isVoid ? 'This document is void.' : null}
          upload={viewed}
          load={loadUpload}
          onClose={viewing.close}
        />
      )}
    </Section>
  );
}
