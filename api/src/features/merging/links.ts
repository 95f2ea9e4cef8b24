import type { MergeOutcome, MovedThing } from '@pilotlight/sync-protocol/wire/merging';
import { sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { appliances } from '../../store/tables/appliances.ts';
import { documents } from '../../store/tables/documents.ts';
import { customerFiles } from '../../store/tables/files.ts';
import { history } from '../../store/tables/history.ts';
import { notices } from '../../store/tables/notices.ts';
import { reminders } from '../../store/tables/reminders.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import type { Pair } from './combine.ts';

/** A column that names a row's owner. A merge changes it and nothing else, so the row keeps its version. */
export interface Link {
  column: SQLiteColumn;
  /** Set if the merge's screen counts these rows. */
  countedAs?: MovedThing;
}

export const CUSTOMER_LINKS: Link[] = [
  { column: workReports.customerId, countedAs: 'jobs' },
  { column: documents.customerId, countedAs: 'documents' },
  { column: customerFiles.customerId, countedAs: 'files' },
  { column: appliances.customerId, countedAs: 'appliances' },
  { column: reminders.customerId, countedAs: 'reminders' },
  { column: notices.customerId },
  { column: history.customerId },
];

export const ACCOUNT_LINKS: Link[] = [{ column: history.accountId }];

export function moveLinks(
  { db }: Write,
  links: Link[],
  { kept, gone }: Pair<{ id: number }>,
): MergeOutcome<unknown>['moved'] {
  const moved: MergeOutcome<unknown>['moved'] = {};
  for (const { column, countedAs } of links) {
    const { changes } = db
      .update(column.table)
      .set({ [column.name]: kept.id })
      .where(sql`${column} = ${gone.id}`)
      .run();
    if (countedAs) moved[countedAs] = changes;
  }
  return moved;
}
