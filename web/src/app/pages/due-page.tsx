import { Button, Group } from '@mantine/core';
import { MOST_HOMES_BOOKED } from '@pilotlight/sync-protocol/wire/bookings';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { IconCalendarCheck, IconCalendarPlus, IconDownload, IconMail } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { downloadDueList, DUE_PAGE_SIZE, firstUnbooked, useDueList } from '../../data/due.ts';
import { useSendingStatus } from '../../data/messages.ts';
import { BookDialog } from '../../features/office/bookings/book-dialog.tsx';
import { BookedNote } from '../../features/office/bookings/booked-note.tsx';
import { BatchDialog } from '../../features/office/bulk-mail/batch-dialog.tsx';
import { DueRows, keyOf } from '../../features/office/due/due-rows.tsx';
import { DueFilters, useDueView } from '../../features/office/due/filters.tsx';
import { useAction } from '../../ui/action.ts';
import { saveBlob } from '../../ui/blob.ts';
import { notifyDone } from '../../ui/notify.ts';
import { Page } from '../../ui/page.tsx';
import { Pages } from '../../ui/pages.tsx';
import { Empty, ErrorNote, Loaded } from '../../ui/states.tsx';
import { TickBar } from '../../ui/ticks.tsx';
import { useTicks } from '../../ui/use-ticks.ts';

export function DuePage(): ReactNode {
  const view = useDueView();
  const list = useDueList(view.filters, view.page - 1);
  const download = useAction(async () => saveBlob(await downloadDueList(view.filters), 'due.csv'));
  const [booking, setBooking] = useState(false);
  const [reminding, setReminding] = useState<{ rows?: DueItem[] } | null>(null);
  const sendsEmail = (useSendingStatus().data?.route ?? 'off') !== 'off';
  const ticks = useTicks(keyOf);
  const pick = useAction(async () => {
    const { items, total } = await firstUnbooked(view.filters, MOST_HOMES_BOOKED);
    ticks.only(items);
    if (total === 0) notifyDone('It is all booked');
    if (total > items.length)
      notifyDone(`Ticked the earliest ${items.length} of ${total.toLocaleString('en-GB')}`);
  });
  // A tick on a row that the filters now hide could never be checked or taken off.
  const untick = useEffectEvent(() => ticks.only([]));
  const filters = JSON.stringify(view.filters);
  useEffect(() => untick(), [filters]);

  const actions = (
    <>
      {' '}
      <Button
        variant="default"
        leftSection={<IconDownload size={18} />}
        disabled={!list.data?.total}
        loading={download.busy}
        onClick={() => download.run()}
      >
        Export for mail merge
      </Button>
      <Button
        leftSection={<IconMail size={18} />}
        disabled={!list.data?.total}
        onClick={() => setReminding({})}
      >
        Remind all
      </Button>
    </>
  );
  return (
    <Page
      title="Due List"
      width="full"
      subtitle={list.data && `${list.data.total.toLocaleString('en-GB')} due`}
      actions={actions}
    >
      <BookedNote />
      <Group justify="space-between" align="end" gap="sm">
        <DueFilters view={view} />
        <Button variant="light" disabled={!list.data?.total} loading={pick.busy} onClick={() => pick.run()}>
          Tick all not booked
        </Button>
      </Group>
      <ErrorNote>{download.error ?? pick.error}</ErrorNote>
      <Loaded query={list}>
        {({ items, total }) =>
          total === 0 ? (
            <Empty icon={IconCalendarCheck} title="Nothing is due">
              Try a longer period. A current customer is listed once they have a service, install or gas check
              date.
            </Empty>
          ) : (
            <>
              <DueRows
                items={items}
                ticks={ticks}
                onRemind={sendsEmail ? (item) => setReminding({ rows: [item] }) : undefined}
              />
              <Pages view={view} pages={Math.ceil(total / DUE_PAGE_SIZE)} />
            </>
          )
        }
      </Loaded>
      <TickBar ticks={ticks} shown={list.data?.items ?? []}>
        <Button variant="default" onClick={() => setReminding({ rows: ticks.rows })}>
          Remind
        </Button>
        <Button leftSection={<IconCalendarPlus size={18} />} onClick={() => setBooking(true)}>
          Book
        </Button>
      </TickBar>
      {booking && (
        <BookDialog ticked={ticks.rows} onBooked={() => ticks.only([])} onClose={() => setBooking(false)} />
      )}
      {reminding && (
        <BatchDialog
          asked={{ what: 'remind', filters: view.filters, ...reminding }}
          onQueued={() => ticks.set(reminding.rows ?? [], false)}
          onClose={() => setReminding(null)}
        />
      )}
    </Page>
  );
}
