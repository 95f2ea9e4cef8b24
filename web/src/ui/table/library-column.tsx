import type { DataTableColumn } from 'mantine-datatable';
import type { Column } from './columns.tsx';
import { FilterForm } from './filter-form.tsx';
import { COLUMN_WIDTH_PX } from './layout.ts';
import type { ListControl } from './list-view.ts';

/** One of our columns, as mantine-datatable takes it. */
export function libraryColumn<Row>(column: Column<Row>, { view, change }: ListControl): DataTableColumn<Row> {
  const { name, title, cell, filter, align, widthPx = COLUMN_WIDTH_PX.usual } = column;
  return {
    accessor: name,
    title,
    render(row) {
      const content = cell(row);
      return typeof content === 'string' && content.length > 12 ? (
        <span title={content}>{content}</span>
      ) : (
        content
      );
    },
    textAlign: align,
    // The library keeps to the widths only when all of them are in px.
    width: `${widthPx}px`,
    maxWidth: COLUMN_WIDTH_PX.most,
    resizable: true,
    // A column with no filter holds a row's button.
    pinned: filter ? undefined : 'left',
    ellipsis: Boolean(filter),
    sortable: Boolean(filter),
    filtering: name in view.filters,
    filterPopoverProps: { position: 'bottom-end', transitionProps: { duration: 0 } },
    filter:
      filter &&
      (({ close }) => (
        <FilterForm
          title={title}
          filter={filter}
          value={view.filters[name] ?? ''}
          onChange={(value) => {
            close();
            change({ filters: { ...view.filters, [name]: value } });
          }}
        />
      )),
  };
}

/** One that cannot be resized. With no width of its own, it takes a share of the room that is left. */
export function fittedColumn<Row>(column: Column<Row>, list: ListControl): DataTableColumn<Row> {
  // The library would draw a column with no width at 0 px.
  return { ...libraryColumn(column, list), width: column.widthPx ?? 'auto', resizable: false };
}
