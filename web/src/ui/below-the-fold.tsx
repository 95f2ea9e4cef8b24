import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useIsNarrow } from './narrow.ts';

/**
 * What a phone must scroll to. It is drawn a frame after the top of a page that was opened by a tap.
 * Back and a reload draw it at once, because they return to where the page was scrolled.
 */
export function BelowTheFold({ children }: { children: ReactNode }): ReactNode {
  const [narrow, arrival] = [useIsNarrow(), useNavigationType()];
  const [shown, setShown] = useState(!narrow || arrival === NavigationType.Pop);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setShown(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  return shown && children;
}
