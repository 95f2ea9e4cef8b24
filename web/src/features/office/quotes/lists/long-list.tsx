import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ScrollingList } from '../../../../data/office.ts';
import { Rows } from '../../../../ui/rows.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { Loaded } from '../../../../ui/states.tsx';
import classes from '../quotes.module.css';

interface LongListProps<Row> {
  list: ScrollingList<Row>;
  empty: ReactNode;
  children: (row: Row) => ReactNode;
}

export function LongList<Row>({ list, empty, children }: LongListProps<Row>): ReactNode {
  const { shown, more } = useShowMore(list.rows, { ...list, first: 30 });
  return (
    <Loaded query={{ ...list, data: list.total }}>
      {() => (
        <>
          <Paper withBorder p="md" className={classes.list}>
            {shown.length > 0 ? <Rows>{shown.map(children)}</Rows> : empty}
          </Paper>
          {more}
        </>
      )}
    </Loaded>
  );
}
