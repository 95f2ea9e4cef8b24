import type { ApplianceRecord, CommissioningRecord } from '../records/document-details.ts';
import type { DocumentRecord } from '../records/document.ts';
import { shiftDay } from '../rules/calendar.ts';
import { formatDay } from '../rules/days.ts';
import type { Day } from '../rules/days.ts';
import { MONTHS_BETWEEN_CHECKS } from '../rules/due.ts';
import { DAYS_TO_REGISTER, warrantyEndOn } from '../rules/warranty.ts';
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
import { partsTable } from './job-sheet.ts';
import type { Block } from './pdf.ts';
import { heatsWater } from './questions.ts';
import { signatures } from './signatures.ts';
import { ANSWERS, describeAppliance, VERDICTS } from './wording.ts';

// The pages of a service record, and of a commissioning record, which says all that and more.

export function nextServiceAfter(date: Day): Day {
  return shiftDay(date, { months: MONTHS_BETWEEN_CHECKS });
}

function applianceTable(details: ApplianceRecord): Block {
  const { appliance, flueCondition, inhibitorChecked } = details;
  const { location, flueType, serialNumber } = appliance;
  const dosed = heatsWater(appliance) ? [answered('Inhibitor checked', inhibitorChecked, ANSWERS)] : [];
  const body = [
    titleRow(describeAppliance(appliance), details.safeToUse),
    [
      fact('Location', location),
      fact('Flue type', flueType),
      ...across(3 - dosed.length, fact('Serial number', serialNumber)),
      checked('Flue integrity', flueCondition, { name: 'flueCondition', flueType }),
      ...dosed,
    ],
    ...readingRows(details),
    defectRow(details),
  ];
  return together(grid(SIX_COLUMNS, body, 1));
}

function systemRows(details: CommissioningRecord): Block[][] {
  return [
    [
      answered('System flushed', details.flushed, ANSWERS),
      ...across(2, fact('Cleaner', details.cleaner)),
      ...across(2, fact('Inhibitor', details.inhibitor)),
      answered('Filter fitted', details.filterFitted, ANSWERS),
    ],
    [
      fact('Flow temperature', measured(details.flowC, '°C')),
      fact('Return temperature', measured(details.returnC, '°C')),
      answered('Condensate drain', details.condensateDrain, VERDICTS),
      ...(details.isCombi === 'yes'
        ? [
            fact('Cold inlet', measured(details.coldInletC, '°C')),
            ...across(2, fact('Hot water flow', measured(details.litresPerMinute, 'litres a minute'))),
          ]
        : across(3, answered('Combi boiler', details.isCombi, ANSWERS))),
    ],
  ];
}

function commissioningTable(details: CommissioningRecord): Block {
  const isWet = heatsWater(details.appliance);
  const body = [
    across(6, words(isWet ? 'System and handover' : 'Handover', TITLE)),
    ...(isWet ? systemRows(details) : []),
    [
      ...across(4, fact('Controls fitted', details.controls)),
      answered('Controls shown', details.controlsShown, ANSWERS),
      answered('Literature left', details.literatureLeft, ANSWERS),
    ],
  ];
  return together(grid(SIX_COLUMNS, body, 1));
}

export function applianceRecordPages(record: DocumentRecord<ApplianceRecord>): Block[] {
  const { details, date } = record;
  const fitted = details.kind === 'commissioning-record' ? details : undefined;
  const dates = [
    fact(fitted ? 'Commissioned' : 'Serviced', formatDay(date), { bold: true }),
    fact('Next service due', formatDay(nextServiceAfter(date)), { bold: true }),
    ...(fitted ? [fact('Warranty ends', formatDay(warrantyEndOn(fitted, date)), { bold: true })] : []),
  ];
  const statement = fitted
    ? `This appliance has been commissioned as recorded here. Its warranty must be registered, and Building Regulations notified, within ${DAYS_TO_REGISTER} days.`
    : 'This appliance has been serviced as recorded here.';
  return [
    together(
      grid(
        [6 - dates.length, ...dates.map(() => 1)],
        [[fact('Customer', lines(record.customerName, details.address)), ...dates]],
      ),
    ),
    applianceTable(details),
    ...(fitted ? [commissioningTable(fitted)] : []),
    ...partsTable(details.parts, 'Parts fitted on this job'),
    ...passage('Remarks', details.remarks),
    signatures(record, statement, 'Customer'),
  ];
}
