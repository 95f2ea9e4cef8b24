import type { Page } from '@playwright/test';
import { region } from './engineer.ts';

export function attention(page: Page) {
  return region(page, 'Needs attention');
}

/** Presses one of the dashboard's counts. */
export function openList(page: Page, label: string) {
  return attention(page).getByRole('button', { name: label }).click();
}
