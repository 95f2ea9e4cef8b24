import type { GasSafety, Readings } from '../records/document-details.ts';
import { parseReading } from '../rules/combustion.ts';
import { heatInputOf } from '../rules/gas-rate.ts';
import { RATES } from './wording.ts';

/** Something without which a document cannot be issued. */
export interface MissingItem {
  item: string;
  /** The step of the form that asks for it: its name, or an appliance's uid. */
  step?: string;
  /** Where to get it, when the engineer may not know it. */
  source?: string;
}

export type Need = [met: boolean, item: string, source?: string];

export const MEASURED = 'the operating pressure or heat input, or else both combustion readings';

export const has = (typed: string): boolean => typed.trim() !== '';
const isReading = (typed: string): boolean => !has(typed) || parseReading(typed) !== null;

export function unmet(step: string | undefined, needs: Need[]): MissingItem[] {
  return needs.filter(([met]) => !met).map(([, item, source]) => ({ item, step, source }));
}

export function defectNeeds(found: boolean, noted: Pick<GasSafety, 'defects' | 'remedialAction'>): Need[] {
  return [
    [!found || has(noted.defects), 'the safety defect'],
    [
      !(found || has(noted.defects)) || has(noted.remedialAction),
      'the remedial action, or that none was taken',
    ],
  ];
}

export function numbersNeed(readings: string[], item = 'readings that are numbers, such as 19.5'): Need {
  const wrong = readings.find((typed) => !isReading(typed));
  return [wrong === undefined, item, `“${wrong}” is not one that an instrument shows.`];
}

export function readingNeeds(readings: Readings): Need[] {
  const { pressureMbar, heatInputKw, gasRate } = readings;
  const typed = [pressureMbar, heatInputKw, ...RATES.flatMap(([rate]) => Object.values(readings[rate]))];
  return [
    numbersNeed(typed),
    [!gasRate || heatInputOf(gasRate) !== null, 'the rest of the gas rate, or else remove it'],
  ];
}
