import type { ReactNode } from 'react';
import classes from './dashboard.module.css';

/** Sections in two columns where there is room. With none, it takes no space. */
export function SideBySide({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.pair}>{children}</div>;
}
