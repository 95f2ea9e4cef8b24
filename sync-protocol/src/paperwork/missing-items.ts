import type {
  ApplianceCheck,
  ApplianceRecord,
  CommissioningRecord,
  Details,
  GasSafety,
  Readings,
  WarningNotice,
} from '../records/document-details.ts';
import { isSigned } from '../records/document.ts';
import type { DocumentKind, DocumentRecord } from '../records/document.ts';
import { parseReading } from '../rules/combustion.ts';
import type { Day } from '../rules/days.ts';
import { heatInputOf } from '../rules/gas-rate.ts';
import { LONGEST_WARRANTY_YEARS, warrantyEndOn } from '../rules/warranty.ts';
import { checkedBy } from './gas-law.ts';
import type { Territory } from './gas-law.ts';
import { checkApplies } from './questions.ts';
import {
  APPLIANCE_CHECKS,
  describeAppliance,
  describeWithPlace,
  INSTALLATION_CHECKS,
  RATES,
} from './wording.ts';

/** Something without which a document cannot be issued. */
export interface MissingItem {
  item: string;
  /** The step of the form that asks for it: its name, or an appliance's uid. */
  step?: string;
  /** Where to get it, when the engineer may not know it. */
  source?: string;
}

type Need = [met: boolean, item: string, source?: string];

const FROM_SETTINGS = 'Ask the office to enter it in Settings. It reaches this phone at the next sync.';
const FROM_LANDLORD = 'Ask the tenant or the office.';
const MEASURED = 'the operating pressure or heat input, or else both combustion readings';

export const commissioningStep = ({ uid }: { uid: string }): string => `commissioning ${uid}`;

const has = (typed: string): boolean => typed.trim() !== '';
const isReading = (typed: string): boolean => !has(typed) || parseReading(typed) !== null;

function unmet(step: string | undefined, needs: Need[]): MissingItem[] {
  return needs.filter(([met]) => !met).map(([, item, source]) => ({ item, step, source }));
}

function defectNeeds(found: boolean, noted: Pick<GasSafety, 'defects' | 'remedialAction'>): Need[] {
  return [
    [!found || has(noted.defects), 'the safety defect'],
    [
      !(found || has(noted.defects)) || has(noted.remedialAction),
      'the remedial action, or that none was taken',
    ],
  ];
}

function numbersNeed(readings: string[], item = 'readings that are numbers, such as 19.5'): Need {
  const wrong = readings.find((typed) => !isReading(typed));
  return [wrong === undefined, item, `“${wrong}” is not one that an instrument shows.`];
}

function readingNeeds(readings: Readings): Need[] {
  const { pressureMbar, heatInputKw, gasRate } = readings;
  const typed = [pressureMbar, heatInputKw, ...RATES.flatMap(([rate]) => Object.values(readings[rate]))];
  return [
    numbersNeed(typed),
    [!gasRate || heatInputOf(gasRate) !== null, 'the rest of the gas rate, or else remove it'],
  ];
}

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

function commissioningItems(details: CommissioningRecord, date: Day): MissingItem[] {
  const { flowC, returnC, coldInletC, litresPerMinute, warrantyYears } = details;
  return unmet(commissioningStep(details.appliance), [
    numbersNeed([flowC, returnC, coldInletC, litresPerMinute]),
    [has(details.controlsShown), 'whether the controls were shown'],
    [has(details.literatureLeft), 'whether the literature was left'],
    [
      parseReading(warrantyYears) === 0 || !has(date) || warrantyEndOn(details, date) !== null,
      `the warranty in whole or half years, up to ${LONGEST_WARRANTY_YEARS}, or 0 for none`,
    ],
  ]);
}

function applianceRecordItems(details: ApplianceRecord, date: Day): MissingItem[] {
  const { appliance, flueCondition, safeToUse } = details;
  const fitted = details.kind === 'commissioning-record' ? details : undefined;
  const failed = safeToUse === 'no' || flueCondition === 'fail';
  return [
    ...unmet(appliance.uid, [
      [has(describeAppliance(appliance)), 'a description'],
      [has(flueCondition) || !checkApplies('flueCondition', appliance), 'the flue condition'],
      [checkedBy(details) !== null, MEASURED],
      [has(safeToUse), 'whether it is safe to use'],
      ...readingNeeds(details),
      ...defectNeeds(failed, details),
    ]),
    ...(fitted ? commissioningItems(fitted, date) : []),
  ].map((missing) => ({ ...missing, item: `${describeWithPlace(appliance)}: ${missing.item}` }));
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
