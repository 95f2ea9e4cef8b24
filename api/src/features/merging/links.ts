import type { MergeOutcome, MovedThing } from '@pilotlight/sync-protocol/wire/merging';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { appliances } from '../../store/tables/appliances.ts';
import { documents } from '../../store/tables/documents.ts';
import { customerFiles } from '../../store/tables/files.ts';
import { history } from '../../store/tables/history.ts';
import { invoices } from '../../store/tables/invoices.ts';
import { messages, messageTopics } from '../../store/tables/messages.ts';
import { notices } from '../../store/tables/notices.ts';
import { payments } from '../../store/tables/payments.ts';
import { quotes } from '../../store/tables/quotes.ts';
import { reminders } from '../../store/tables/reminders.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import type { Pair } from './combine.ts';

/** A column that names a row's owner. A merge changes it and nothing else, so the row keeps its version. */
export interface Link {
  column: SQLiteColumn;
  /** Set if the merge's screen counts these rows. */
  countedAs?: MovedThing;
  /** Takes just these rows, and leaves the rest to a later link. */
  only?: SQL;
}

function payerLinks(owner: 'customerId' | 'accountId'): Link[] {
  return [
    { column: invoices[owner], countedAs: 'drafts', only: isNull(invoices.number) },
    { column: invoices[owner], countedAs: 'invoices' },
    { column: payments[owner], countedAs: 'payments', only: eq(payments.kind, 'payment') },
    { column: payments[owner] },
    { column: quotes[owner], countedAs: 'quotes' },
    { column: messages[owner], countedAs: 'emails' },
  ];
}

export const CUSTOMER_LINKS: Link[] = [
  { column: workReports.customerId, countedAs: 'jobs' },
  { column: documents.customerId, countedAs: 'documents' },
  ...payerLinks('customerId'),
  { column: customerFiles.customerId, countedAs: 'files' },
  { column: appliances.customerId, countedAs: 'appliances' },
  { column: reminders.customerId, countedAs: 'reminders' },
  { column: messageTopics.customerId },
  { column: notices.customerId },
  { column: history.customerId },
];

export const ACCOUNT_LINKS: Link[] = [...payerLinks('accountId'), { column: history.accountId }];

export function moveLinks(
  { db }: Write,
  links: Link[],
  { kept, gone }: Pair<{ id: number }>,
): MergeOutcome<unknown>['moved'] {
  const moved: MergeOutcome<unknown>['moved'] = {};
  for (const { column, countedAs, only } of links) {
    const { changes } = db
      .update(column.table)
      .set({ [column.name]: kept.id })
      .where(and(sql`${column} = ${gone.id}`, only))
      .run();
    if (countedAs) moved[countedAs] = changes;
  }
  return moved;
}
