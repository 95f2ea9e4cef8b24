import { isDeepStrictEqual } from 'node:util';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Clash } from '@pilotlight/sync-protocol/wire/notices';
import { and, eq } from 'drizzle-orm';
import { isForgotten } from './forgotten.ts';
import type { RecordKind, RecordTable, RowOf } from './kinds.ts';
import { customerKind, noticeKind, workReportKind } from './records.ts';
import { insertRow, updateRow } from './rows.ts';
import { notices } from './tables/notices.ts';
import type { Write } from './write.ts';

/** An edit from a device: the values that it began from, and those that it sets. */
interface DeviceEdit<Row> {
  /** The record before the edit is applied. */
  row: Row;
  from: Partial<Row>;
  to: Partial<Row>;
}

function clashesIn({ row, from, to }: DeviceEdit<Record<string, unknown>>): Clash[] {
  return Object.entries(to)
    .filter(([field, kept]) => kept !== undefined && from[field] !== undefined)
    .filter(([field, kept]) => ![from[field], kept].some((value) => isDeepStrictEqual(value, row[field])))
    .map(([field, kept]) => ({ field, kept, replaced: row[field] }));
}

/** Puts a notice about a customer or a job on the dashboard. */
export function tellOffice(
  write: Write,
  about: { customerId?: number; workReportId?: number | null },
  { clashes = [], ...words }: { title: string; text?: string; clashes?: Clash[] },
): void {
  const job = workReportKind.find(write.db, about.workReportId ?? 0);
  const customer = customerKind.find(write.db, about.customerId ?? job?.customerId ?? 0);
  if (customer?.forgottenOn || isForgotten(write.db, { customerId: job?.customerId })) return;
  insertRow(write, noticeKind, {
    // A 0.1.0 app knows no other kind that would do. It shows the title and text of any.
    kind: 'clash',
    ...words,
    clashes,
    authorId: write.actor.id,
    label: {
      customer: customer ? fullName(customer) : '',
      address: customer ? oneLineAddress(customer) : '',
      date: job?.dateWorkCarriedOut ?? '',
    },
    customerId: customer?.id,
    workReportId: job?.id,
    notedAt: write.now,
  });
}

/** Dismisses this user's open notices of one title on a job, for a newer one to take their place. */
export function withdrawNotices(write: Write, workReportId: number, title: string): void {
  const isEarlier = and(
    eq(notices.workReportId, workReportId),
    eq(notices.authorId, write.actor.id),
    eq(notices.title, title),
  );
  for (const notice of write.db.select().from(notices).where(isEarlier).all())
    updateRow(write, noticeKind, notice, { dismissed: true });
}

/** Shows the office both values of each field that someone else changed first. With none, it does nothing. */
export function noteClashes<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  edit: DeviceEdit<RowOf<Table>>,
): void {
  const clashes = clashesIn(edit);
  if (clashes.length > 0)
    tellOffice(write, kind.belongs(edit.row), { title: `Two changes to the same ${kind.name}`, clashes });
}
