import { Button, Group, Text } from '@mantine/core';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';

export interface PagedView {
  /** Counts from 1. */
  page: number;
  /** Sets parameters in the address, and goes back to the first page unless one of them is `page`. */
  change: (params: Record<string, string>) => void;
}

export function usePagedView(): PagedView & { params: URLSearchParams } {
  const [params, setParams] = useSearchParams();
  return {
    params,
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1),
    change(changed) {
      // Read afresh, or a second quick change would undo the first.
      const now = Object.fromEntries(new URLSearchParams(location.search));
      const all = Object.entries({ ...now, page: '', ...changed });
      setParams(
        all.filter(([, value]) => value !== ''),
        { replace: true },
      );
    },
  };
}

export function Pages({ view: { page, change }, pages }: { view: PagedView; pages: number }): ReactNode {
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
