import { UnstyledButton } from '@mantine/core';
import { useLayoutEffect, useRef, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import classes from './clamped.module.css';

interface ClampedProps {
  lines: number;
  /** What the text is, for a screen reader that meets several. */
  name: string;
  children: ReactNode;
}

/** Someone's text, cut to a few lines. If that hides any, a tap anywhere on it shows the rest. */
export function Clamped({ lines, name, children }: ClampedProps): ReactNode {
  const text = useRef<HTMLDivElement>(null);
  const [isCut, setIsCut] = useState(false);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const box = text.current;
    if (!box || open) return;
    const watching = new ResizeObserver(() => setIsCut(box.scrollHeight > box.clientHeight + 1));
    watching.observe(box);
    return () => watching.disconnect();
  }, [open, children]);
  const verb = open ? 'Less' : 'More';
  return (
    <div
      className={classes.clamped}
      data-open={open || undefined}
      style={{ '--lines': lines } as CSSProperties}
    >
      <div ref={text} className="typed">
        {children}
      </div>
      {isCut && (
        <UnstyledButton
          className={classes.toggle}
          aria-label={`${verb} of ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <span>{verb}</span>
        </UnstyledButton>
      )}
    </div>
  );
}
