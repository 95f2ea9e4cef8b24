import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import classes from '../form/fields.module.css';

/** Keeps its height when a note in it goes, so that a pad below does not move between one stroke and the next. */
export function HeldOpen({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const height = box?.getBoundingClientRect().height;
    if (box && height) box.style.minHeight = `${height}px`;
  });
  return (
    <div ref={ref} className={classes.heldOpen}>
      {children}
    </div>
  );
}
