import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { noticeSchema } from '@pilotlight/sync-protocol/wire/notices';
import type { Notice } from '@pilotlight/sync-protocol/wire/notices';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { count, desc, eq, getTableColumns } from 'drizzle-orm';
import type { Slice } from '../features/paging.ts';
import { requireAccess } from '../platform/access.ts';
import type { Db } from '../store/database.ts';
import { survivingUid } from '../store/merges.ts';
import { customerKind, noticeKind, reminderKind } from '../store/records.ts';
import { insertRow, updateRow } from '../store/rows.ts';
import { notices } from '../store/tables/notices.ts';
import { users } from '../store/tables/users.ts';
import type { Write } from '../store/write.ts';
import { jobNamedBy } from './named-job.ts';

/** For work with no job. Its label may have a name that the restore lost, and Forget would not find it by that. */
function customerNamedBy(db: Db, operation: Operation): number | undefined {
  const { customerUid, uid } = ownersOf(operation) as Record<string, unknown>;
  const customer = customerKind.findByUid(db, survivingUid(db, String(customerUid)));
  return customer?.id ?? reminderKind.findByUid(db, String(uid))?.customerId;
}

/** Tells the office of work that a restore had lost and a device has sent again. */
export function noteRecovered(write: Write, operation: Operation): void {
  const job = jobNamedBy(write.db, operation);
  insertRow(write, noticeKind, {
    kind: 'recovered',
    ...describeOperation(operation),
    clashes: [],
    authorId: write.actor.id,
    label: operation.label,
    customerId: job?.customerId ?? customerNamedBy(write.db, operation),
    workReportId: job?.id,
    notedAt: write.now,
  });
}

/** Those not yet dismissed, newest first, with how many there are in all. */
export function noticePage(db: Db, { limit, offset }: Slice): [Notice[], number] {
  const isOpen = eq(notices.dismissed, false);
  const rows = db
    .select({ ...getTableColumns(notices), authorName: users.name })
    .from(notices)
    .innerJoin(users, eq(users.id, notices.authorId))
    .where(isOpen)
    .orderBy(desc(notices.id))
    .limit(limit)
    .offset(offset)
    .all();
  const total = db.select({ total: count() }).from(notices).where(isOpen).get()?.total ?? 0;
  return [rows.map((row) => pickFields(noticeSchema, row)), total];
}

export function dismissNotices(write: Write, ids: number[]): void {
  requireAccess(write.actor, 'admin');
  for (const id of ids) updateRow(write, noticeKind, noticeKind.get(write.db, id), { dismissed: true });
}
