import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './form.module.css';

/** Sets a form's sections side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.sections}>{children}</div>;
}

/** A grid of twelve columns, for `Cell`s. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.fields}>{children}</div>;
}

interface CellProps {
  /** Columns taken on a desktop, and on a phone. */
  wide?: number;
  narrow?: number;
  children: ReactNode;
}

export function Cell({ wide = 12, narrow = 12, children }: CellProps): ReactNode {
  return (
    <Box className={classes.cell} style={{ '--wide': wide, '--narrow': narrow }}>
      {children}
    </Box>
  );
}
