import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';

type Scope = Page | Locator;

export function button(scope: Scope, name: string) {
  return scope.getByRole('button', { name, exact: true });
}

export function heading(scope: Scope, title: string) {
  return scope.getByRole('columnheader').filter({ has: pageOf(scope).getByText(title, { exact: true }) });
}

function pageOf(scope: Scope) {
  return 'page' in scope ? scope.page() : scope;
}

/** The rows that are drawn, less the headings. */
export function bodyRows(scope: Scope) {
  return scope.getByRole('row').filter({ has: pageOf(scope).getByRole('cell') });
}

export function pageIndicator(scope: Scope) {
  return scope.getByRole('status', { name: 'Page', exact: true });
}

export async function choosePageSize(page: Page, size: number) {
  await page.getByRole('group', { name: 'Page Size' }).getByRole('button').click();
  await page.getByRole('menuitem', { name: String(size), exact: true }).click();
}

/** Drags the right edge of a heading by `byPx`. */
export async function dragColumn(page: Page, title: string, byPx: number) {
  const handle = heading(page, title).getByTitle('Drag to resize');
  await handle.hover({ position: { x: 3, y: 10 } });
  const { x, y } = (await handle.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + 3 + byPx, y + 10);
  await page.mouse.up();
}

export async function openFilter(page: Page, title: string) {
  await button(page, `Filter ${title}`).click();
  return page.getByRole('dialog', { name: `Filter ${title}` });
}

/** Fills a column's filter by its fields' labels. `true` picks a choice. */
export async function filterBy(page: Page, title: string, fields: Record<string, string | true>) {
  const form = await openFilter(page, title);
  for (const [label, value] of Object.entries(fields)) {
    if (value === true) await form.getByRole('radio', { name: label }).check();
    else await form.getByRole('textbox', { name: label }).fill(value);
  }
  await button(form, 'Apply').click();
  await expect(form).toBeHidden();
}

export async function download(page: Page) {
  const started = page.waitForEvent('download');
  await button(page, 'Download').click();
  const file = await started;
  const [, ...lines] = (await readFile(await file.path(), 'utf8')).trim().split('\n');
  return { name: file.suggestedFilename(), lines };
}
