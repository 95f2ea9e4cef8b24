import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';

/** Whose something is. A null `kind` means that it has no job. */
export interface Owner {
  engineerId: number | null;
  kind: WorkType | null;
}

/** Whole numbers, with money in pence, under the names of a report's columns. Each grouping adds up the same ones. */
export type Fact = Partial<Owner> & { plan?: string; sums: Record<string, number> };

/** It is asked for a month at most, which bounds the memory that a long period takes. */
export type Measure = (db: Db, days: DaySpan) => Fact[];

/** For a query whose rows are an `Owner` and sums. */
export function factsFrom(db: Db, query: SQL): Fact[] {
  return db.all<Owner>(query).map(({ engineerId, kind, ...sums }) => ({ engineerId, kind, sums }));
}

export function within(day: SQL, { start, end }: DaySpan): SQL {
  return sql`${day} between ${start} and ${end}`;
}

/** Something of the visit that finished the row `job`. */
export function ofFinishingVisit(column: 'id' | 'user_id'): SQL {
  return sql`(select ${sql.raw(column)} from visits indexed by visits_by_work_report
    where work_report_id = job.id and status = 'done' order by date_end desc, id limit 1)`;
}

/** The `Owner` of the row `job`, which may be null. */
export const JOBS_OWNER = sql`${ofFinishingVisit('user_id')} as engineerId, job.type_of_work as kind`;
