import type { GasSafety, Readings } from '../records/document-details.ts';
import type { Firm } from '../records/firm.ts';
import { combustionRatio } from '../rules/combustion.ts';
import { RATES } from './wording.ts';

// Northern Ireland has its own gas regulations and emergency number, and Pilotlight knows only Great Britain's.

export type Territory = 'great-britain' | 'northern-ireland';

/** Its first half alone counts only at the end of an address, so that "Unit BT2" is not one. */
const BT_POSTCODE = /\bBT ?\d{1,2}(?:\s*\d[A-Z]{2}\b|\W*$)/i;

export function territoryOf(region: Firm['holidayRegion'] | undefined, addresses: string[]): Territory {
  const isThere = region === 'northern-ireland' || addresses.some((address) => BT_POSTCODE.test(address));
  return isThere ? 'northern-ireland' : 'great-britain';
}

export const GAS_EMERGENCY_PHONE = '0800 111 999';

export const NORTHERN_IRELAND_NOTE =
  "Northern Ireland has its own gas regulations and emergency number. Pilotlight knows only Great Britain's, so its " +
  "gas records and warning notices print neither there. The next check's date still follows Great Britain's rule.";

export const LANDLORDS_DUTY =
  'The landlord must give each tenant a copy within 28 days, and any new tenant a copy before they move in. ' +
  'They must keep this until two further checks have been made.';

/** Regulation 26(9)(ca) lets combustion stand in where neither pressure nor heat input can be measured. */
export function checkedBy(check: Readings): 'pressure-or-heat-input' | 'combustion' | null {
  if (check.pressureMbar.trim() || check.heatInputKw.trim() || check.gasRate) return 'pressure-or-heat-input';
  return RATES.some(([rate]) => combustionRatio(check[rate]) !== null) ? 'combustion' : null;
}

/** What the engineer ticks, and signs under. */
export function checkStatement({ appliances }: GasSafety, territory: Territory): string {
  const cites = territory === 'great-britain';
  const byCombustion = appliances.some((check) => checkedBy(check) === 'combustion');
  return [
    'This check covered',
    cites && ' regulation 26(9)(a) to (d) of the Gas Safety (Installation and Use) Regulations 1998:',
    ' the effectiveness of any flue, the supply of combustion air, the operating pressure or heat input',
    byCombustion && ' or, where that was not reasonably practicable, the combustion performance',
    byCombustion && cites && ' (paragraph (ca))',
    ', and the safe operation of each appliance inspected.',
  ]
    .filter(Boolean)
    .join('');
}
