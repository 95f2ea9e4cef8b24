import { describeAppliance } from '../paperwork/wording.ts';
import type { Appliance } from '../records/appliance.ts';
import { appliancesTestedOn, isApplianceRecord } from '../records/document-details.ts';
import type {
  ApplianceCheck,
  ApplianceRecord,
  DescribedAppliance,
  GasSafety,
} from '../records/document-details.ts';
import type { IssuedDocument } from '../records/document.ts';
import { dayChecked, isGasRecord, validInOrder } from './gas-deadline.ts';

/** A gas safety, service or commissioning record. Each says whether an appliance is safe to use. */
export type SafetyRecord = IssuedDocument & { details: GasSafety | ApplianceRecord };

/** What such a record says of one appliance. */
export type SafetyCheck = DescribedAppliance &
  Pick<ApplianceCheck, 'uid' | 'safeToUse' | 'defects' | 'remedialAction'>;

/** What a record found unsafe: an appliance or, with no `check`, a gas safety record's tightness test. */
export interface Danger {
  record: SafetyRecord;
  check: SafetyCheck | null;
}

function isSafetyRecord(document: IssuedDocument): document is SafetyRecord {
  return isGasRecord(document) || isApplianceRecord(document.details);
}

/** An appliance that was not inspected has not been found safe, whatever else its check says. */
function checksIn(details: GasSafety | ApplianceRecord): SafetyCheck[] {
  return appliancesTestedOn(details).filter(
    ({ inspected, safeToUse }) => inspected !== 'no' || safeToUse === 'no',
  );
}

/** The last verdict on each appliance and on the tightness test, where it is bad. */
function dangersIn(records: SafetyRecord[]): Danger[] {
  const found = new Map<string, Danger>();
  for (const record of validInOrder(records)) {
    for (const check of checksIn(record.details)) {
      if (check.safeToUse === 'no') found.set(check.uid, { record, check });
      else if (check.safeToUse === 'yes') found.delete(check.uid);
    }
    if (!isGasRecord(record)) continue;
    const pipework = `pipework of ${record.customerId}`;
    if (record.details.tightness === 'fail') found.set(pipework, { record, check: null });
    else if (record.details.tightness === 'pass') found.delete(pipework);
  }
  return [...found.values()];
}

/** A notice about pipework names no appliance. One from an earlier job was about an earlier fault. */
function warnsOf(notice: IssuedDocument, { record, check }: Danger): boolean {
  if (notice.details.kind !== 'warning-notice' || notice.replacedBy) return false;
  if (notice.details.appliance.uid !== (check?.uid ?? null)) return false;
  const onSameJob = notice.workReportId !== null && notice.workReportId === record.workReportId;
  return onSameJob || (notice.customerId === record.customerId && notice.date >= dayChecked(record));
}

/** The dangers in a customer's documents that have no warning notice. An appliance that has been removed is none. */
export function unwarnedDangers(known: {
  documents: IssuedDocument[];
  appliances: Pick<Appliance, 'uid' | 'removed'>[];
}): Danger[] {
  return dangersIn(known.documents.filter(isSafetyRecord)).filter(
    (danger) =>
      !known.appliances.some(({ uid, removed }) => removed && uid === danger.check?.uid) &&
      !known.documents.some((notice) => warnsOf(notice, danger)),
  );
}

export function describeDanger({ check }: Danger): string {
  return check ? `${describeAppliance(check)} is marked not safe to use` : 'The tightness test failed';
}
