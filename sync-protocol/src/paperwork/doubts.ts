import type { ApplianceCheck, GasSafety, Readings } from '../records/document-details.ts';
import { parseReading } from '../rules/combustion.ts';
import { isComplete } from '../rules/gas-deadline.ts';
import { heatInputOf } from '../rules/gas-rate.ts';
import { APPLIANCE_CHECKS, describeWithPlace, RATES } from './wording.ts';

/** Far past anything that an appliance gives, so that only a slip of the thumb reaches them. */
const BELIEVABLE = { co2Percent: 20, heatInputKw: 1000, pressureMbar: 100 } as const;

const isOver = (typed: string, limit: number): boolean => (parseReading(typed) ?? 0) > limit;

/** One appliance's likely slips, on any kind of record. */
export function applianceDoubts(check: Readings & Partial<ApplianceCheck>): string[] {
  const grossKw = (check.gasRate && heatInputOf(check.gasRate)?.grossKw) ?? 0;
  return [
    ...APPLIANCE_CHECKS.map(
      ([name, label]) =>
        check[name] === 'fail' &&
        check.safeToUse === 'yes' &&
        `${label} is Fail, and it is marked safe to use`,
    ),
    isOver(check.pressureMbar, BELIEVABLE.pressureMbar) && `The pressure reads ${check.pressureMbar} mbar`,
    isOver(check.heatInputKw, BELIEVABLE.heatInputKw) && `The heat input reads ${check.heatInputKw} kW`,
    ...RATES.map(
      ([rate, label]) =>
        isOver(check[rate].co2Percent, BELIEVABLE.co2Percent) &&
        `CO₂ at ${label.toLowerCase()} reads ${check[rate].co2Percent}%`,
    ),
    grossKw > BELIEVABLE.heatInputKw && `The gas rate comes to ${grossKw.toFixed(0)} kW`,
  ].filter((doubt) => doubt !== false);
}

/** Answers that may be slips. They are shown before signing and stop nothing: the judgement is the engineer's. */
export function doubtsAbout(details: GasSafety, leftOff: ApplianceCheck[] = []): string[] {
  const { appliances, alarmsFitted, alarmsWorking } = details;
  const movesDeadline = isComplete(details);
  return [
    ...appliances.flatMap((check, index) =>
      applianceDoubts(check).map((doubt) => `Appliance ${index + 1}: ${doubt}`),
    ),
    ...leftOff.map(
      (check) =>
        movesDeadline &&
        check.landlordOwned !== 'no' &&
        `${describeWithPlace(check)} is left off, yet the deadline moves. If it is the landlord's and is still to be checked, put it on as not inspected`,
    ),
    alarmsFitted === 'no' && alarmsWorking === 'yes' && 'CO alarms are marked as working, and as not fitted',
  ].filter((doubt) => doubt !== false);
}
