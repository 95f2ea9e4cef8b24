import 'mantine-datatable/styles.layer.css';
import { Group, Switch } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import { DataTable } from 'mantine-datatable';
import type { DataTablePaginationRenderContext } from 'mantine-datatable';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import { LoadFailure } from '../states.tsx';
import { counted } from '../wording.ts';
import { ColumnChooser } from './column-chooser.tsx';
import type { Column } from './columns.tsx';
import { compactColumns } from './compact.ts';
import type { Compact } from './compact.ts';
import { FilterChips } from './filter-chips.tsx';
import type { NamedFilter } from './filter-chips.tsx';
import { holdResizeHandle, useLayout } from './layout.ts';
import { fittedColumn, libraryColumn } from './library-column.tsx';
import { PAGE_SIZES } from './list-view.ts';
import type { ListControl, ListView } from './list-view.ts';
import { NoRows } from './no-rows.tsx';
import type { ListWording } from './no-rows.tsx';
import { ROW_HEIGHT_PX, RowIfInSight, RowsInSight, scrollTops } from './rows-in-sight.tsx';
import { Toolbar } from './toolbar.tsx';
import classes from './table.module.css';

/** The server's side of a table. */
export interface TableSource<Row> {
  /** The last page that arrived, with the view that asked for it. */
  shown: { rows: Row[]; total: number; view: ListView } | undefined;
  /** True while the wanted page is on its way. */
  loading: boolean;
  error: Error | null;
  /** False when every row comes at once. */
  paged: boolean;
  refetch: () => unknown;
  download: () => Promise<void>;
}

export interface ListTableProps<Row> extends ListWording {
  label: string;
  columns: Column<Row>[];
  compact?: Compact<Row>;
  list: ListControl;
  source: TableSource<Row>;
  /** What this browser keeps the columns' widths and visibility under. */
  layoutName: string;
  /** A column that this use of the layout does without. */
  leftOut?: string;
  /** Fills the window. Otherwise it is about ten rows high. */
  tall?: boolean;
  /** A control above the table, and the filter that it sets. */
  control?: { name?: string; input: ReactNode };
  /** Filters that a link may bring, and that have no column here. */
  otherFilters?: NamedFilter[];
}

