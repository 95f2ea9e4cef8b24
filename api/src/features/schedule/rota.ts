import { isEngineer, takesBookings } from '@pilotlight/sync-protocol/rules/access';
import { addDays, daysWithin } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { Diary, Planned, Rota } from '@pilotlight/sync-protocol/rules/diary';
import type { BankHoliday } from '@pilotlight/sync-protocol/wire/holidays';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import { and, eq, gte, inArray, ne, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { firmKind } from '../../store/records.ts';
import { customers } from '../../store/tables/customers.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { findTimeOff, withOfficeChanges } from '../holidays/queries.ts';
import { allUsers } from '../users/queries.ts';
import type { PlannedJob } from './jobs.ts';

/** The days asked about. The main thread looks up the region's bank holidays, to keep that library out of the readers. */
export interface Period {
  span: DaySpan;
  official: BankHoliday[];
}

type VisitOfJob = Planned & { workReportId: number };

function visitsAround(db: Db, { start, end }: DaySpan, userIds?: number[]): VisitOfJob[] {
  const { id, workReportId, userId, dateStart, dateEnd, slot, durationMinutes, status } = visits;
  return db
    .select({
      id,
      workReportId,
      userId,
      dateStart,
      dateEnd,
      slot,
      durationMinutes,
      status,
      postcode: customers.postcode,
    })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(
      and(
        // A visit can run past midnight, so the days on either side count too.
        gte(dateEnd, addDays(start, -1)),
        sql`+${dateStart} <= ${addDays(end, 1)}`,
        ne(status, 'cancelled'),
        userIds && inArray(userId, userIds),
      ),
    )
    .all();
}

/** It has everyone, by name. `userIds` keeps only their visits. */
export function rotaFor(
  db: Db,
  { span, official }: Period,
  userIds?: number[],
): Rota<VisitOfJob> & { bookable: Rota['engineers'] } {
  // Reading the settings makes an open screen follow a change of region.
  firmKind.get(db, FIRM_ID);
  const everyone = allUsers(db).toSorted((a, b) => a.name.localeCompare(b.name, 'en-GB'));
  return {
    engineers: everyone,
    bookable: everyone.filter((user) => takesBookings({ ...user, engineer: isEngineer(user) })),
    visits: visitsAround(db, span, userIds),
    timeOff: findTimeOff(db, { span }),
    bankHolidays: withOfficeChanges(db, official, span),
  };
}

/** The visits of these jobs that are going ahead in a span, each with its warnings for those days. */
export function scheduledVisits(diary: Diary, jobs: PlannedJob[], span: DaySpan): ScheduledVisit[] {
  return jobs.flatMap((job) =>
    job.visits.flatMap((visit) => {
      const days = visit.status === 'cancelled' ? [] : daysWithin(span, visit);
      return days.length > 0 ? { ...visit, ...job.card, warnings: diary.warnings(visit, days) } : [];
    }),
  );
}
