import { Group, Text } from '@mantine/core';
import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { LoadFailure, Loading } from '../states.tsx';
import { counted } from '../wording.ts';
import { FilterChips } from './filter-chips.tsx';
import type { NamedFilter } from './filter-chips.tsx';
import type { ListControl } from './list-view.ts';
import { NoRows } from './no-rows.tsx';
import type { ListWording } from './no-rows.tsx';
import classes from './table.module.css';

const EXTRA_ROWS = 5;
const LOAD_AHEAD_ROWS = 10;

/** The server's side of a list that grows. */
export interface GrowingSource<Row> {
  rows: Row[];
  total: number | undefined;
  error: Error | null;
  isFetching: boolean;
  loadMore: () => void;
  refetch: () => unknown;
}

interface CardsProps<Row> {
  label: string;
  source: GrowingSource<Row>;
  rowHeightPx: number;
  card: (row: Row) => ReactNode;
}

function Cards<Row>({ label, source, rowHeightPx, card }: CardsProps<Row>): ReactNode {
  const { rows, total, isFetching } = source;
  const element = useRef<HTMLUListElement>(null);
  const [topPx, setTopPx] = useState(0);
  useLayoutEffect(() => {
    // A panel that opens above the list moves it, and changes the page's height as it does.
    const observer = new ResizeObserver(() => setTopPx(element.current?.offsetTop ?? 0));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => rowHeightPx,
    overscan: EXTRA_ROWS,
    scrollMargin: topPx,
  });
  const items = virtualizer.getVirtualItems();

  const wantsMore = !isFetching && (items.at(-1)?.index ?? 0) >= rows.length - LOAD_AHEAD_ROWS;
  const loadMore = useEffectEvent(source.loadMore);
  useEffect(() => {
    if (wantsMore) loadMore();
  }, [wantsMore, rows.length]);

  return (
    <ul
      ref={element}
      aria-label={label}
      className={classes.cards}
      style={{ height: rows.length * rowHeightPx }}
    >
      {items.map(({ index }) => (
        <li
          key={index}
          aria-posinset={index + 1}
          aria-setsize={total}
          style={{ top: index * rowHeightPx, height: rowHeightPx }}
        >
          {card(rows[index] as Row)}
        </li>
      ))}
    </ul>
  );
}

interface CardListProps<Row> extends CardsProps<Row>, ListWording {
  list: ListControl;
  known: NamedFilter[];
  /** A filter that the screen already shows in some other way. */
  except?: string;
}

/** A table's stand-in on a phone: cards of one height, loading more as the page scrolls. */
export function CardList<Row>(props: CardListProps<Row>): ReactNode {
  const { list, known, except, noun, whenEmpty, ...cards } = props;
  const { rows, total, error, isFetching, refetch } = cards.source;
  return (
    <>
      <Group gap="xs">
        <Text component="output" size="sm" fw={550} mr="auto" aria-label="Results">
          {total === undefined ? !error && 'Loading' : counted(total, noun)}
        </Text>
        <FilterChips list={list} known={known} except={except} />
      </Group>
      {error && (
        // It stays in sight, because loading more fails at the foot of a long page.
        <div className={classes.notice}>
          <LoadFailure error={error} stale={total !== undefined} onRetry={refetch} />
        </div>
      )}
      {total === 0 && (
        <NoRows noun={noun} whenEmpty={whenEmpty} filtered={Object.keys(list.view.filters).length > 0} />
      )}
      {rows.length > 0 && <Cards {...cards} />}
      {isFetching && rows.length !== total && <Loading />}
    </>
  );
}
