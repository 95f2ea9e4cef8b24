import { checkedBy } from '@pilotlight/sync-protocol/paperwork/gas-law';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { appliancesTestedOn } from '@pilotlight/sync-protocol/records/document-details';
import type { Readings } from '@pilotlight/sync-protocol/records/document-details';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { validInOrder } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { pick } from 'es-toolkit';
import type { HeldJob } from '../../../../data/jobs.ts';
import { READINGS } from './entries.ts';

export type DatedReadings = Readings & { date: Day };

function latestIn(documents: IssuedDocument[], applianceUid: string): DatedReadings | undefined {
  return validInOrder(documents)
    .flatMap(({ details, date }) =>
      appliancesTestedOn(details)
        .filter(({ uid }) => uid === applianceUid)
        .map((each) => ({ ...pick(each, READINGS), date })),
    )
    .findLast((readings) => checkedBy(readings) !== null);
}

/** Those on a document that this job has already had on the day, so that none is typed twice. */
export function readingsOfVisit(
  { pack, report }: HeldJob,
  applianceUid: string,
  day: Day,
): Readings | undefined {
  const found = latestIn(
    pack.documents.filter(({ workReportUid, date }) => workReportUid === report.uid && date === day),
    applianceUid,
  );
  return found && pick(found, READINGS);
}

/** They are only ever shown, beside the boxes. */
export function readingsBefore({ pack }: HeldJob, applianceUid: string, day: Day): DatedReadings | undefined {
  return latestIn(
    pack.documents.filter(({ date }) => date < day),
    applianceUid,
  );
}
