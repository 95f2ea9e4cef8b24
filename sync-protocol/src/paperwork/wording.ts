import type { Answer, DescribedAppliance, Details, WarningNotice } from '../records/document-details.ts';

// The words that a form and its printed page share.

export const VERDICTS = { pass: 'Pass', fail: 'Fail', 'not-applicable': 'N/A' } as const;
export const ANSWERS = { yes: 'Yes', no: 'No' } as const;
export const CATEGORIES = { 'immediately-dangerous': 'Immediately Dangerous', 'at-risk': 'At Risk' } as const;
export const PERMISSIONS = { given: 'Given', refused: 'Refused' } as const;

export const APPLIANCE_CHECKS = [
  ['safetyDevices', 'Safety devices'],
  ['ventilation', 'Ventilation'],
  ['flueCondition', 'Flue condition'],
  ['flueFlow', 'Flue flow'],
  ['spillage', 'Spillage'],
] as const;

export const INSTALLATION_CHECKS = [
  ['emergencyControl', 'Emergency control valve'],
  ['pipework', 'Pipework'],
  ['bonding', 'Bonding'],
  ['tightness', 'Tightness test'],
] as const;

export const RATES = [
  ['maximumRate', 'Maximum rate'],
  ['minimumRate', 'Minimum rate'],
] as const;

/** Such as "Boiler, Ideal Logic 30". */
export function describeAppliance({ type, make, model }: DescribedAppliance): string {
  return [type.trim(), `${make} ${model}`.trim()].filter(Boolean).join(', ');
}

/** Such as "Boiler, Ideal Logic 30 (Kitchen)". */
export function describeWithPlace(appliance: DescribedAppliance): string {
  return describeAppliance(appliance) + (appliance.location ? ` (${appliance.location})` : '');
}

/** A signed PDF never changes, so its name is what tells whoever gets it that it is void. */
export function pdfName({ fileName, replacedBy }: { fileName: string; replacedBy?: string | null }): string {
  return replacedBy ? `VOID ${fileName}` : fileName;
}

export function permissionLabel({ category }: WarningNotice): string {
  return `Permission to ${category === 'immediately-dangerous' ? 'disconnect' : 'turn off'}`;
}

function withSafety(appliance: DescribedAppliance & { safeToUse: Answer }): string {
  return (
    describeAppliance(appliance) +
    { yes: ': safe to use', no: ': not safe to use', '': '' }[appliance.safeToUse]
  );
}

function paragraphsOf(details: Details): string[] {
  switch (details.kind) {
    case 'job-sheet':
      return [details.workDone, details.furtherWork];
    case 'warning-notice':
      return [describeAppliance(details.appliance), details.defect, details.actionTaken];
    case 'service-record':
    case 'commissioning-record':
      return [
        withSafety({ ...details.appliance, ...details }),
        details.defects,
        details.remedialAction,
        details.remarks,
      ];
    case 'gas-safety':
      return [
        ...details.appliances.flatMap((check) => [withSafety(check), check.defects, check.remedialAction]),
        details.defects,
        details.remedialAction,
        details.remarks,
      ];
  }
}

/** What the engineer found and did, for the lists of drafts and of waiting or parked work. */
export function summarise(details: Details): string {
  return paragraphsOf(details).filter(Boolean).join('\n');
}
