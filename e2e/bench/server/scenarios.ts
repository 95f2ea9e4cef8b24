import type { Scenario } from '../scenario.ts';
import { books } from './books.ts';
import { busyOffice } from './busy-office.ts';
import { forget } from './forget.ts';
import { fullLoad } from './full-load.ts';
import { fewRows, manyRows } from './growth.ts';
import { largeAccount } from './large-account.ts';
import { openScreens } from './open-screens.ts';
import { pdfs } from './pdfs.ts';
import { reminders } from './reminders.ts';
import { thumbnails } from './thumbnails.ts';

export const scenarios: Scenario[] = [
  fewRows,
  manyRows,
  largeAccount,
  busyOffice,
  openScreens,
  thumbnails,
  fullLoad,
  forget,
  books,
  pdfs,
  reminders,
];
