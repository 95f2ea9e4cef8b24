import type { ApplianceRecord, CommissioningRecord } from '../records/document-details.ts';
import { parseReading } from '../rules/combustion.ts';
import type { Day } from '../rules/days.ts';
import { LONGEST_WARRANTY_YEARS, warrantyEndOn } from '../rules/warranty.ts';
import { checkedBy } from './gas-law.ts';
import { defectNeeds, has, MEASURED, numbersNeed, readingNeeds, unmet } from './needs.ts';
import type { MissingItem } from './needs.ts';
import { checkApplies } from './questions.ts';
import { describeAppliance, describeWithPlace } from './wording.ts';

export const commissioningStep = ({ uid }: { uid: string }): string => `commissioning ${uid}`;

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

export function applianceRecordItems(details: ApplianceRecord, date: Day): MissingItem[] {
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
