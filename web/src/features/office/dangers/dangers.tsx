import { Anchor, Button, Group, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ListedDanger } from '@pilotlight/sync-protocol/wire/documents';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FIRST_ROWS } from '../../../data/attention.ts';
import { useDangers } from '../../../data/documents.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';

function DangerRow({ row }: { row: ListedDanger }): ReactNode {
  const job = row.workReportId !== null && (
    <Button component={Link} to={screens.job(row.workReportId)} variant="default" size="xs">
      Open job {row.workReportId}
    </Button>
  );
  return (
    <Row actions={job}>
      <Group gap={6} wrap="nowrap" align="start" c="var(--mantine-color-red-text)">
        <IconAlertTriangle size={18} style={{ flex: 'none', marginTop: 3 }} />
        <Text fw={600} className="typed">
          {row.danger}
        </Text>
      </Group>
      <Text size="sm" className="typed">
        <Anchor component={Link} to={screens.customer(row.customerId)} inherit underline="always">
          {row.customerName}
        </Anchor>
        {row.address && ` · ${row.address}`}
      </Text>
      {row.defects && (
        <Text size="sm" className="typed">
          {row.defects}
        </Text>
      )}
      <Text size="sm" c="dimmed" className="typed">
        {row.authorName}, {formatDay(row.date)} · <span style={{ whiteSpace: 'nowrap' }}>{row.number}</span>
      </Text>
    </Row>
  );
}

/** It is there only while something is unsafe, or when the server could not say. */
export function Dangers(): ReactNode {
  const [size, setSize] = useState(FIRST_ROWS);
  const { data: [rows, total] = [[], undefined], error, refetch } = useDangers(size);
  // With no connection the rest of the page says so, and this heading would raise a false alarm.
  if (!total && (!error || isOutOfTouch(error))) return null;
  return (
    <Section title="Unsafe, with no warning notice" count={total}>
      <LoadFailure error={error} stale={total !== undefined} onRetry={refetch} />
      <Rows>
        {rows.map((row) => (
          <DangerRow key={`${row.number} ${row.applianceUid}`} row={row} />
        ))}
      </Rows>
      {rows.length === size && size !== total && (
        <Button variant="subtle" onClick={() => setSize(size * 2)}>
          Show more
        </Button>
      )}
    </Section>
  );
}
