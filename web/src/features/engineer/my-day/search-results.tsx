import { Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { packKindOf } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { IconSearchOff } from '@tabler/icons-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useView } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { Empty } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { JobCard } from './job-card.tsx';
import { jobSearch } from './search.ts';

const MOST_SHOWN = 30;

export function SearchResults({ customers, query }: { customers: CustomerPack[]; query: string }): ReactNode {
  const found = useMemo(() => jobSearch(customers), [customers])(query);
  const arriving = useView()?.arriving.some((key) => packKindOf({ key }) === 'customer') === true;
  return (
    <Section title="Jobs found" count={found.length} plain>
      <StillArriving when={arriving}>Earlier work is still arriving, so there may be more.</StillArriving>
      {found.length === 0 && (
        <Empty icon={IconSearchOff} title="Nothing on this device matches">
          It holds the customers that you visit around now. For anyone else, ring the office.
        </Empty>
      )}
      {found.slice(0, MOST_SHOWN).map((job) => (
        <JobCard key={job.report.uid} job={job} when={formatDay(job.report.dateWorkCarriedOut)} />
      ))}
      {found.length > MOST_SHOWN && (
        <Text c="dimmed" ta="center">
          These are the best matches. Type more to narrow it down.
        </Text>
      )}
    </Section>
  );
}
