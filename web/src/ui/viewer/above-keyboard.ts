import { useEffect, useState } from 'react';
import type { CSSProperties } from 'react';

/** A phone's keyboard covers the page without shortening it. This keeps a full-screen box to what is left in view. */
export function useAboveKeyboard(): CSSProperties | undefined {
  const [style, setStyle] = useState<CSSProperties>();
  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return;
    const follow = (): void => {
      const isCovered = view.scale === 1 && view.height < document.documentElement.clientHeight - 1;
      const box = { position: 'fixed', insetInline: 0, top: view.offsetTop, height: view.height } as const;
      setStyle(isCovered ? box : undefined);
    };
    const watching = new AbortController();
    for (const name of ['resize', 'scroll']) view.addEventListener(name, follow, { signal: watching.signal });
    return () => watching.abort();
  }, []);
  return style;
}
