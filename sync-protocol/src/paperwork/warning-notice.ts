import type { WarningNotice } from '../records/document-details.ts';
import type { DocumentRecord } from '../records/document.ts';
import { formatDay } from '../rules/days.ts';
import { answered, COLOURS, fact, grid, lines, passage, together, words } from './blocks.ts';
import { GAS_EMERGENCY_PHONE } from './gas-law.ts';
import type { Territory } from './gas-law.ts';
import type { Block } from './pdf.ts';
import { signatures } from './signatures.ts';
import { ANSWERS, CATEGORIES, describeAppliance, permissionLabel, PERMISSIONS } from './wording.ts';

const MEANINGS = {
  'immediately-dangerous':
    'If it is used or left connected to the gas supply, it is an immediate danger to life or property.',
  'at-risk': 'It has one or more faults that could become a danger to life or property if it is used.',
};

function banner({ category }: WarningNotice): Block[] {
  if (!category) return [];
  const stack = [
    words(`${CATEGORIES[category]}: do not use`, { fontSize: 18, bold: true }),
    words(MEANINGS[category], { fontSize: 10 }),
  ];
  return [
    together(grid([1], [[{ stack, color: 'white', fillColor: COLOURS.danger, margin: [6, 6, 6, 6] }]])),
  ];
}

export function warningNoticePages(record: DocumentRecord<WarningNotice>, territory: Territory): Block[] {
  const { details } = record;
  const { appliance } = details;
  const facts = [
    [
      fact('Property', lines(record.customerName, details.address)),
      fact('Landlord or agent', lines(details.landlordName, details.landlordAddress)),
      fact('Date', formatDay(record.date), { bold: true }),
    ],
    [
      fact('Appliance or installation', describeAppliance(appliance), { bold: true }),
      fact('Location', appliance.location),
      fact('Serial number', appliance.serialNumber),
    ],
  ];
  const outcome = [
    answered(permissionLabel(details), details.permission, PERMISSIONS),
    answered('Danger Do Not Use label attached', details.labelAttached, ANSWERS),
    fact('Gas emergency service reference', details.emergencyReference),
  ];
  const service =
    territory === 'great-britain'
      ? `the gas emergency service on ${GAS_EMERGENCY_PHONE}`
      : "Northern Ireland's gas emergency service";
  const advice =
    'Do not use this appliance or installation until a Gas Safe registered engineer has made it safe. ' +
    `If you smell gas or suspect fumes, ring ${service}.`;
  return [
    ...banner(details),
    together(grid([1, 1, 1], facts)),
    ...passage('Defect', details.defect),
    ...passage('Action taken', details.actionTaken),
    together(grid([1, 1, 1], [outcome])),
    together(words(advice, { bold: true, fontSize: 10 })),
    signatures(record, 'Signing for this notice shows only that it has been received.', 'Received by'),
  ];
}
