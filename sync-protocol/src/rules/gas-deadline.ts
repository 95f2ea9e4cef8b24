import type { GasSafety } from '../records/document-details.ts';
import type { IssuedDocument } from '../records/document.ts';
import { dayAt } from './days.ts';
import type { Day } from './days.ts';
import { nextGasCheckDue } from './due.ts';

type Checked = Pick<GasSafety, 'appliances' | 'deadline'>;

/** The landlord's duty is for each appliance. One whose owner is not given is taken to be theirs. */
export function leftUninspected({ appliances }: Pick<Checked, 'appliances'>): Checked['appliances'] {
  return appliances.filter(({ landlordOwned, inspected }) => landlordOwned !== 'no' && inspected === 'no');
}

/** Only a check that leaves none of the landlord's appliances uninspected moves the deadline. */
export function isComplete(details: Pick<Checked, 'appliances'>): boolean {
  return leftUninspected(details).length === 0;
}

/** The deadline that a gas safety record prints. It stays as it was if the check left anything out. */
export function deadlineOnRecord(details: Checked, checkedOn: Day): Day | null {
  if (!isComplete(details)) return details.deadline;
  return nextGasCheckDue({ deadline: details.deadline, checkedOn });
}

export type GasRecord = IssuedDocument & { details: GasSafety };

/** A customer's pack will do. Its documents are in order of arrival. */
export interface Paperwork {
  customer: { id: number };
  documents: IssuedDocument[];
}

export function isGasRecord(document: IssuedDocument): document is GasRecord {
  return document.details.kind === 'gas-safety';
}

/** Void ones too. One that came along with a job moved from another customer is not theirs. */
export function gasRecordsOf({ customer, documents }: Paperwork): GasRecord[] {
  return documents.filter(isGasRecord).filter(({ customerId }) => customerId === customer.id);
}

type Dated = Pick<IssuedDocument, 'date' | 'receivedAt'>;

/** A phone whose clock runs ahead must neither push the deadline out nor outrank the checks that follow. */
export function dayChecked({ date, receivedAt }: Dated): Day {
  const arrived = dayAt(receivedAt);
  return date < arrived ? date : arrived;
}

/** What the record prints, unless it is dated ahead. */
export function deadlineAllowedBy(record: GasRecord): Day | null {
  return deadlineOnRecord(record.details, dayChecked(record));
}

/** Those that are not void, earliest check first. On one day, the last to arrive comes last. */
export function validInOrder<Each extends Dated & Pick<IssuedDocument, 'replacedBy'>>(
  records: Each[],
): Each[] {
  return records
    .filter(({ replacedBy }) => !replacedBy)
    .toSorted((a, b) => dayChecked(a).localeCompare(dayChecked(b)));
}

export function latestGasRecord(paperwork: Paperwork): GasRecord | undefined {
  return validInOrder(gasRecordsOf(paperwork)).at(-1);
}
