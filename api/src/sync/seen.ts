import type { SeenRequest } from '@pilotlight/sync-protocol/wire/seen';
import { eq } from 'drizzle-orm';
import { jobUnit } from '../store/owned.ts';
import { visitKind, workReportKind } from '../store/records.ts';
import { visits } from '../store/tables/visits.ts';
import type { Write } from '../store/write.ts';

/** It bypasses history and the visit's version, because nobody has edited anything. */
export function noteVisitsSeen({ db, actor, now, touched }: Write, request: SeenRequest): void {
  for (const { uid, version, opened } of request.visits) {
    const visit = visitKind.findByUid(db, uid);
    if (visit?.userId !== actor.id || visit.version !== version) continue;
    const seen = { deliveredAt: visit.deliveredAt ?? now, openedAt: visit.openedAt ?? (opened ? now : null) };
    if (seen.deliveredAt === visit.deliveredAt && seen.openedAt === visit.openedAt) continue;
    db.update(visits).set(seen).where(eq(visits.id, visit.id)).run();
    const job = workReportKind.get(db, visit.workReportId);
    touched.addUnit(`customer:${job.customerId}`, jobUnit(job.id));
  }
}
