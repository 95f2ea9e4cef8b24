import type { Appliance } from '../records/appliance.ts';
import type {
  ApplianceCheck,
  ApplianceRecord,
  DescribedAppliance,
  GasSafety,
  JobSheet,
  WarningNotice,
} from '../records/document-details.ts';
import { UNSIGNED } from '../records/document.ts';
import type { Signing } from '../records/document.ts';
import type { WorkReport } from '../records/work-report.ts';
import type { SafetyCheck } from '../rules/dangers.ts';
import { latestGasRecord } from '../rules/gas-deadline.ts';
import type { CustomerPack } from '../wire/packs.ts';

// How each form starts. No reading or verdict is ever filled in: those are the engineer's, on the day.

export type Known = Pick<CustomerPack, 'customer' | 'documents'>;
type Job = Pick<WorkReport, 'uid'>;
type Parties = Pick<GasSafety, 'address' | 'landlordName' | 'landlordAddress'>;

export const NOT_YET_SIGNED: Signing = {
  engineerSignature: UNSIGNED,
  signerName: '',
  customerSignature: UNSIGNED,
  whyUnsigned: '',
};

export const NO_APPLIANCE: WarningNotice['appliance'] = {
  uid: null,
  type: '',
  make: '',
  model: '',
  serialNumber: '',
  location: '',
  flueType: '',
};

const NO_FINDINGS = {
  pressureMbar: '',
  heatInputKw: '',
  gasRate: undefined,
  safetyDevices: '',
  ventilation: '',
  flueFlow: '',
  spillage: '',
  maximumRate: { coPpm: '', co2Percent: '' },
  minimumRate: { coPpm: '', co2Percent: '' },
  serviced: '',
  safeToUse: '',
} as const;

function partiesIn({ address, landlordName, landlordAddress }: Parties): Parties {
  return { address, landlordName, landlordAddress };
}

function addressOf({ customer }: Known): string {
  return [customer.address, customer.postcode].filter(Boolean).join('\n');
}

/** Where the job has a gas safety record, as that names them, because the engineer may have put them right there. */
function partiesOf(known: Known, job?: Job): Parties {
  const documents = known.documents.filter(({ workReportUid }) => workReportUid === job?.uid);
  const onSite = latestGasRecord({ ...known, documents })?.details;
  if (onSite) return partiesIn(onSite);

  const { landlordName, landlordAddress } = known.customer;
  const last = latestGasRecord(known)?.details;
  // A new landlord must not be given the last one's address.
  const same = !landlordName || landlordName === last?.landlordName ? last : undefined;
  return {
    address: addressOf(known) || (last?.address ?? ''),
    landlordName: landlordName || (same?.landlordName ?? ''),
    landlordAddress: landlordAddress || (same?.landlordAddress ?? ''),
  };
}

/** What `appliance` says of itself, with its gaps filled from `earlier`. */
export function described(
  appliance: DescribedAppliance,
  earlier: DescribedAppliance = NO_APPLIANCE,
): DescribedAppliance {
  return {
    type: appliance.type || earlier.type,
    make: appliance.make || earlier.make,
    model: appliance.model || earlier.model,
    serialNumber: appliance.serialNumber || earlier.serialNumber,
    location: appliance.location || earlier.location,
    flueType: appliance.flueType || earlier.flueType,
  };
}

export function newApplianceCheck(
  appliance: DescribedAppliance & { uid: string },
  last?: ApplianceCheck,
): ApplianceCheck {
  return {
    ...described(appliance, last),
    ...NO_FINDINGS,
    uid: appliance.uid,
    landlordOwned: last?.landlordOwned ?? '',
    inspected: '',
    flueCondition: '',
    defects: '',
    remedialAction: '',
  };
}

/** The checks begun so far, brought up to date with any appliance that has since been added or corrected. */
export function checksFor(
  known: Known & { appliances: Appliance[] },
  begun: ApplianceCheck[],
): ApplianceCheck[] {
  const last = latestGasRecord(known)?.details.appliances ?? [];
  const current = known.appliances.flatMap((appliance) => {
    const isThis = ({ uid }: ApplianceCheck): boolean => uid === appliance.uid;
    const check = begun.find(isThis);
    if (check) return [{ ...check, ...described(appliance, check) }];
    return appliance.removed ? [] : [newApplianceCheck(appliance, last.find(isThis))];
  });
  return [...current, ...begun.filter((check) => !current.some(({ uid }) => uid === check.uid))];
}

/** An appliance that was not inspected has no findings, though its flue may have. */
export function asRecorded(check: ApplianceCheck): ApplianceCheck {
  return check.inspected === 'no' ? { ...check, ...NO_FINDINGS } : check;
}

export function newGasSafety(known: Known, job?: Job): GasSafety {
  return {
    kind: 'gas-safety',
    ...partiesOf(known, job),
    deadline: known.customer.gasCheckDue,
    appliances: [],
    emergencyControl: '',
    pipework: '',
    tightness: '',
    tightnessStartMbar: '',
    tightnessEndMbar: '',
    bonding: '',
    alarmsFitted: '',
    alarmsWorking: '',
    defects: '',
    remedialAction: '',
    remarks: '',
    confirmed: false,
  };
}

/** `comments` are the engineer's own. The job's description is what the caller asked for, and not what was done. */
export function newJobSheet(
  known: Known,
  job: Job & Pick<WorkReport, 'typeOfWork'>,
  comments: { text: string }[],
): JobSheet {
  return {
    kind: 'job-sheet',
    address: partiesOf(known, job).address,
    typeOfWork: job.typeOfWork,
    workDone: comments.map(({ text }) => text).join('\n\n'),
    furtherWork: '',
    parts: [],
    photos: [],
  };
}

/** What calls for a notice: an appliance's check on a record or, with no check, that record's tightness test. */
export interface Finding {
  details: GasSafety | ApplianceRecord;
  check: SafetyCheck | null;
}

export function newWarningNotice(known: Known, job: Job, finding?: Finding): WarningNotice {
  const check = finding?.check;
  const noted = check ?? finding?.details;
  const unlisted = finding ? { ...NO_APPLIANCE, type: 'Gas installation' } : NO_APPLIANCE;
  return {
    kind: 'warning-notice',
    ...(finding?.details.kind === 'gas-safety' ? partiesIn(finding.details) : partiesOf(known, job)),
    appliance: check ? { ...described(check), uid: check.uid } : unlisted,
    defect: noted?.defects ?? '',
    category: '',
    permission: '',
    actionTaken: noted?.remedialAction ?? '',
    labelAttached: '',
    emergencyReference: '',
  };
}
