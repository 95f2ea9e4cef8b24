import { describeAppliance } from '../paperwork/wording.ts';
import type { Appliance } from '../records/appliance.ts';
import type { ApplianceCheck } from '../records/document-details.ts';
import type { IssuedDocument } from '../records/document.ts';
import { dayChecked, isGasRecord, validInOrder } from './gas-deadline.ts';
import type { GasRecord } from './gas-deadline.ts';

/** What a gas safety record found unsafe: an appliance or, with no `check`, the tightness test. */
export interface Danger {
  record: GasRecord;
  check: ApplianceCheck | null;
}

/** The last verdict on each appliance and on the tightness test, where it is bad. */
function dangersIn(records: GasRecord[]): Danger[] {
  const found = new Map<string, Danger>();
  for (const record of validInOrder(records)) {
    const { appliances, tightness } = record.details;
    const pipework = `pipework of ${record.customerId}`;
    for (const check of appliances) {
      if (check.safeToUse === 'no') found.set(check.uid, { record, check });
      else if (check.safeToUse === 'yes' && check.inspected !== 'no') found.delete(check.uid);
    }
    if (tightness === 'fail') found.set(pipework, { record, check: null });
    else if (tightness === 'pass') found.delete(pipework);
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
  return dangersIn(known.documents.filter(isGasRecord)).filter(
    (danger) =>
      !known.appliances.some(({ uid, removed }) => removed && uid === danger.check?.uid) &&
      !known.documents.some((notice) => warnsOf(notice, danger)),
  );
}

export function describeDanger({ check }: Danger): string {
  return check ? `${describeAppliance(check)} is marked not safe to use` : 'The tightness test failed';
}
