import { Button, Group, Text } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { DUE_SOON_DAYS } from '@pilotlight/sync-protocol/wire/homes';
import type { HomePicks } from '@pilotlight/sync-protocol/wire/homes';
import { IconCalendarPlus, IconDownload, IconFileZip, IconHome, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { downloadHomes, HOMES_PAGE_SIZE, useHomePicks, useHomes } from '../../../../data/homes.ts';
import { useAction } from '../../../../ui/action.ts';
import { saveBlob } from '../../../../ui/blob.ts';
import { Pages, usePagedView } from '../../../../ui/pages.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Empty, ErrorNote, Loaded } from '../../../../ui/states.tsx';
import { SearchBox } from '../../../../ui/table/quick-search.tsx';
import { TickBar } from '../../../../ui/ticks.tsx';
import { useTicks } from '../../../../ui/use-ticks.ts';
import type { Ticks } from '../../../../ui/use-ticks.ts';
import { CertificatesDialog } from './certificates-dialog.tsx';
import type { Viewing } from './home-cells.tsx';
import { HomeRows } from './home-rows.tsx';

const PICKS: [keyof HomePicks, string][] = [
  ['dueSoon', `Due within ${DUE_SOON_DAYS} days, not booked`],
  ['overdue', 'Overdue, not booked'],
  ['all', 'All'],
];

const WRAPPING = { root: { height: 'auto' }, label: { whiteSpace: 'normal', paddingBlock: 8 } } as const;

/** Each ticks its homes, on every page, and no others. */
function QuickPicks({ picks, ticks }: { picks: HomePicks | undefined; ticks: Ticks<number> }): ReactNode {
  return (
    <Group component="fieldset" aria-label="Tick" gap={6} p={0} m={0} bd={0} miw={0}>
      <Text size="sm" c="dimmed" aria-hidden>
        Tick
      </Text>
      {PICKS.map(([name, label]) => (
        <Button
          key={name}
          variant="light"
          size="xs"
          styles={WRAPPING}
          disabled={!picks?.[name].length}
          onClick={() => ticks.only(picks?.[name] ?? [])}
        >
          {label}
          {picks && ` (${picks[name].length.toLocaleString('en-GB')})`}
        </Button>
      ))}
    </Group>
  );
}

/** Ticks last through searches and pages, but not a home's leaving the account. */
export function useHomeTicks(accountId: number): Ticks<number> {
  const all = useHomePicks(accountId).data?.all;
  const listed = new Set(all);
  return useTicks<number>(Number, (id) => !all || listed.has(id));
}

interface HomesProps extends Viewing {
  account: ListedAccount;
  ticks: Ticks<number>;
  onBook: () => void;
}

export function Homes({ account, ticks, onBook, onView }: HomesProps): ReactNode {
  const view = usePagedView();
  const search = view.params.get('quicksearch') ?? '';
  const list = useHomes(account.id, search, view.page - 1);
  const picks = useHomePicks(account.id, search);
  const [zipping, setZipping] = useState(false);
  const csv = useAction(async () =>
    saveBlob(await downloadHomes(account.id, search), `${accountName(account)} homes.csv`),
  );
  if (account.homes === 0) {
    return (
      <Empty icon={IconHome} title="No homes yet">
        Add a home, or give an existing customer this landlord from their own page.
      </Empty>
    );
  }
  const exportButton = (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconDownload size={16} />}
      disabled={!list.data?.total}
      loading={csv.busy}
      onClick={() => csv.run()}
    >
      Export as CSV
    </Button>
  );
  return (
    <Section title="Homes" count={list.data?.total} actions={exportButton} plain>
      <Group justify="space-between" gap="xs">
        <SearchBox
          value={search}
          hint="Searches the tenant's name, phone, postcode and address"
          onSearch={(quicksearch) => view.change({ quicksearch })}
        />
        <QuickPicks picks={picks.data} ticks={ticks} />
      </Group>
      <ErrorNote>{csv.error}</ErrorNote>
      <Loaded query={list}>
        {({ homes, total }) =>
          total === 0 ? (
            <Empty icon={IconSearch} title="No home matches">
              Try part of the address, or the tenant's surname.
            </Empty>
          ) : (
            <>
              <HomeRows homes={homes} ticks={ticks} onView={onView} />
              <Pages view={view} pages={Math.ceil(total / HOMES_PAGE_SIZE)} />
            </>
          )
        }
      </Loaded>
      <TickBar ticks={ticks} shown={list.data?.homes.map(({ customerId }) => customerId) ?? []}>
        <Button variant="default" leftSection={<IconFileZip size={18} />} onClick={() => setZipping(true)}>
          Certificates
        </Button>
        <Button leftSection={<IconCalendarPlus size={18} />} onClick={onBook}>
          Book
        </Button>
      </TickBar>
      {zipping && (
        <CertificatesDialog account={account} homeIds={ticks.rows} onClose={() => setZipping(false)} />
      )}
    </Section>
  );
}
