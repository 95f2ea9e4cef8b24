import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { appliancesFor, SERVICE_KINDS } from '@pilotlight/sync-protocol/rules/covers';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { invalid } from '../../platform/problem.ts';
import { applianceKind, coveredApplianceKind } from '../../store/records.ts';
import { deleteRow, insertRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { coveredOnJobs, tickedIds } from './queries.ts';

/** Ticks these appliances on a job and no others. It says whether that changed anything. */
export function tickOnly(write: Write, job: WorkReport, applianceIds: number[]): boolean {
  const held = coveredOnJobs(write.db, [job.id]);
  const dropped = held.filter(({ applianceId }) => !applianceIds.includes(applianceId));
  const added = [...new Set(applianceIds)].filter(
    (id) => !held.some(({ applianceId }) => applianceId === id),
  );
  for (const row of dropped) deleteRow(write, coveredApplianceKind, row);
  for (const applianceId of added) {
    if (applianceKind.get(write.db, applianceId).customerId !== job.customerId)
      throw invalid({ applianceIds: `Appliance ${applianceId} is another customer's` });
    insertRow(write, coveredApplianceKind, { workReportId: job.id, applianceId });
  }
  return dropped.length + added.length > 0;
}

/** Once any appliance is ticked only those count, so a service that is added or taken off takes its ticks along. */
export function ticksFollowCovers(write: Write, job: WorkReport, coveredBefore: DueKind[]): void {
  const changed = SERVICE_KINDS.filter((kind) => job.covers.includes(kind) !== coveredBefore.includes(kind));
  if (changed.length === 0) return;
  const ticked = tickedIds(write.db, job.id);
  if (ticked.length === 0) return;
  const appliances = applianceKind.of(write.db, [job.customerId]);
  const wanted = new Set(ticked);
  for (const kind of changed) {
    const ids = appliancesFor(kind, appliances).map(({ id }) => id);
    if (!job.covers.includes(kind)) for (const id of ids) wanted.delete(id);
    else if (!ids.some((id) => wanted.has(id))) for (const id of ids) wanted.add(id);
  }
  tickOnly(write, job, [...wanted]);
}
