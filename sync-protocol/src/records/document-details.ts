import * as z from 'zod';
import { gasSafety, jobSheet, warningNotice } from './signed-v1.ts';
import type { answer, applianceCheck, combustion, describedAppliance, verdict } from './signed-v1.ts';

/** What each kind of document says. */
export const detailsSchema = z.discriminatedUnion('kind', [jobSheet, gasSafety, warningNotice]);

export type Verdict = z.infer<typeof verdict>;
export type Answer = z.infer<typeof answer>;
export type Combustion = z.infer<typeof combustion>;
export type DescribedAppliance = z.infer<typeof describedAppliance>;
export type ApplianceCheck = z.infer<typeof applianceCheck>;
export type GasSafety = z.infer<typeof gasSafety>;
export type JobSheet = z.infer<typeof jobSheet>;
export type WarningNotice = z.infer<typeof warningNotice>;
export type Details = z.infer<typeof detailsSchema>;
