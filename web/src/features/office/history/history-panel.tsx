import { Button, Group, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { isMergedKind } from '@pilotlight/sync-protocol/wire/history';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { HISTORY_PAGE_SIZE, useHistory } from '../../../data/history.ts';
import type { HistoryOwner } from '../../../data/history.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { arrival, headline, isWorthTelling, wordChanges } from './wording.ts';
import type { WordedChange } from './wording.ts';

function outcome({ from, to }: WordedChange, { action, kind }: HistoryEntry): string {
  if (isMergedKind(kind)) return `${to || 'empty'} (overruled: ${from})`;
  const deleted = action === 'deleted';
  if (from === undefined) return deleted ? 'deleted' : 'changed';
  if (deleted) return from;
  if (!to) return `cleared (was ${from})`;
  return from ? `${to} (was ${from})` : to;
}

function Entry({ entry, withinJob }: { entry: HistoryEntry; withinJob: boolean }): ReactNode {
  const late = arrival(entry);
  return (
    <Row>
      <Group justify="space-between" gap="0 12px" align="baseline">
        <Text size="sm" fw={500} className="typed">
          {headline(entry, withinJob)}
        </Text>
        <Text size="xs" c="dimmed" component="time" dateTime={entry.at}>
          {formatMoment(Date.parse(entry.at))}
        </Text>
      </Group>
      {wordChanges(entry).map((change, at) => (
        <Text key={at} size="sm" className="typed">
          <Text span inherit c="dimmed">
            {change.label}:
          </Text>{' '}
          {outcome(change, entry)}
        </Text>
      ))}
      {late && (
        <Text size="xs" c="dimmed" className="typed">
          {late}
        </Text>
      )}
    </Row>
  );
}

/** Who changed what and when. A customer's history takes in that of their jobs. */
export function HistoryPanel(owner: HistoryOwner): ReactNode {
  const [page, setPage] = useState(0);
  const history = useHistory(owner, page);
  const pages = Math.ceil((history.data?.[1] ?? 0) / HISTORY_PAGE_SIZE);
  return (
    <Section title="History">
      <Loaded query={history}>
        {([entries]) => (
          <Rows empty="Nothing has been changed yet.">
            {entries.filter(isWorthTelling).map((entry) => (
              <Entry key={entry.id} entry={entry} withinJob={'workReportId' in owner} />
            ))}
          </Rows>
        )}
      </Loaded>
      {(pages > 1 || page > 0) && (
        <Group justify="space-between">
          <Button variant="default" size="xs" disabled={page === 0} onClick={() => setPage(page - 1)}>
            Newer
          </Button>
          <Text size="sm" c="dimmed">
            {pages > 0 && `Page ${page + 1} of ${pages}`}
          </Text>
          <Button variant="default" size="xs" disabled={page + 1 >= pages} onClick={() => setPage(page + 1)}>
            Older
          </Button>
        </Group>
      )}
    </Section>
  );
}
