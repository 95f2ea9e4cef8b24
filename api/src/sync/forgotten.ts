import type { ForgottenReply } from '@pilotlight/sync-protocol/wire/forgotten';
import { eq, getTableColumns, sql } from 'drizzle-orm';
import { prepared } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import type { RecordTable } from '../store/kinds.ts';
import { inJsonList } from '../store/lists.ts';
import { callOutKind, PACK_KINDS, reminderKind } from '../store/records.ts';
import { customers } from '../store/tables/customers.ts';
import { forgottenUids } from '../store/tables/forgotten.ts';
import { workReports } from '../store/tables/work-reports.ts';

const OWNED: { table: RecordTable; under: 'customerId' | 'workReportId' }[] = [
  ...Object.values(PACK_KINDS),
  reminderKind,
  { table: callOutKind.table, under: 'workReportId' },
];

const selectListed = prepared((db) =>
  db
    .select({ uid: forgottenUids.uid, kind: forgottenUids.kind })
    .from(forgottenUids)
    .where(inJsonList(forgottenUids.uid, 'uids'))
    .prepare(),
);

/** One for each table that work can name a row of. */
const selectOnRecord = prepared((db) => {
  const owned = OWNED.map(({ table, under }) => {
    const owner = getTableColumns(table)[under];
    const ofJob = sql`(select customer_id from ${workReports} job where job.id = ${owner})`;
    return db
      .select({ uid: sql<string>`${table.uid}`, forgottenOn: customers.forgottenOn })
      .from(table)
      .innerJoin(customers, eq(customers.id, under === 'customerId' ? sql`${owner}` : ofJob))
      .where(inJsonList(table.uid, 'uids'));
  });
  const themselves = db
    .select({ uid: customers.uid, forgottenOn: customers.forgottenOn })
    .from(customers)
    .where(inJsonList(customers.uid, 'uids'));
  return [...owned, themselves].map((query) => query.prepare());
});

/** Which of these records, erased and merged ones included, are a forgotten customer's. It tells nothing else of them. */
export function whichAreForgotten(db: Db, uids: string[]): Pick<ForgottenReply, 'forgotten' | 'unknown'> {
  const asked = { uids: JSON.stringify(uids) };
  const onRecord = selectOnRecord(db).flatMap((select) => select.all(asked));
  const isForgotten = new Map(onRecord.map(({ uid, forgottenOn }) => [uid, forgottenOn !== null]));
  // A restore can give them back a job that had gone to someone else, whose work must still reach the office.
  for (const { uid, kind } of selectListed(db).all(asked)) isForgotten.set(uid, kind !== 'former-job');
  return {
    forgotten: uids.filter((uid) => isForgotten.get(uid)),
    unknown: uids.filter((uid) => !isForgotten.has(uid)),
  };
}
