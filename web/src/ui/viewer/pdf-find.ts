import { matchesIn } from './matches.ts';
import type { Match } from './matches.ts';
import { FindState, PDFFindController } from './pdf-library.ts';
import type { PDFSinglePageViewer } from './pdf-library.ts';
import type { Finding } from './wording.ts';

/** pdf.js reads the pages, steps through the matches and marks them. `match` is its hook for what counts as one. */
export class Finder extends PDFFindController {
  readonly textlessPages = new Set<number>();

  override match(query: string | string[], text: string, pageIndex: number): Match[] {
    if (!text.trim()) this.textlessPages.add(pageIndex);
    return matchesIn(text, String(query));
  }
}

export interface Search {
  /** Looks from the page on show. With a `step`, goes to the next match or the one before. */
  find: (query: string, step?: 1 | -1) => void;
  /** Scrolls to the current match, if it has moved or been drawn since it was found. */
  reveal: () => void;
}

interface Progress {
  state?: number;
  matchesCount: { current: number; total: number };
}

export function startSearch(
  viewer: PDFSinglePageViewer,
  finder: Finder,
  report: (finding: Finding) => void,
): Search {
  const { container, eventBus } = viewer;
  let wanted = '';
  let isFollowing = false;

  // pdf.js scrolls only once, which may be before a page of another size has been fitted.
  const reveal = (): void => {
    const mark = isFollowing && container.querySelector('.highlight.selected')?.getClientRects()[0];
    if (!mark) return;
    const { left, top, width, height } = container.getBoundingClientRect();
    container.scrollBy(
      mark.left - left - Math.max(width - mark.width, 0) / 2,
      mark.top - top - (height - mark.height) / 2,
    );
  };
  eventBus.on('textlayerrendered', reveal);
  eventBus.on('updatetextlayermatches', () => queueMicrotask(reveal));
  // From the first touch, where the page lies is the reader's choice.
  for (const name of ['pointerdown', 'wheel', 'keydown'])
    container.addEventListener(name, () => (isFollowing = false), { passive: true });

  const onProgress = ({ state, matchesCount }: Progress): void => {
    if (!wanted) return;
    if (state === FindState.NOT_FOUND)
      report({ state: 'missing', pages: viewer.pagesCount, textlessPages: finder.textlessPages.size });
    else if (state !== FindState.PENDING && matchesCount.total > 0)
      report({ state: 'found', ...matchesCount });
  };
  eventBus.on('updatefindcontrolstate', onProgress);
  eventBus.on('updatefindmatchescount', onProgress);

  return {
    reveal,
    find(typed, step) {
      const query = typed.trim();
      if (query === wanted && !step) return;
      if (query !== wanted) report({ state: query ? 'searching' : 'idle' });
      wanted = query;
      isFollowing = query !== '';
      if (!query) return eventBus.dispatch('findbarclose', {});
      const type = step ? 'again' : '';
      eventBus.dispatch('find', { type, query, highlightAll: true, findPrevious: step === -1 });
    },
  };
}
