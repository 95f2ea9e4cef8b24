import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { and, eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { formerVisits, handovers } from '../../store/tables/visits.ts';
import type { Write } from '../../store/write.ts';

// An engineer with no signal does not know that a visit has stopped being theirs. These let their work land later.

export type Handover = typeof handovers.$inferSelect;

const insertFormer = prepared((db) =>
  db
    .insert(formerVisits)
    .values({ workReportId: sql.placeholder('workReportId'), userId: sql.placeholder('userId') })
    .onConflictDoNothing()
    .prepare(),
);

export function noteFormerVisit({ db }: Write, { workReportId, userId }: Visit): void {
  insertFormer(db).run({ workReportId, userId });
}

/** Takes the visit as it was before. */
export function noteHandover(write: Write, visit: Visit): void {
  const { workReportId, uid: visitUid, userId, dateStart, dateEnd, slot, durationMinutes } = visit;
  const set = { dateStart, dateEnd, slot, durationMinutes };
  noteFormerVisit(write, visit);
  write.db
    .insert(handovers)
    .values({ workReportId, visitUid, userId, ...set })
    .onConflictDoUpdate({ target: [handovers.workReportId, handovers.visitUid, handovers.userId], set })
    .run();
}

export function findHandover(
  db: Db,
  { workReportId, visitUid, userId }: Pick<Handover, 'workReportId' | 'visitUid' | 'userId'>,
): Handover | undefined {
  return db
    .select()
    .from(handovers)
    .where(
      and(
        eq(handovers.workReportId, workReportId),
        eq(handovers.visitUid, visitUid),
        eq(handovers.userId, userId),
      ),
    )
    .get();
}
