import type {
  ApplianceCheck,
  CommissioningRecord,
  GasSafety,
  Readings,
} from '../records/document-details.ts';
import { combustionWarning, parseReading } from '../rules/combustion.ts';
import { isComplete } from '../rules/gas-deadline.ts';
import { heatInputOf } from '../rules/gas-rate.ts';
import { checkApplies } from './questions.ts';
import { APPLIANCE_CHECKS, describeWithPlace, INSTALLATION_CHECKS, RATES } from './wording.ts';

/** Far past anything that an appliance gives, so that only a slip of the thumb reaches them. */
const BELIEVABLE = { co2Percent: 20, heatInputKw: 1000, pressureMbar: 100, waterC: 100 } as const;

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
    ...RATES.map(([rate, label]) => {
      const warning = check.safeToUse === 'yes' && combustionWarning(check[rate]);
      return warning ? `At ${label.toLowerCase()}, ${warning} It is marked safe to use` : false;
    }),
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

export function commissioningDoubts(record: CommissioningRecord): string[] {
  const temperatures = { flow: record.flowC, return: record.returnC, 'cold inlet': record.coldInletC };
  return [
    record.condensateDrain === 'fail' &&
      record.safeToUse === 'yes' &&
      'Condensate drain is Fail, and it is marked safe to use',
    ...Object.entries(temperatures).map(
      ([name, typed]) => isOver(typed, BELIEVABLE.waterC) && `The ${name} reads ${typed} °C`,
    ),
  ].filter((doubt) => doubt !== false);
}

/** The checks that a gas safety record can be issued without, and that will print as a dash. */
export function unansweredOn(details: GasSafety): string[] {
  const line = (of: string, labels: (string | false)[]): string[] => {
    const left = labels.filter(Boolean).join(', ');
    return left ? [`${of}, not answered: ${left}`] : [];
  };
  return [
    ...details.appliances.flatMap((check, index) =>
      line(
        `Appliance ${index + 1}`,
        APPLIANCE_CHECKS.map(
          ([name, label]) => check.inspected === 'yes' && !check[name] && checkApplies(name, check) && label,
        ),
      ),
    ),
    ...line('Installation', [
      ...INSTALLATION_CHECKS.map(([name, label]) => !details[name] && label),
      !details.alarmsFitted && 'CO alarms fitted',
      details.alarmsFitted === 'yes' && !details.alarmsWorking && 'CO alarms working',
    ]),
  ];
}
