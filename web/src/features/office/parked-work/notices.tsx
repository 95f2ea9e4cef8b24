import { Badge, Button, Text } from '@mantine/core';
import type { Clash, Notice } from '@pilotlight/sync-protocol/wire/notices';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import type { ReactNode } from 'react';
import { dismissNotices, useNotices } from '../../../data/parked.ts';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { showValue } from '../../../ui/form/show-value.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { UnlessOffline, useShownCount, WorkEntries, WorkEntry } from './work-entry.tsx';

function dismiss(notices: Notice[]): void {
  dismissNotices(notices.map(({ id }) => id)).catch(notifyFailure);
}

function BothValues({ field, kept, replaced }: Clash): ReactNode {
  const words = restName(field).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return (
    <Facts>
      <Fact label={`Kept ${words}`} long>
        {showValue(field, kept)}
      </Fact>
      <Fact label={`Replaced ${words}`} long>
        {showValue(field, replaced)}
      </Fact>
    </Facts>
  );
}

function NoticeEntry({ notice }: { notice: Notice }): ReactNode {
  const button = (
    <Button variant="default" onClick={() => dismiss([notice])}>
      Dismiss
    </Button>
  );
  return (
    <WorkEntry work={notice} at={notice.notedAt} actions={button}>
      {notice.kind === 'recovered' && <Badge color="green">Recovered after a restore</Badge>}
      {notice.clashes.map((clash) => (
        <BothValues key={clash.field} {...clash} />
      ))}
    </WorkEntry>
  );
}

export function Notices(): ReactNode {
  const [count, showMore] = useShownCount();
  const query = useNotices(count);
  const shown = query.data?.[0].slice(0, count) ?? [];
  if (shown.length === 0) return <UnlessOffline query={query} />;
  const dismissShown = shown.length > 1 && (
    <Button variant="subtle" onClick={() => dismiss(shown)}>
      Dismiss these {shown.length}
    </Button>
  );
  return (
    <Section title="Notices" count={query.data?.[1]} actions={dismissShown}>
      <Text size="sm" c="dimmed">
        These are already saved, and are worth a look. Where two people changed the same thing, both values
        are shown.
      </Text>
      <WorkEntries query={query} shown={shown} onMore={showMore}>
        {(notice) => <NoticeEntry notice={notice} />}
      </WorkEntries>
    </Section>
  );
}
