import { Button, Group, Text } from '@mantine/core';
import { IconCalendarCheck, IconDownload } from '@tabler/icons-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { downloadDueList, DUE_PAGE_SIZE, useDueList } from '../../data/due.ts';
import { DueRows } from '../../features/office/due/due-rows.tsx';
import { DueFilters, useDueView } from '../../features/office/due/filters.tsx';
import type { DueView } from '../../features/office/due/filters.tsx';
import { useAction } from '../../ui/action.ts';
import { saveBlob } from '../../ui/blob.ts';
import { Page } from '../../ui/page.tsx';
import { Empty, ErrorNote, Loaded } from '../../ui/states.tsx';

function Pages({ view: { page, change }, total }: { view: DueView; total: number }): ReactNode {
  const pages = Math.ceil(total / DUE_PAGE_SIZE);
  // A bookmark, or booking the last row, can leave the address past the end.
  useEffect(() => {
    if (page > pages) change({ page: String(pages) });
  }, [page, pages, change]);
  if (pages < 2) return null;
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <Button variant="default" disabled={page === 1} onClick={() => change({ page: String(page - 1) })}>
        Previous
      </Button>
      <Text size="sm" c="dimmed">
        Page {page} of {pages}
      </Text>
      <Button variant="default" disabled={page >= pages} onClick={() => change({ page: String(page + 1) })}>
        Next
      </Button>
    </Group>
  );
}

export function DuePage(): ReactNode {
  const view = useDueView();
  const list = useDueList(view.filters, view.page - 1);
  const download = useAction(async () => saveBlob(await downloadDueList(view.filters), 'due.csv'));
  const exportButton = (
    <Button
      variant="default"
      leftSection={<IconDownload size={18} />}
      disabled={!list.data?.total}
      loading={download.busy}
      onClick={() => download.run()}
    >
      Export for mail merge
    </Button>
  );
  return (
    <Page
      title="Due List"
      width="full"
      subtitle={list.data && `${list.data.total.toLocaleString('en-GB')} due`}
      actions={exportButton}
    >
      <DueFilters view={view} />
      <ErrorNote>{download.error}</ErrorNote>
      <Loaded query={list}>
        {({ items, total }) =>
          total === 0 ? (
            <Empty icon={IconCalendarCheck} title="Nothing is due">
              Try a longer period. A current customer is listed once they have a service, install or gas check
              date.
            </Empty>
          ) : (
            <>
              <DueRows items={items} />
              <Pages view={view} total={total} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