/** A list that the server filters, sorts and pages. */
export function ListTable<Row extends { id: number }>(props: ListTableProps<Row>): ReactNode {
  const {
    label,
    noun,
    whenEmpty,
    columns,
    list,
    source,
    leftOut,
    control,
    compact,
    otherFilters = [],
  } = props;
  const { view, change } = list;
  const { shown, loading, error, paged } = source;
  const { rows = [], total = 0, view: shownView = view } = shown ?? {};
  const layout = useLayout(
    props.layoutName,
    columns.map((column) => ({ ...libraryColumn(column, list), hidden: column.name === leftOut })),
  );
  // The compact set is no part of the layout, so that switching back finds the widths and hidden columns as they were.
  const drawn = compact?.isOn
    ? { columns: compactColumns(columns, compact.set).map((column) => fittedColumn(column, list)) }
    : { columns: layout.effectiveColumns, storeColumnsKey: layout.key };
  const viewport = useRef<HTMLDivElement>(null);
  const placeOf = (of: ListView): string =>
    JSON.stringify([label, of.filters, of.sortBy, of.sortDesc, of.page, of.size]);
  const place = placeOf(shownView);
  // React restarts a lazy page's first drawing at each change in sync, so the costly headings come after it.
  const mounted = useMounted();

  // After a failure the rows on show are an earlier view's, and the toolbar must describe those.
  const { page, size } = error ? shownView : view;
  const pageCount = paged ? Math.max(1, Math.ceil(total / size)) : 1;
  const pageNumber = paged ? page + 1 : 1;

  const pastTheEnd = shown && !loading && !error && pageNumber > pageCount;
  const goToLastPage = useEffectEvent(() => change({ page: pageCount - 1 }));
  useEffect(() => {
    // React cannot be flushed from inside an effect, and a change of address is.
    const timer = pastTheEnd ? setTimeout(() => goToLastPage()) : undefined;
    return () => clearTimeout(timer);
  }, [pastTheEnd]);

  const turnTo = (rowIndex: number, newSize: number): void => {
    const to = { page: Math.floor(rowIndex / newSize), size: newSize };
    scrollTops.set(placeOf({ ...view, ...to }), (rowIndex % newSize) * ROW_HEIGHT_PX);
    change(to);
  };
  const pageOfPages = `Page ${pageNumber.toLocaleString('en-GB')} of ${pageCount.toLocaleString('en-GB')}`;
  const toolbar = (paging?: DataTablePaginationRenderContext): ReactNode => (
    <Toolbar
      indicator={shown ? `${pageOfPages} · ${counted(total, noun)}` : ''}
      onResetWidths={compact?.isOn ? undefined : layout.resetColumnsWidth}
      onResetFilters={() => change({ filters: {} })}
      onDownload={source.download}
      paging={paged ? paging : undefined}
    />
  );
  const filtered = Object.keys(shownView.filters).length > 0;

  return (
    <div className={classes.list} data-tall={props.tall} data-compact={compact?.isOn || undefined}>
      <Group gap="xs">
        {control?.input}
        <FilterChips list={list} known={[...columns, ...otherFilters]} except={control?.name} />
        <Group gap="md" ml="auto">
          {!compact?.isOn && <ColumnChooser layout={layout} leftOut={leftOut} />}
          {compact && (
            <Switch
              label="Compact"
              checked={compact.isOn}
              onChange={(event) => compact.onChange(event.currentTarget.checked)}
            />
          )}
        </Group>
      </Group>
      <LoadFailure error={error} stale={Boolean(shown)} onRetry={source.refetch} />
      {mounted && (
        <RowsInSight key={drawn.storeColumnsKey} rows={rows} viewport={viewport} place={place}>
          <DataTable
            aria-label={label}
            aria-rowcount={rows.length + 1}
            aria-busy={loading}
            classNames={{ root: classes.grid, header: classes.header, pagination: classes.footer }}
            height="auto"
            minHeight={rows.length > 0 ? undefined : 240}
            withTableBorder
            borderRadius="md"
            borderColor="var(--line)"
            {...drawn}
            independentColumnResizing
            onPointerDown={holdResizeHandle}
            records={rows}
            rowFactory={({ index, children }) => <RowIfInSight index={index}>{children}</RowIfInSight>}
            scrollViewportRef={viewport}
            scrollAreaProps={{ type: 'auto', scrollbarSize: 12 }}
            onScroll={({ y }) => scrollTops.set(place, y)}
            sortStatus={{ columnAccessor: view.sortBy, direction: view.sortDesc ? 'desc' : 'asc' }}
            onSortStatusChange={({ columnAccessor: sortBy }) =>
              change({ sortBy: String(sortBy), sortDesc: sortBy === view.sortBy && !view.sortDesc })
            }
            page={pageNumber}
            onPageChange={(to) => turnTo((to - 1) * size, size)}
            totalRecords={total}
            recordsPerPage={size}
            recordsPerPageOptions={PAGE_SIZES}
            recordsPerPageLabel="Page Size"
            onRecordsPerPageChange={(to) =>
              turnTo(page * size + Math.floor((scrollTops.get(place) ?? 0) / ROW_HEIGHT_PX), to)
            }
            paginationSize="xs"
            getPaginationControlProps={(which) => ({
              'aria-label': which === 'next' ? 'Next Page' : 'Previous Page',
            })}
            renderPagination={toolbar}
            fetching={loading}
            loaderSize="sm"
            emptyState={
              <div>
                {shown && rows.length === 0 && !loading && (
                  <NoRows noun={noun} whenEmpty={whenEmpty} filtered={filtered} />
                )}
              </div>
            }
          />
        </RowsInSight>
      )}
      {/* The library has no footer while it has no rows, which is when Reset Filters is wanted most. */}
      {rows.length === 0 && toolbar()}
    </div>
  );
}
