import type { ApplianceCheck, DescribedAppliance } from '../records/document-details.ts';
import type { APPLIANCE_CHECKS } from './wording.ts';

// Which questions an appliance is asked. One that does not apply is left unanswered, and never answered for the engineer.

export type CheckName = (typeof APPLIANCE_CHECKS)[number][0];

const NOT_ASKED_OF = new Map<string, CheckName[]>([
  ['Room sealed', ['flueFlow', 'spillage']],
  ['Flueless', ['flueCondition', 'flueFlow', 'spillage']],
]);

/** While the flue type is not known, every check applies. */
export function checkApplies(name: CheckName, { flueType }: Pick<ApplianceCheck, 'flueType'>): boolean {
  return !NOT_ASKED_OF.get(flueType)?.includes(name);
}

/** Only a boiler has radiators to flush and water to dose. */
export function heatsWater({ type }: Pick<DescribedAppliance, 'type'>): boolean {
  return type === 'Boiler';
}

/** A hob burns in the open, with nowhere to put a probe. */
export function hasCombustionReadings({ type }: Pick<DescribedAppliance, 'type'>): boolean {
  return type !== 'Hob';
}
