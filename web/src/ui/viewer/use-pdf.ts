import { useEffect, useState } from 'react';
import type { RefObject } from 'react';
import type { PdfControls, PdfState } from './pdf.ts';

const UNOPENED: PdfState = { page: 1, pages: 0, finding: { state: 'idle' } };

/** Shows `blob` in `holder`. There are no controls until it has opened. */
export function usePdf(
  blob: Blob,
  holder: RefObject<HTMLDivElement | null>,
): PdfState & { controls?: PdfControls } {
  const [state, setState] = useState<ReturnType<typeof usePdf>>(UNOPENED);

  useEffect(() => {
    const container = holder.current;
    if (!container) return;
    const showing = new AbortController();
    const { signal } = showing;
    const report = (change: Partial<typeof state>): void => {
      if (!signal.aborted) setState((before) => ({ ...before, ...change }));
    };
    // Loaded here, so that a browser which cannot run it still has the viewer's Share and Download.
    Promise.all([import('./pdf.ts'), blob.arrayBuffer()])
      .then(([{ showPdf }, data]) => showPdf(data, { container, signal, report }))
      .then(
        (controls) => report({ controls }),
        (fault: Error) => report({ fault }),
      );
    return () => {
      showing.abort();
      setState(UNOPENED);
    };
  }, [blob, holder]);

  return state;
}
