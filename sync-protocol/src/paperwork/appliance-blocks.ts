import type { Answer, ApplianceCheck, Readings, Verdict } from '../records/document-details.ts';
import { formatRatio } from '../rules/combustion.ts';
import { gasRateResult, gasRateWorking } from '../rules/gas-rate.ts';
import { plainNumber } from '../rules/numbers.ts';
import { across, answered, COLOURS, fact, words } from './blocks.ts';
import type { Block } from './pdf.ts';
import { checkApplies } from './questions.ts';
import type { CheckName } from './questions.ts';
import { RATES, VERDICTS } from './wording.ts';

// The rows of an appliance's table, which read the same on every kind of record.

export const SIX_COLUMNS = [1, 1, 1, 1, 1, 1];
export const TITLE = { bold: true, fontSize: 10, fillColor: COLOURS.tint };

/** With a point, though some phones' number pads offer only a comma. */
const figure = (reading: string): string => plainNumber(reading) ?? reading;

export const measured = (reading: string, unit: string): string => reading && `${figure(reading)} ${unit}`;

export function titleRow(name: string, safeToUse: Answer): Block[] {
  const style = { ...TITLE, alignment: 'right' } as const;
  const safety =
    safeToUse === 'no'
      ? words('NOT SAFE TO USE', { ...style, color: 'white', fillColor: COLOURS.danger })
      : words(safeToUse === 'yes' ? 'Safe to use' : 'Not inspected', style);
  return [...across(4, words(name, TITLE)), ...across(2, safety)];
}

export function checked(label: string, verdict: Verdict, of: { name: CheckName; flueType: string }): Block {
  return verdict || checkApplies(of.name, of)
    ? answered(label, verdict, VERDICTS)
    : fact(label, 'Does not apply');
}

export function readingRows(readings: Readings): Block[][] {
  const { pressureMbar, heatInputKw, gasRate } = readings;
  const combustion = RATES.flatMap(([rate, label]) => {
    const { coPpm, co2Percent } = readings[rate];
    const ratio = formatRatio(readings[rate]);
    const figures = [
      coPpm && `CO ${figure(coPpm)} ppm`,
      co2Percent && `CO₂ ${figure(co2Percent)}%`,
      ratio && `ratio ${ratio}`,
    ];
    return across(2, fact(`Combustion at ${label.toLowerCase()}`, figures.filter(Boolean).join(', ')));
  });
  const timed = gasRate && [
    ...across(3, fact('Gas rate', gasRateResult(gasRate))),
    ...across(3, fact('Timed at the meter', gasRateWorking(gasRate))),
  ];
  return [
    [
      fact('Operating pressure', measured(pressureMbar, 'mbar')),
      fact('Heat input', measured(heatInputKw, 'kW')),
      ...combustion,
    ],
    ...(timed ? [timed] : []),
  ];
}

export function defectRow({
  defects,
  remedialAction,
}: Pick<ApplianceCheck, 'defects' | 'remedialAction'>): Block[] {
  return [
    ...across(3, fact('Safety defects', defects || 'None recorded')),
    ...across(3, fact('Remedial action', remedialAction || 'None recorded')),
  ];
}
