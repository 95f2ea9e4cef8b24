import * as z from 'zod';
import { day, text, uid } from './fields.ts';
import {
  answer,
  applianceCheck as applianceCheckV1,
  combustion,
  describedAppliance,
  gasSafety as gasSafetyV1,
  jobSheet as jobSheetV1,
  signedRecordV1,
  verdict,
  warningNotice,
} from './signed-v1.ts';

// What version 2 of issue-document adds to version 1, and as fixed as that is once released.
// A field that joins an earlier kind is optional, so that every record of version 1 is one of these too.

const reading = text;

/** A timing at the meter. The constant is kept with it, because calculators differ over that by 4%. */
export const gasRate = z.object({
  meter: z.enum(['metric', 'imperial']),
  firstM3: reading,
  secondM3: reading,
  /** What one turn of an imperial meter's test dial passes. */
  dialFt3: reading,
  seconds: reading,
  /** Gross: kWh in a cubic metre, or Btu in a cubic foot. */
  constant: z.number().positive(),
});

export const applianceCheck = applianceCheckV1.extend({ gasRate: gasRate.optional() });
export const gasSafety = gasSafetyV1.extend({ appliances: z.array(applianceCheck) });

export const jobSheet = jobSheetV1.extend({
  /** What had been taken on the doorstep, and not reversed. It is left out when there was none. */
  payments: z
    .array(
      z.object({
        uid,
        amountPence: z.int().positive(),
        method: z.enum(['cash', 'card', 'transfer']),
        takenOn: day,
      }),
    )
    .optional(),
});

/** Each is about one appliance, since its maker's warranty is. */
const testedAppliance = z.object({
  address: text,
  appliance: describedAppliance.extend({ uid }),
  pressureMbar: reading,
  heatInputKw: reading,
  gasRate: gasRate.optional(),
  maximumRate: combustion,
  minimumRate: combustion,
  flueCondition: verdict,
  inhibitorChecked: answer,
  parts: jobSheet.shape.parts,
  safeToUse: answer,
  defects: text,
  remedialAction: text,
  remarks: text,
});

export const serviceRecord = testedAppliance.extend({ kind: z.literal('service-record') });

export const commissioningRecord = testedAppliance.extend({
  kind: z.literal('commissioning-record'),
  controls: text,
  flushed: answer,
  cleaner: text,
  inhibitor: text,
  filterFitted: answer,
  flowC: reading,
  returnC: reading,
  isCombi: answer,
  coldInletC: reading,
  litresPerMinute: reading,
  condensateDrain: verdict,
  controlsShown: answer,
  literatureLeft: answer,
  /** It runs from the record's date. */
  warrantyYears: reading,
});

export const signedRecordV2 = signedRecordV1.extend({
  /** 0 on a call-out that the server has yet to number. `jobReference` is printed in its place. */
  jobNumber: z.int().nonnegative(),
  jobReference: text.optional(),
  details: z.discriminatedUnion('kind', [
    jobSheet,
    gasSafety,
    warningNotice,
    serviceRecord,
    commissioningRecord,
  ]),
});
