import { Button } from '@mantine/core';
import { useState } from 'react';
import type { ReactNode } from 'react';

const MORE_ROWS = 20;

interface Length {
  first: number;
  /** For a list that is fetched in pages. */
  total?: number;
  loadMore?: () => unknown;
}

/** The start of a list that can be too long to draw at once, and the button that lengthens it. */
export function useShowMore<Row>(
  rows: Row[],
  { first, total = rows.length, loadMore }: Length,
): { shown: Row[]; more: ReactNode } {
  const [count, setCount] = useState(first);
  const shown = rows.slice(0, count);
  const showMore = (): void => {
    setCount(shown.length + MORE_ROWS);
    if (shown.length + MORE_ROWS > rows.length) loadMore?.();
  };
  const more = shown.length < total && (
    <Button variant="subtle" flex="none" onClick={showMore}>
      Show more ({(total - shown.length).toLocaleString('en-GB')} left)
    </Button>
  );
  return { shown, more };
}
