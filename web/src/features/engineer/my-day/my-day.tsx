import { Anchor, Button, Group, Stack, TextInput } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCloudOff, IconPlus, IconSearch } from '@tabler/icons-react';
import { useDeferredValue, useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useBackgroundAllowed } from '../../../data/background.ts';
import { useSyncStatus } from '../../../data/sync.ts';
import { useToday } from '../../../data/today.ts';
import { useShared, useView } from '../../../data/view.ts';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { Page } from '../../../ui/page.tsx';
import { Empty, Loading } from '../../../ui/states.tsx';
import { DiaryNotes } from './diary-notes.tsx';
import { Diary } from './diary.tsx';
import type { StepSlot } from './diary.tsx';
import { Holidays } from './holidays.tsx';

const SearchResults = lazyNamed('SearchResults', () => import('./search-results.tsx'));

function FirstSync(): ReactNode {
  const { trouble } = useSyncStatus();
  if (!trouble) return <Loading label="Fetching your jobs" />;
  return (
    <Empty icon={IconCloudOff} title="Your jobs are not on this device yet">
      {trouble}
    </Empty>
  );
}

export function MyDay({ notices, step }: { notices: ReactNode; step: StepSlot }): ReactNode {
  const view = useView();
  const today = useToday();
  const [params, setParams] = useSearchParams();
  // Also kept in the address, so that Back from a job returns to the results.
  const [typed, setTyped] = useState(params.get('q') ?? '');
  const query = useDeferredValue(typed).trim();
  const search = (text: string): void => {
    setTyped(text);
    setParams(text ? { q: text } : {}, { replace: true, preventScrollReset: true });
  };
  // As the app starts, today's jobs are drawn before the rest.
  const whole = useDeferredValue(useBackgroundAllowed());
  const synced = view && (view.completed || view.customers.length > 0);
  const callOut = useShared('settings')?.firm.callOutsAllowed && (
    <Button
      component={Link}
      to={screens.callOut}
      variant="default"
      px={10}
      leftSection={<IconPlus size={16} />}
    >
      New call-out
    </Button>
  );

  return (
    <Page title="My jobs" subtitle={formatDay(today, 'cccc d MMMM')} actions={callOut} width="reading">
      <TextInput
        type="search"
        size="md"
        aria-label="Search jobs on this device"
        placeholder="Search name, address or work"
        enterKeyHint="search"
        leftSection={<IconSearch size={18} />}
        value={typed}
        onChange={(event) => search(event.currentTarget.value)}
      />
      <DiaryNotes />
      {notices}
      {view && !synced && <FirstSync />}
      <WhenLoaded fallback={<Loading />}>
        {synced && query && <SearchResults customers={view.customers} query={query} />}
      </WhenLoaded>
      {typed.trim() && !query && <Loading label="Searching" />}
      {synced && !query && !typed.trim() && (
        <Stack gap="lg">
          <Diary view={view} today={today} whole={whole} step={step} />
          {whole && <Holidays today={today} />}
        </Stack>
      )}
      {whole && (
        <Group justify="center" gap="lg">
          <Anchor component={Link} to={screens.sync} size="sm" py="sm">
            Sync and offline
          </Anchor>
          <Anchor component={Link} to={screens.install} size="sm" py="sm">
            Install the app
          </Anchor>
        </Group>
      )}
    </Page>
  );
}
