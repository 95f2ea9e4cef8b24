import * as z from 'zod';
import { formatDay } from '../rules/days.ts';
import { blankOf } from './described.ts';
import { choice, day, flag, identity, rowId, text, uid } from './fields.ts';

export const APPLIANCE_TYPES = ['Boiler', 'Fire', 'Hob', 'Cooker', 'Water heater', 'Other'] as const;
export const FLUE_TYPES = ['', 'Room sealed', 'Open flue', 'Flueless'] as const;

export const applianceFields = z.object({
  type: choice(APPLIANCE_TYPES),
  make: text,
  model: text,
  serialNumber: text,
  location: text,
  flueType: choice(FLUE_TYPES),
  installDate: day.nullable(),
  /** An appliance that has been taken out stays on the record, since jobs and documents speak of it. */
  removed: flag,
  /** With none of its own, it falls due by the customer's date. */
  lastServiced: day.nullable(),
});

export const applianceSchema = applianceFields.extend({ ...identity, customerId: rowId });

/** One appliance that one job worked on. It goes by uid, since an appliance added on site has no id yet. */
export const coveredApplianceSchema = z.object({ workReportId: rowId, applianceUid: uid });

export type ApplianceType = (typeof APPLIANCE_TYPES)[number];
export type ApplianceFields = z.infer<typeof applianceFields>;
export type Appliance = z.infer<typeof applianceSchema>;
export type CoveredAppliance = z.infer<typeof coveredApplianceSchema>;

export const BLANK_APPLIANCE = blankOf(applianceFields);

/** "Aldwick Compact 30 boiler", or just "Boiler". */
export function applianceName({ type, make, model }: Pick<Appliance, 'type' | 'make' | 'model'>): string {
  const maker = [make, model].filter(Boolean).join(' ');
  if (type === 'Other') return maker || 'Other appliance';
  return maker ? `${maker} ${type.toLowerCase()}` : type;
}

/** "Aldwick Compact 30 boiler, Loft". It tells apart two of one type in a home. */
export function applianceAndPlace(appliance: ApplianceFields): string {
  return [applianceName(appliance), appliance.location || appliance.serialNumber].filter(Boolean).join(', ');
}

export function applianceInWords(given: Partial<ApplianceFields>): string {
  const appliance = { ...BLANK_APPLIANCE, ...given };
  const { serialNumber, location, flueType, installDate, lastServiced, removed } = appliance;
  return [
    applianceName(appliance),
    location,
    serialNumber && `serial number ${serialNumber}`,
    flueType.toLowerCase(),
    installDate && `installed ${formatDay(installDate)}`,
    lastServiced && `serviced ${formatDay(lastServiced)}`,
    removed && 'removed',
  ]
    .filter(Boolean)
    .join(', ');
}
