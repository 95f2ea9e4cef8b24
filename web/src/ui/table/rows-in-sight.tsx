import { useVirtualizer } from '@tanstack/react-virtual';
import { createContext, use, useDeferredValue, useLayoutEffect, useMemo } from 'react';
import type { ReactNode, RefObject } from 'react';

// mantine-datatable has no virtual scrolling, and takes seconds over the cells of 1,000 rows.
// So its `rowFactory` leaves out the rows that are far from sight.

export const ROW_HEIGHT_PX = 36;

/** Rows come and go this many at a time, so that most frames of a scroll change nothing on the page. */
const ROWS_PER_STEP = 6;

/** How far down each table's present view is scrolled, so that Back returns to the same rows. */
export const scrollTops = new Map<string, number>();

const Drawn = createContext({ from: 0, to: 0, count: 0 });

interface RowsInSightProps {
  rows: unknown[];
  viewport: RefObject<HTMLDivElement | null>;
  /** Its key in `scrollTops`. */
  place: string;
  children: ReactNode;
}

/** Goes around the table, so that scrolling does not draw the table again. */
export function RowsInSight({ rows, viewport, place, children }: RowsInSightProps): ReactNode {
  const count = rows.length;
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const items = useVirtualizer({
    count: Math.ceil(count / ROWS_PER_STEP),
    getScrollElement: () => viewport.current,
    estimateSize: () => ROWS_PER_STEP * ROW_HEIGHT_PX,
    initialOffset: scrollTops.get(place),
  }).getVirtualItems();
  useLayoutEffect(() => {
    const left = viewport.current?.scrollLeft;
    const restore = (): void => viewport.current?.scrollTo({ top: scrollTops.get(place) ?? 0, left });
    restore();
    // The library scrolls to the top left in the frame after a new page's rows. This follows it, before the paint.
    const frame = requestAnimationFrame(restore);
    return () => cancelAnimationFrame(frame);
  }, [viewport, place, rows]);

  const from = (items[0]?.index ?? 0) * ROWS_PER_STEP;
  const to = from + items.length * ROWS_PER_STEP;
  return <Drawn value={useMemo(() => ({ from, to, count }), [from, to, count])}>{children}</Drawn>;
}

function DrawnRow({ index, children }: { index: number; children: ReactNode }): ReactNode {
  // Deferred, so that a dragged heading follows the mouse without waiting for the cells.
  return (
    <tr aria-rowindex={index + 2} style={{ height: ROW_HEIGHT_PX }}>
      {useDeferredValue(children)}
    </tr>
  );
}

/** The first row of each run that is left out holds the height of the run. */
export function RowIfInSight({ index, children }: { index: number; children: ReactNode }): ReactNode {
  const { from, to, count } = use(Drawn);
  if (index >= from && index < to) return <DrawnRow index={index}>{children}</DrawnRow>;
  const run = index === to ? count - to : index === 0 ? from : 0;
  return run > 0 && <tr aria-hidden style={{ height: run * ROW_HEIGHT_PX }} />;
}
