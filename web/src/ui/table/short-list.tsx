import type { ReactNode } from 'react';
import { Row as Line, Rows } from '../rows.tsx';
import { useShowMore } from '../show-more.tsx';

interface ShortListProps<Row> {
  rows: Row[];
  /** How many are shown before anyone asks for more. */
  first: number;
  /** For a list of which the server has more than `rows`. */
  total?: number;
  loadMore?: () => void;
  children: (row: Row) => ReactNode;
}

/** The top of a list, for a page that holds several. */
export function ShortList<Row extends { id: number }>(props: ShortListProps<Row>): ReactNode {
  const { rows, children, ...length } = props;
  const { shown, more } = useShowMore(rows, length);
  return (
    <>
      <Rows>
        {shown.map((row) => (
          <Line key={row.id}>{children(row)}</Line>
        ))}
      </Rows>
      {more}
    </>
  );
}
