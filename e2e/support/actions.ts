import type { Page } from '@playwright/test';

/**
 * Runs in the page. Characters put into a box are typing, as is a keyboard's Next between boxes, and a chord such as
 * Ctrl+K is one key. A stroke on a signature's pad is signing.
 */
function listen() {
  const counted = { actions: 0 };
  Object.assign(window, { counted });
  addEventListener(
    'pointerdown',
    ({ target }) => (counted.actions += Number(!(target instanceof HTMLCanvasElement))),
    true,
  );
  addEventListener(
    'keydown',
    ({ key, ctrlKey, target }) => {
      const isTyping =
        key.length === 1 &&
        !ctrlKey &&
        (target as Element).matches('textarea, input:not([type=radio], [type=checkbox])');
      const isNext = key === 'Enter' && (target as Element).matches('[enterkeyhint=next]');
      if (!isTyping && !isNext && !['Control', 'Shift'].includes(key)) counted.actions++;
    },
    true,
  );
}

/** How many clicks, drags and keys the page itself receives during `task`, typing and signing aside. */
export async function countActions(page: Page, task: () => Promise<void>): Promise<number> {
  await page.evaluate(listen);
  await task();
  return page.evaluate(() => (window as any).counted.actions);
}
