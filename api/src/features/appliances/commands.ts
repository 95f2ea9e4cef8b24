import type { Appliance, ApplianceFields } from '@pilotlight/sync-protocol/records/appliance';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { applianceKind, customerKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { followRecentInstalls, recordFinishedWork } from '../due/finished-work.ts';
import { openLedger, settleDates } from '../due/ledger.ts';
import { recordApplianceDates } from '../due/typed-dates.ts';
import { workableJob } from '../permissions.ts';
import { followBoilers } from './first-boiler.ts';
import { tickedIds } from './queries.ts';
import { tickOnly } from './ticks.ts';

/** The job that the work was done on. An engineer must name one of their own. */
interface OnJob {
  workReportId?: number;
}

function requireOnSite(write: Write, customerId: number, { workReportId }: OnJob): void {
  if (workReportId === undefined) return requireAccess(write.actor, 'admin');
  if (workableJob(write, workReportId).customerId !== customerId)
    throw new Problem('forbidden', 'This job is for another customer than the one who has the appliance.');
}

export function addAppliance(
  write: Write,
  fields: Partial<ApplianceFields> & { customerId: number; uid?: string },
  onJob: OnJob = {},
): Appliance {
  requireOnSite(write, fields.customerId, onJob);
  const customer = customerKind.get(write.db, fields.customerId);
  const { id } = insertRow(write, applianceKind, fields);
  openLedger(write, customer);
  settleDates(write, fields.customerId);
  followRecentInstalls(write, fields.customerId);
  followBoilers(write, fields.customerId);
  return applianceKind.get(write.db, id);
}

export function updateAppliance(
  write: Write,
  id: number,
  edit: Edit<ApplianceFields>,
  onJob: OnJob = {},
): Appliance {
  const before = applianceKind.get(write.db, id);
  const { customerId } = before;
  requireOnSite(write, customerId, onJob);
  openLedger(write, customerKind.get(write.db, customerId));
  const appliance = updateRow(write, applianceKind, before, edit);
  recordApplianceDates(write, before, appliance);
  if (appliance.removed !== before.removed || appliance.type !== before.type)
    followRecentInstalls(write, customerId);
  followBoilers(write, customerId, before);
  return applianceKind.get(write.db, id);
}

/** Says whether a job worked on an appliance. Saying so once the job is done still moves the due dates. */
export function coverAppliance(
  write: Write,
  { workReportId, applianceId, covered }: { workReportId: number; applianceId: number; covered: boolean },
): void {
  const job = workableJob(write, workReportId);
  requireOnSite(write, applianceKind.get(write.db, applianceId).customerId, { workReportId });
  const others = tickedIds(write.db, workReportId).filter((id) => id !== applianceId);
  if (tickOnly(write, job, covered ? [...others, applianceId] : others)) recordFinishedWork(write, job);
}
