import { Button, Group, Paper, Text, Title } from '@mantine/core';
import { nextServiceAfter } from '@pilotlight/sync-protocol/paperwork/appliance-record';
import { CATEGORIES, summarise } from '@pilotlight/sync-protocol/paperwork/wording';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { moneyTakenLabel } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { deadlineOnRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { warrantyEndOn } from '@pilotlight/sync-protocol/rules/warranty';
import type { ReactNode } from 'react';

function gistOf({ details, date }: DocumentRecord): (string | null)[] {
  if (details.kind === 'job-sheet') {
    const { workDone, parts, furtherWork, payments = [] } = details;
    return [
      workDone,
      ...parts.map(partLineLabel),
      furtherWork && `Further work needed: ${furtherWork}`,
      ...payments.map((payment) => `Received: ${moneyTakenLabel(payment)}`),
    ];
  }
  if (details.kind === 'warning-notice')
    return [details.category && CATEGORIES[details.category], summarise(details)];
  if (details.kind === 'gas-safety') {
    const due = deadlineOnRecord(details, date);
    return [summarise(details), due ? `Next check due by ${formatDay(due)}` : 'No date for the next check'];
  }
  const warrantyEnd = details.kind === 'commissioning-record' ? warrantyEndOn(details, date) : null;
  return [
    summarise(details),
    `Next service due ${formatDay(nextServiceAfter(date))}`,
    warrantyEnd && `Warranty ends ${formatDay(warrantyEnd)}`,
  ];
}

/** What a document comes to, for its signer to read first. */
export function DocumentCard({ record, onRead }: { record: DocumentRecord; onRead: () => void }): ReactNode {
  const title = DOCUMENT_TITLES[record.details.kind];
  return (
    <Paper component="li" withBorder p="sm" pt={4} style={{ listStyle: 'none' }}>
      <Group justify="space-between" gap="0 8px">
        <Title order={4}>{title}</Title>
        <Button variant="subtle" px="xs" mr={-8} aria-label={`Read it all: ${title}`} onClick={onRead}>
          Read it all
        </Button>
      </Group>
      <Text className="typed">{gistOf(record).filter(Boolean).join('\n')}</Text>
    </Paper>
  );
}
