import type { ApplianceCheck, GasSafety } from '../records/document-details.ts';
import type { DocumentRecord } from '../records/document.ts';
import { formatDay } from '../rules/days.ts';
import { deadlineOnRecord } from '../rules/gas-deadline.ts';
import {
  checked,
  defectRow,
  measured,
  readingRows,
  SIX_COLUMNS,
  TITLE,
  titleRow,
} from './appliance-blocks.ts';
import { across, answered, fact, grid, lines, passage, together, words } from './blocks.ts';
import { checkStatement, LANDLORDS_DUTY } from './gas-law.ts';
import type { Territory } from './gas-law.ts';
import { whyDeadlineStays } from './next-deadline.ts';
import type { Block } from './pdf.ts';
import { signatures } from './signatures.ts';
import { ANSWERS, APPLIANCE_CHECKS, describeAppliance, INSTALLATION_CHECKS, VERDICTS } from './wording.ts';

function applianceTable(check: ApplianceCheck, index: number): Block {
  const { flueType, inspected, safeToUse } = check;
  const body = [
    titleRow(
      `${index + 1}. ${describeAppliance(check)}`,
      inspected === 'yes' || safeToUse === 'no' ? safeToUse : '',
    ),
    [
      fact('Location', check.location),
      fact('Flue type', check.flueType),
      ...across(2, fact('Serial number', check.serialNumber)),
      answered("Landlord's appliance", check.landlordOwned, ANSWERS),
      answered('Inspected', check.inspected, ANSWERS),
    ],
    [
      ...APPLIANCE_CHECKS.map(([name, label]) => checked(label, check[name], { name, flueType })),
      answered('Serviced', check.serviced, ANSWERS),
    ],
    ...readingRows(check),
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
