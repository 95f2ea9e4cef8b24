import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { readPdf } from '../../api/test/pdf-text.ts';
import { DOCUMENT_KINDS } from '../../sync-protocol/src/records/document.ts';
import type { Site } from './site.ts';

export function group(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('group', { name, exact: true });
}

export function textbox(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('textbox', { name, exact: true });
}

export function tap(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

export function startForm(page: Page, name: string) {
  return page.getByRole('main').getByRole('button', { name, exact: true }).click();
}

/** Takes each question with the answer to choose. */
export async function answer(page: Page, answers: Record<string, string>) {
  for (const [question, name] of Object.entries(answers))
    await group(page, question).getByRole('radio', { name }).check();
}

/** The least that an inspected appliance needs. */
export async function checkAppliance(page: Page, safe: 'Yes' | 'No' = 'Yes') {
  await answer(page, {
    Inspected: 'Yes',
    Ventilation: 'Pass',
    'Flue condition': 'Pass',
    'Safe to use': safe,
  });
  await textbox(page, 'Pressure (mbar)').fill('19.5');
}

export async function drawSignature(page: Page, label: string) {
  const pad = group(page, label).locator('canvas');
  // Only if a finger would have to: its foot can be under the sheet's buttons.
  await pad.evaluate((canvas) => {
    const { left, top, bottom } = canvas.getBoundingClientRect();
    const isClear = [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + 40, y) === canvas);
    if (!isClear) canvas.scrollIntoView({ block: 'center' });
  });
  await pad.hover({ position: { x: 40, y: 90 } });
  const { x, y } = (await pad.boundingBox())!;
  await page.mouse.down();
  for (const [across, down] of [
    [80, 30],
    [120, 100],
    [170, 50],
    [260, 80],
  ] as const)
    await page.mouse.move(x + across, y + down);
  await page.mouse.up();
  await expect(group(page, label).getByRole('button', { name: 'Clear' })).toBeVisible();
}

/** Waits for the viewer to show a PDF that says `text`, closes it, and gives the document's number. */
export async function readAndClose(page: Page, text: string) {
  const viewer = page.getByRole('dialog', { name: /-\w{4}-\w{4}-\w{4}$/ });
  await expect(viewer).toContainText(text);
  const title = await viewer.getByRole('heading').innerText();
  await viewer.getByRole('button', { name: 'Close' }).click();
  await expect(viewer).toBeHidden();
  return title.split(' ').at(-1)!;
}

/** The office's documents for a customer in order of number, each with its PDF's bytes and text. */
export async function officeCopies(site: Site, customerId: number) {
  const [rows] = await site.admin.get(
    `/api/jobsheets/?customer_id=${customerId}&kinds=${DOCUMENT_KINDS.join(',')}`,
  );
  return Promise.all(
    (rows as any[])
      .toSorted((a, b) => a.number.localeCompare(b.number))
      .map(async (row) => {
        const bytes = await (await fetch(await site.admin.get(`/api/jobsheets/file/${row.path}`))).bytes();
        return { ...row, bytes, text: (await readPdf(bytes)).text };
      }),
  );
}
