import type * as z from 'zod';
import type { answer, combustion, describedAppliance, verdict, warningNotice } from './signed-v1.ts';
import { signedRecordV2 } from './signed-v2.ts';
import type {
  applianceCheck,
  commissioningRecord,
  gasRate,
  gasSafety,
  jobSheet,
  serviceRecord,
} from './signed-v2.ts';

/** What each kind of document says. */
export const detailsSchema = signedRecordV2.shape.details;

export type Verdict = z.infer<typeof verdict>;
export type Answer = z.infer<typeof answer>;
export type Combustion = z.infer<typeof combustion>;
export type GasRate = z.infer<typeof gasRate>;
export type DescribedAppliance = z.infer<typeof describedAppliance>;
export type ApplianceCheck = z.infer<typeof applianceCheck>;
/** What the instruments showed, which every record of one visit shares. */
export type Readings = Pick<
  ApplianceCheck,
  'pressureMbar' | 'heatInputKw' | 'gasRate' | 'maximumRate' | 'minimumRate'
>;
export type GasSafety = z.infer<typeof gasSafety>;
export type JobSheet = z.infer<typeof jobSheet>;
export type WarningNotice = z.infer<typeof warningNotice>;
export type ServiceRecord = z.infer<typeof serviceRecord>;
export type CommissioningRecord = z.infer<typeof commissioningRecord>;
/** The kinds that are about one appliance that was tested. */
export type ApplianceRecord = ServiceRecord | CommissioningRecord;
export type Details = z.infer<typeof detailsSchema>;

export function isApplianceRecord(details: Details): details is ApplianceRecord {
  return details.kind === 'service-record' || details.kind === 'commissioning-record';
}

/** What any kind of record says of one appliance. Only a gas safety record has the rest of a check. */
export type TestedAppliance = DescribedAppliance &
  Readings &
  Pick<ApplianceCheck, 'uid' | 'safeToUse' | 'defects' | 'remedialAction'> &
  Partial<ApplianceCheck>;

export function appliancesTestedOn(details: Details): TestedAppliance[] {
  if (isApplianceRecord(details)) return [{ ...details, ...details.appliance }];
  return details.kind === 'gas-safety' ? details.appliances : [];
}
