import type { FurtherWork } from '@pilotlight/sync-protocol/records/quote';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { FURTHER_WORK_DAYS } from '@pilotlight/sync-protocol/rules/quotes';
import { furtherWorkRest } from '@pilotlight/sync-protocol/wire/quotes';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, gte, not, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { customerKind, documentKind, userKind, workReportKind } from '../../store/records.ts';
import { documents, NAMES_FURTHER_WORK } from '../../store/tables/documents.ts';
import { quotes, unquotedSheets } from '../../store/tables/quotes.ts';
import type { Slice } from '../paging.ts';
import { customerMatches } from './search.ts';

/** A sheet shows under its job's customer, even if the job has been moved since it was signed. */
export function jobSheet(db: Db, id: number): FurtherWork {
  const { record, number, date, workReportId, authorId, ...sheet } = documentKind.get(db, id);
  const { furtherWork } = found(
    record.details.kind === 'job-sheet' ? record.details : undefined,
    `Job sheet ${id}`,
  );
  const home = customerKind.get(db, (workReportKind.find(db, workReportId ?? 0) ?? sheet).customerId);
  return {
    jobSheetId: id,
    number,
    date,
    workReportId,
    customerId: home.id,
    accountId: home.accountId,
    customerName: fullName(home),
    property: oneLineAddress(home),
    engineer: userKind.get(db, authorId).name,
    words: furtherWork,
  };
}

const WORDS = sql`documents.record ->> '$.details.furtherWork'`;

const HOME = sql`coalesce((select customer_id from work_reports where id = documents.work_report_id), documents.customer_id)`;

const STANDS = sql`not exists (select 1 from document_voids where document_id = documents.id)
  and not exists (select 1 from documents later where later.replaces_uid = documents.uid and later.kind = 'job-sheet')`;

/**
 * A corrected sheet is a new document, so an answer holds for every sheet on the job that has the same words.
 * The `case` keeps SQLite from reading the words of a sheet that has no answer.
 */
function answersIn(table: SQLWrapper): SQL {
  return sql`select answer.id from documents same cross join ${table} answer on answer.job_sheet_id = same.id
    where (same.id = documents.id or same.work_report_id = documents.work_report_id)
    and case when answer.id then same.record ->> '$.details.furtherWork' = ${WORDS} end`;
}

const IS_QUOTED = sql`exists (${answersIn(quotes)})`;
const IS_NOT_NEEDED = sql`exists (${answersIn(unquotedSheets)})`;

export function notNeededMarks(db: Db, jobSheetId: number): number[] {
  const marks = sql`select mark.id from documents, unquoted_sheets mark
    where documents.id = ${jobSheetId} and mark.id in (${answersIn(unquotedSheets)})`;
  return db.all<{ id: number }>(marks).map(({ id }) => id);
}

export interface FurtherWorkQuery {
  today: Day;
  /** Lists those that were marked as not needed, in place of those that wait. */
  notNeeded?: boolean;
  search?: string;
}

function matching({ today, notNeeded, search }: FurtherWorkQuery): SQL | undefined {
  return and(
    NAMES_FURTHER_WORK,
    gte(documents.date, addDays(today, -FURTHER_WORK_DAYS)),
    notForgotten(documents.customerId),
    notForgotten(HOME),
    STANDS,
    not(IS_QUOTED),
    notNeeded ? IS_NOT_NEEDED : not(IS_NOT_NEEDED),
    customerMatches(search, HOME, [WORDS]),
  );
}

export function countFurtherWork(db: Db, query: FurtherWorkQuery): number {
  return db.select({ total: count() }).from(documents).where(matching(query)).get()?.total ?? 0;
}

/** Newest first. */
export function furtherWorkPage(
  db: Db,
  query: FurtherWorkQuery & { slice: Slice },
): [Rest<FurtherWork>[], number] {
  const page = db
    .select({ id: documents.id })
    .from(documents)
    .where(matching(query))
    .orderBy(desc(documents.date), desc(documents.id))
    .limit(query.slice.limit)
    .offset(query.slice.offset)
    .all();
  return [page.map(({ id }) => furtherWorkRest.write(jobSheet(db, id))), countFurtherWork(db, query)];
}
