import type { ApplianceCheck, Details, GasSafety, WarningNotice } from '../records/document-details.ts';
import { isSigned } from '../records/document.ts';
import type { DocumentKind, DocumentRecord } from '../records/document.ts';
import type { Day } from '../rules/days.ts';
import { checkedBy } from './gas-law.ts';
import type { Territory } from './gas-law.ts';
import { applianceRecordItems } from './missing-on-appliance-record.ts';
import { defectNeeds, has, MEASURED, numbersNeed, readingNeeds, unmet } from './needs.ts';
import type { MissingItem, Need } from './needs.ts';
import { checkApplies } from './questions.ts';
import { APPLIANCE_CHECKS, describeAppliance, INSTALLATION_CHECKS } from './wording.ts';

const FROM_SETTINGS = 'Ask the office to enter it in Settings. It reaches this phone at the next sync.';
const FROM_LANDLORD = 'Ask the tenant or the office.';

function applianceItems(check: ApplianceCheck, index: number): MissingItem[] {
  const failed = check.safeToUse === 'no' || APPLIANCE_CHECKS.some(([name]) => check[name] === 'fail');
  // The four matters that the record's statement says were covered.
  const regulated: Need[] = [
    [has(check.flueCondition) || !checkApplies('flueCondition', check), 'the flue condition'],
    [has(check.ventilation), 'the ventilation'],
    [checkedBy(check) !== null, MEASURED],
    [has(check.safeToUse), 'whether it is safe to use'],
  ];
  return unmet(check.uid, [
    [has(describeAppliance(check)), 'a description'],
    [has(check.location), 'its location'],
    [has(check.inspected), 'whether it was inspected'],
    ...(check.inspected === 'yes' ? regulated : []),
    ...readingNeeds(check),
    ...defectNeeds(failed, check),
  ]).map((missing) => ({ ...missing, item: `Appliance ${index + 1}: ${missing.item}` }));
}

function gasSafetyItems(details: GasSafety): MissingItem[] {
  const failed = INSTALLATION_CHECKS.some(([name]) => details[name] === 'fail');
  const checked = details.appliances.some((check) => check.inspected !== 'no' || has(check.flueCondition));
  return [
    ...unmet('property', [
      [has(details.landlordName), "The landlord's or agent's name", FROM_LANDLORD],
      [has(details.landlordAddress), "The landlord's or agent's address", FROM_LANDLORD],
    ]),
    ...unmet('start', [[checked, 'An appliance or flue that was checked']]),
    ...details.appliances.flatMap(applianceItems),
    ...unmet('installation', [
      numbersNeed([details.tightnessStartMbar, details.tightnessEndMbar], 'readings that are numbers'),
      ...defectNeeds(failed, details),
    ]).map((missing) => ({ ...missing, item: `Installation: ${missing.item}` })),
  ];
}

function warningNoticeItems(details: WarningNotice): MissingItem[] {
  return unmet('notice', [
    [has(describeAppliance(details.appliance)), 'The appliance or installation'],
    [has(details.defect), 'The defect'],
    [has(details.category), 'The category'],
    [has(details.permission), 'Whether permission was given or refused'],
    [has(details.actionTaken), 'The action taken'],
    [has(details.labelAttached), 'Whether a Danger Do Not Use label was attached'],
    [
      !mustBeReported(details) || has(details.emergencyReference),
      "The gas emergency service's reference",
      'They give it when you report the refusal.',
    ],
  ]);
}

function detailItems(details: Details, date: Day): MissingItem[] {
  if (details.kind === 'gas-safety') return gasSafetyItems(details);
  if (details.kind === 'warning-notice') return warningNoticeItems(details);
  if (details.kind === 'job-sheet') return unmet('start', [[has(details.workDone), 'The work done']]);
  return applianceRecordItems(details, date);
}

export function mustBeReported({ category, permission }: WarningNotice): boolean {
  return category === 'immediately-dangerous' && permission === 'refused';
}

/** The engineer's word is enough for these, though the customer may sign too. */
export function needsNoCustomer(kind: DocumentKind): boolean {
  return kind === 'gas-safety' || kind === 'service-record';
}

/** What stands between a record and its issue. The phone and the server both go by this. */
export function missingItems(record: DocumentRecord, territory: Territory = 'great-britain'): MissingItem[] {
  const { details, replaces } = record;
  const aboutGas = details.kind !== 'job-sheet';
  const customerSigned = isSigned(record.customerSignature);
  const covered =
    territory === 'great-britain' ? 'that the check covered regulation 26(9)' : 'of what was checked';
  return [
    ...unmet(undefined, [
      [!aboutGas || has(record.firm.gasSafeNumber), "The firm's Gas Safe registration number", FROM_SETTINGS],
      [record.jobNumber > 0 || has(record.jobReference ?? ''), "The job's number or reference"],
      [has(record.engineer.name), "The engineer's name", 'Ask the office to put it on your sign-in account.'],
    ]),
    ...unmet('start', [
      [!replaces || has(replaces.reason), 'What was wrong with the document that this replaces'],
      [has(record.date), 'The date'],
    ]),
    ...unmet('property', [[!aboutGas || has(details.address), "The property's address"]]),
    ...detailItems(details, record.date),
    ...unmet('sign', [
      [details.kind !== 'gas-safety' || details.confirmed, `The statement ${covered}`],
      [!aboutGas || isSigned(record.engineerSignature), "The engineer's signature"],
      [
        needsNoCustomer(details.kind) || customerSigned || has(record.whyUnsigned),
        "The customer's signature, or why there is none",
      ],
      [!customerSigned || has(record.signerName), 'The name of the person who signed'],
    ]),
  ];
}
