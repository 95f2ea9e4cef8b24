import type { GasSafety } from '../records/document-details.ts';
import type { Day } from './days.ts';
import { nextGasCheckDue } from './due.ts';

type Checked = Pick<GasSafety, 'appliances' | 'deadline'>;

/** The landlord's duty is for each appliance. One whose owner is not given is taken to be theirs. */
export function leftUninspected({ appliances }: Pick<Checked, 'appliances'>): Checked['appliances'] {
  return appliances.filter(({ landlordOwned, inspected }) => landlordOwned !== 'no' && inspected === 'no');
}

/** The deadline that a gas safety record prints. It stays as it was if the check left anything out. */
export function deadlineOnRecord(details: Checked, checkedOn: Day): Day | null {
  if (leftUninspected(details).length > 0) return details.deadline;
  return nextGasCheckDue({ deadline: details.deadline, checkedOn });
}
