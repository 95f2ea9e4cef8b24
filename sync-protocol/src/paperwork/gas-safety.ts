import type { ApplianceCheck, GasSafety } from '../records/document-details.ts';
import type { DocumentRecord } from '../records/document.ts';
import { formatRatio } from '../rules/combustion.ts';
import { formatDay } from '../rules/days.ts';
import { deadlineOnRecord } from '../rules/gas-deadline.ts';
import { across, answered, COLOURS, fact, grid, lines, passage, together, words } from './blocks.ts';
import { checkStatement, LANDLORDS_DUTY } from './gas-law.ts';
import type { Territory } from './gas-law.ts';
import { whyDeadlineStays } from './next-deadline.ts';
import type { Block } from './pdf.ts';
import { signatures } from './signatures.ts';
import {
  ANSWERS,
  APPLIANCE_CHECKS,
  describeAppliance,
  INSTALLATION_CHECKS,
  RATES,
  VERDICTS,
} from './wording.ts';

const SIX_COLUMNS = [1, 1, 1, 1, 1, 1];
const TITLE = { bold: true, fontSize: 10, fillColor: COLOURS.tint };

const measured = (reading: string, unit: string): string => reading && `${reading} ${unit}`;

function safety({ safeToUse, inspected }: ApplianceCheck): Block {
  const style = { ...TITLE, alignment: 'right' } as const;
  if (safeToUse === 'no')
    return words('NOT SAFE TO USE', { ...style, color: 'white', fillColor: COLOURS.danger });
  return words(inspected === 'yes' && safeToUse === 'yes' ? 'Safe to use' : 'Not inspected', style);
}

function defectRow({ defects, remedialAction }: Pick<GasSafety, 'defects' | 'remedialAction'>): Block[] {
  return [
    ...across(3, fact('Safety defects', defects || 'None recorded')),
    ...across(3, fact('Remedial action', remedialAction || 'None recorded')),
  ];
}

function applianceTable(check: ApplianceCheck, index: number): Block {
  const combustion = RATES.flatMap(([rate, label]) => {
    const ratio = formatRatio(check[rate]);
    const readings = [
      check[rate].coPpm && `CO ${check[rate].coPpm} ppm`,
      check[rate].co2Percent && `CO₂ ${check[rate].co2Percent}%`,
      ratio && `ratio ${ratio}`,
    ];
    return across(2, fact(`Combustion at ${label.toLowerCase()}`, readings.filter(Boolean).join(', ')));
  });
  const body = [
    [...across(4, words(`${index + 1}. ${describeAppliance(check)}`, TITLE)), ...across(2, safety(check))],
    [
      fact('Location', check.location),
      fact('Flue type', check.flueType),
      ...across(2, fact('Serial number', check.serialNumber)),
      answered("Landlord's appliance", check.landlordOwned, ANSWERS),
      answered('Inspected', check.inspected, ANSWERS),
    ],
    [
      ...APPLIANCE_CHECKS.map(([name, label]) => answered(label, check[name], VERDICTS)),
      answered('Serviced', check.serviced, ANSWERS),
    ],
    [
      fact('Operating pressure', measured(check.pressureMbar, 'mbar')),
      fact('Heat input', measured(check.heatInputKw, 'kW')),
      ...combustion,
    ],
    defectRow(check),
  ];
  return together(grid(SIX_COLUMNS, body, 1));
}

function installationTable(details: GasSafety): Block {
  const body = [
    across(6, words('Gas installation and alarms', TITLE)),
    INSTALLATION_CHECKS.flatMap(([name, label]) =>
      across(
        ['emergencyControl', 'tightness'].includes(name) ? 2 : 1,
        answered(label, details[name], VERDICTS),
      ),
    ),
    [
      ...across(2, answered('CO alarms fitted', details.alarmsFitted, ANSWERS)),
      ...across(2, answered('CO alarms working', details.alarmsWorking, ANSWERS)),
      fact('Test start', measured(details.tightnessStartMbar, 'mbar')),
      fact('Test end', measured(details.tightnessEndMbar, 'mbar')),
    ],
    defectRow(details),
  ];
  return together(grid(SIX_COLUMNS, body, 1));
}

export function gasSafetyPages(record: DocumentRecord<GasSafety>, territory: Territory): Block[] {
  const { details, date } = record;
  const due = deadlineOnRecord(details, date);
  const statement = lines(
    checkStatement(details, territory),
    territory === 'great-britain' && LANDLORDS_DUTY,
  );
  const dates = [
    fact('Date of check', formatDay(date), { bold: true, margin: [0, 0, 0, 4] }),
    fact('Next check due by', due ? formatDay(due) : '', { bold: true }),
  ];
  const parties = [
    fact('Property', lines(record.customerName, details.address)),
    fact('Landlord or agent', lines(details.landlordName, details.landlordAddress)),
    { stack: dates },
  ];
  return [
    together(grid([1, 1, 1], [parties])),
    ...passage('This check is not complete', whyDeadlineStays(details)),
    ...details.appliances.map(applianceTable),
    installationTable(details),
    ...passage('Remarks', details.remarks),
    signatures(record, statement, 'Received by'),
  ];
}
