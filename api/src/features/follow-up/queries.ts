import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { returnWanted } from '@pilotlight/sync-protocol/rules/return-wanted';
import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList } from '@pilotlight/sync-protocol/wire/follow-up';
import { count, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { notForgotten, notOnForgottenJob } from '../../store/forgotten.ts';
import type { RecordTable } from '../../store/kinds.ts';
import {
  customerKind,
  partKind,
  partOrderKind,
  partUseKind,
  userKind,
  visitKind,
  workReportKind,
} from '../../store/records.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { partOrders, partUses } from '../../store/tables/part-uses.ts';
import { parts } from '../../store/tables/parts.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { notChargedPage, toInvoicePage } from '../books/to-invoice.ts';
import type { JobsAsked } from '../books/to-invoice.ts';
import { dealtWithInstallPage, waitingInstallPage } from '../installs/queries.ts';
import { reportRows } from '../lists/rows.ts';
import { callOutReply } from './call-outs.ts';

interface Waiting {
  table: RecordTable;
  where: SQL;
  order: SQLWrapper[];
  replies(db: Db, ids: number[]): unknown[];
}

const callOutReplies: Waiting['replies'] = (db, ids) => ids.map((id) => callOutReply(db, id));

function withNames<Line extends { workReportId: number; authorId: number | null }>(
  db: Db,
  line: Line,
): Line & { customerName: string; authorName: string } {
  const customer = customerKind.get(db, workReportKind.get(db, line.workReportId).customerId);
  return {
    ...line,
    customerName: fullName(customer),
    authorName: userKind.find(db, line.authorId ?? 0)?.name ?? '',
  };
}

export const WAITS_FOR_RETURN = sql`${inArray(workReports.status, SETBACKS)} and exists (select 1 from ${visits}
  where ${visits.workReportId} = ${workReports.id} and ${inArray(visits.status, SETBACKS)} and not ${visits.dismissed})
  and ${notForgotten(workReports.customerId)}`;

// A condition that has a partial index is written out, because SQLite cannot match one to a bound value.
const WAITING: Record<Exclude<FollowUpList, `installs${string}` | 'toInvoice' | 'notCharged'>, Waiting> = {
  toRebook: {
    table: workReports,
    where: WAITS_FOR_RETURN,
    order: [workReports.dateWorkCarriedOut, workReports.id],
    replies: (db, ids) =>
      reportRows(db, ids).map((job) =>
        FOLLOW_UP_LISTS.toRebook.write({ ...job, ...returnWanted(visitKind.of(db, [job.id])) }),
      ),
  },
  callOuts: {
    table: callOuts,
    where: sql`${eq(callOuts.seen, false)} and ${notOnForgottenJob(callOuts.workReportId)}`,
    order: [callOuts.id],
    replies: callOutReplies,
  },
  callOutsSeen: {
    table: callOuts,
    where: sql`${eq(callOuts.seen, true)} and ${notOnForgottenJob(callOuts.workReportId)}`,
    order: [desc(callOuts.id)],
    replies: callOutReplies,
  },
  toOrder: {
    table: partOrders,
    where: eq(partOrders.ordered, false),
    order: [partOrders.id],
    replies: (db, ids) =>
      ids.map((id) => FOLLOW_UP_LISTS.toOrder.write(withNames(db, partOrderKind.get(db, id)))),
  },
  lowStock: {
    table: parts,
    where: lt(parts.stock, parts.reorderLevel),
    order: [parts.stock, parts.id],
    replies: (db, ids) => ids.map((id) => FOLLOW_UP_LISTS.lowStock.write(partKind.get(db, id))),
  },
  flaggedUses: {
    table: partUses,
    where: sql`${partUses.flag} <> ''`,
    order: [partUses.id],
    replies: (db, ids) =>
      ids.map((id) => {
        const use = withNames(db, partUseKind.get(db, id));
        return FOLLOW_UP_LISTS.flaggedUses.write({
          ...use,
          stock: partKind.find(db, use.partId ?? 0)?.stock ?? null,
        });
      }),
  },
};

export function followUpPage(
  db: Db,
  { list, ...asked }: JobsAsked & { list: FollowUpList },
): [unknown[], number] {
  const { slice, today } = asked;
  if (list === 'toInvoice') return toInvoicePage(db, asked);
  if (list === 'notCharged') return notChargedPage(db, asked);
  if (list === 'installs') return waitingInstallPage(db, slice);
  if (list === 'installsDealtWith') return dealtWithInstallPage(db, slice, today);
  const waiting = WAITING[list];
  const { table, where, order } = waiting;
  const rows = db.all<{ id: number }>(
    sql`select ${table.id} as id from ${table} where ${where} order by ${sql.join(order, sql`, `)}
      limit ${slice.limit} offset ${slice.offset}`,
  );
  const ids = rows.map(({ id }) => id);
  return [waiting.replies(db, ids), db.select({ total: count() }).from(table).where(where).get()?.total ?? 0];
}
