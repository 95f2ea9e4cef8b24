import { isDealtWith } from '@pilotlight/sync-protocol/records/registration';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DAYS_TO_REGISTER } from '@pilotlight/sync-protocol/rules/warranty';
import { and, eq, gte, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { workReportKind } from '../../store/records.ts';
import { documents } from '../../store/tables/documents.ts';
import { registrations } from '../../store/tables/registrations.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Slice } from '../paging.ts';
import { installsOf } from './installs.ts';
import type { Install } from './installs.ts';
import { installReply } from './replies.ts';
import type { InstallReply } from './replies.ts';
import { HOLDER, IS_COMMISSIONING, IS_VALID, isFinishedInstall, registrationsWhere } from './sources.ts';

function notDealtWith(link: SQLWrapper, id: SQLWrapper): SQL {
  return sql`not exists (select 1 from ${registrations} where ${link} = ${id}
    and warranty <> 'to-do' and notification <> 'to-do')`;
}

/** Leaves out the years of installs that are plainly dealt with, so that only a few customers' are worked out. */
function customersWhoMayWait(db: Db): number[] {
  const withRecord = db
    .select({ id: HOLDER })
    .from(documents)
    .leftJoin(workReports, eq(workReports.id, documents.workReportId))
    .where(and(IS_COMMISSIONING, notDealtWith(registrations.documentId, documents.id), IS_VALID));
  const withJob = db
    .select({ id: workReports.customerId })
    .from(workReports)
    .where(and(notDealtWith(registrations.workReportId, sql`work_reports.id`), isFinishedInstall(db)));
  return [...withRecord.all(), ...withJob.all()].map(({ id }) => id);
}

function pageOf(db: Db, installs: Install[], { offset, limit }: Slice): [InstallReply[], number] {
  return [installs.slice(offset, offset + limit).map((each) => installReply(db, each)), installs.length];
}

/** Most urgent first. */
export function waitingInstallPage(db: Db, slice: Slice): [InstallReply[], number] {
  const waiting = installsOf(db, customersWhoMayWait(db))
    .filter((install) => !isDealtWith(install))
    .toSorted((a, b) => a.date.localeCompare(b.date) || a.customerId - b.customerId);
  return pageOf(db, waiting, slice);
}

/** Those dealt with in the last 30 days, latest first. */
export function dealtWithInstallPage(db: Db, slice: Slice, today: Day): [InstallReply[], number] {
  const since = Date.parse(addDays(today, -DAYS_TO_REGISTER));
  const lastTicked = (install: Install): number =>
    Math.max(...install.registrations.map((row) => row.tickedAt));
  const customerIds = registrationsWhere(db, gte(registrations.tickedAt, since)).map((row) => row.customerId);
  const lately = installsOf(db, customerIds)
    .filter((install) => isDealtWith(install) && lastTicked(install) >= since)
    .toSorted((a, b) => lastTicked(b) - lastTicked(a));
  return pageOf(db, lately, slice);
}

export function installsOnJob(db: Db, id: number): InstallReply[] {
  const job = workReportKind.find(db, id);
  return installsOf(db, job ? [job.customerId] : [])
    .filter(({ workReportId, jobIds }) => workReportId === id || jobIds.includes(id))
    .map((install) => installReply(db, install));
}
