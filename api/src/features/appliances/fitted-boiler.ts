import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { appliancesFor, hasSerial } from '@pilotlight/sync-protocol/rules/covers';
import { tellOffice } from '../../store/notices.ts';
import { applianceKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';
import { addAppliance, updateAppliance } from './commands.ts';
import { tickedIds } from './queries.ts';

/**
 * Puts the boiler that a finished Install names on record, where nobody has, so that the old one does not take its
 * date. Whether the old one was taken out is left to the office. `typedBefore` is a number that is being corrected.
 */
export function recordFittedBoiler(write: Write, job: WorkReport, typedBefore = ''): void {
  const { customerId, serialNumber } = job;
  const isFitted =
    job.typeOfWork === 'Install' && job.status === 'done' && job.covers.includes('boiler-service');
  if (!isFitted || !serialNumber || write.source === 'import') return;
  const appliances = applianceKind.of(write.db, [customerId]);
  if (appliances.some((each) => hasSerial(each, serialNumber)) || tickedIds(write.db, job.id).length > 0)
    return;

  const onJob = { workReportId: job.id };
  const boilers = appliancesFor('boiler-service', appliances);
  const newest = boilers.at(-1);
  if (newest && (!newest.serialNumber || hasSerial(newest, typedBefore))) {
    updateAppliance(write, newest.id, { serialNumber }, onJob);
    return;
  }
  addAppliance(write, { customerId, serialNumber }, onJob);
  if (boilers.length === 0) return;
  tellOffice(write, onJob, {
    title: 'Was a boiler taken out?',
    text: `This Install added boiler ${serialNumber}. Mark the old one Removed, or it will go on falling due: ${boilers.map(applianceAndPlace).join('; ')}.`,
  });
}
