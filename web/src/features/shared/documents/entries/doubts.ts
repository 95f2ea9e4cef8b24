import {
  applianceDoubts,
  commissioningDoubts,
  doubtsAbout,
  unansweredOn,
} from '@pilotlight/sync-protocol/paperwork/doubts';
import { describeWithPlace } from '@pilotlight/sync-protocol/paperwork/wording';
import { appliancesTestedOn } from '@pilotlight/sync-protocol/records/document-details';
import type { ApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import { dueWorkOf, serviceKindOf } from '@pilotlight/sync-protocol/rules/covers';
import { coveringOf } from '../../../../data/finishing.ts';
import { validOn } from '../job-paperwork.ts';
import type { Occasion, Paperwork } from './compose.ts';
import type { Entries } from './entries.ts';

type Signed = Pick<Occasion, 'job' | 'subject'> & Paperwork & { entries: Entries };

/** A correction to one of the day's records leaves the others as they were signed. */
function contradictions({ job, subject, entries, documents }: Signed): string[] {
  const standing = validOn(job).filter(
    ({ uid, date }) => uid !== subject.replacing?.uid && date === entries.date,
  );
  return documents.flatMap(appliancesTestedOn).flatMap((now) =>
    standing.flatMap(({ number, details }) => {
      const said = appliancesTestedOn(details).find(({ uid }) => uid === now.uid)?.safeToUse;
      if (!said || !now.safeToUse || said === now.safeToUse) return [];
      return `${describeWithPlace(now)}: ${number} says that it is ${said === 'no' ? 'not ' : ''}safe to use. If that is wrong, replace it too`;
    }),
  );
}

function isUncounted({ job }: Signed, { kind, appliance }: ApplianceRecord): boolean {
  const hasDueDate = job.pack.appliances.some((each) => each.uid === appliance.uid && serviceKindOf(each));
  const counts = dueWorkOf(coveringOf(job)).some((work) => work.appliance?.uid === appliance.uid);
  return kind === 'service-record' && hasDueDate && !counts;
}

/** What the engineer should look at again before signing. None of it stops them. */
export function doubtsOf(signed: Signed): string[] {
  const { job, entries, kinds, checks, gasSafety, onGasRecord, applianceRecords, notices } = signed;
  const isGasCheck = kinds.includes('gas-safety');
  const isOnIt = ({ uid }: { uid: string }): boolean => onGasRecord.some((check) => check.uid === uid);
  const leftOff = checks.filter(
    (check) =>
      !isOnIt(check) && job.pack.appliances.some(({ uid, removed }) => uid === check.uid && !removed),
  );
  const ofRecords = applianceRecords.flatMap((record) =>
    [
      ...(isOnIt(record.appliance) ? [] : applianceDoubts(record)),
      ...(record.kind === 'commissioning-record' ? commissioningDoubts(record) : []),
      ...(isUncounted(signed, record)
        ? ['This job was not booked as its service, so the office will be asked to move its due date']
        : []),
    ].map((doubt) => `${describeWithPlace(record.appliance)}: ${doubt}`),
  );
  // It was copied from the remedial action, which was written before permission was asked.
  const ofNotices = notices
    .filter(
      ({ key, details, isIncluded }) =>
        isIncluded &&
        details.permission === 'refused' &&
        details.actionTaken &&
        !entries.notices[key]?.actionTaken,
    )
    .map(({ details }) => `Permission was refused, and the action taken reads “${details.actionTaken}”`);
  return [
    ...new Set([
      ...(isGasCheck ? [...doubtsAbout(gasSafety, leftOff), ...unansweredOn(gasSafety)] : []),
      ...ofRecords,
      ...ofNotices,
      ...contradictions(signed),
    ]),
  ];
}
