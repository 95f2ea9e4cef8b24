import { useLayoutEffect, useRef } from 'react';
import type { HTMLAttributes } from 'react';

/** A card that moves to another row is drawn afresh, and would lose the keyboard's place. Spread this around the cards. */
export function useKeptFocus(): HTMLAttributes<HTMLElement> {
  const visitId = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (visitId.current === undefined || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(`[data-visit="${visitId.current}"]`)?.focus({ preventScroll: true });
  });
  return {
    onFocus: ({ target }) => void (visitId.current = target.dataset.visit),
    onPointerDown: () => void (visitId.current = undefined),
  };
}
