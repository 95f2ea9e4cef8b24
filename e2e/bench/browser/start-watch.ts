/** Times from the start of the navigation. */
export interface Start {
  /** When the first screen entered the page, and when it had been drawn. */
  addedMs: number;
  drawnMs: number;
  /** From the tap until the job had been drawn. */
  jobMs?: number;
}

export interface Watched {
  /** The first screen counts once it has all of these words. */
  words: string[];
  /** The job to tap, and the words that its page must have. */
  job?: { id: number; words: string[]; tapAfterMs: number };
}

/** Runs in the page before any script of its own, and leaves the result in `window.started`. A reload would lose it. */
export function watchStart({ words, job }: Watched) {
  const shown = (all: string[]) =>
    new Promise<Start>((resolve) => {
      const observer = new MutationObserver(() => {
        const text = document.querySelector('#root')?.textContent ?? '';
        if (!all.every((each) => text.includes(each))) return;
        observer.disconnect();
        const addedMs = performance.now();
        requestAnimationFrame(() => setTimeout(() => resolve({ addedMs, drawnMs: performance.now() })));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  (window as any).started = shown(words).then(async (first): Promise<Start> => {
    if (!job) return first;
    await new Promise((resolve) => setTimeout(resolve, job.tapAfterMs));
    const opened = shown(job.words);
    document.querySelector<HTMLElement>(`main a[href$="/${job.id}"]`)!.click();
    // Timed from when the tap was due, so a page that is too busy to take it pays for that.
    return { ...first, jobMs: (await opened).drawnMs - (first.drawnMs + job.tapAfterMs) };
  });
}
