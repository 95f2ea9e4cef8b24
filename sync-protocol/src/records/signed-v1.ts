import * as z from 'zod';
import { day, flag, rowId, text, uid } from './fields.ts';

// What a signed document says, as version 1 of issue-document carries it. Phones hold these unsent, so nothing here
// may change: a new field or kind goes in a new file, for the next version.
// Empty means unanswered, so a form in progress has the same shape.

export const verdict = z.enum(['', 'pass', 'fail', 'not-applicable']);
export const answer = z.enum(['', 'yes', 'no']);
/** As it was typed, so that 9.0 is not printed as 9. */
const reading = text;

/** In words, so that it reads the same whatever later becomes of the appliance. */
export const describedAppliance = z.object({
  type: text,
  make: text,
  model: text,
  serialNumber: text,
  location: text,
  flueType: text,
});

export const combustion = z.object({ coPpm: reading, co2Percent: reading });

export const applianceCheck = describedAppliance.extend({
  uid,
  landlordOwned: answer,
  inspected: answer,
  pressureMbar: reading,
  heatInputKw: reading,
  safetyDevices: verdict,
  ventilation: verdict,
  flueCondition: verdict,
  flueFlow: verdict,
  spillage: verdict,
  maximumRate: combustion,
  minimumRate: combustion,
  serviced: answer,
  safeToUse: answer,
  defects: text,
  remedialAction: text,
});

export const gasSafety = z.object({
  kind: z.literal('gas-safety'),
  address: text,
  landlordName: text,
  landlordAddress: text,
  /** The deadline that this check was made against. A replacement keeps the one of the record that it voids. */
  deadline: day.nullable(),
  appliances: z.array(applianceCheck),
  emergencyControl: verdict,
  pipework: verdict,
  tightness: verdict,
  tightnessStartMbar: reading,
  tightnessEndMbar: reading,
  bonding: verdict,
  alarmsFitted: answer,
  alarmsWorking: answer,
  defects: text,
  remedialAction: text,
  remarks: text,
  /** The engineer's word that the check covered regulation 26(9). */
  confirmed: flag,
});

/** It holds no prices, because engineers read it. */
export const jobSheet = z.object({
  kind: z.literal('job-sheet'),
  address: text,
  typeOfWork: text,
  workDone: text,
  furtherWork: text,
  parts: z.array(z.object({ part: text, partNumber: text, quantity: z.number() })),
  photos: z.array(z.object({ uid, description: text })),
});

export const warningNotice = z.object({
  kind: z.literal('warning-notice'),
  address: text,
  landlordName: text,
  landlordAddress: text,
  /** It has no uid when the danger is in pipework, or in something that is not on the customer's list. */
  appliance: describedAppliance.extend({ uid: uid.nullable() }),
  defect: text,
  category: z.enum(['', 'immediately-dangerous', 'at-risk']),
  permission: z.enum(['', 'given', 'refused']),
  actionTaken: text,
  labelAttached: answer,
  emergencyReference: text,
});

/** Drawn, or else typed by someone who cannot draw. With neither, it is unsigned. */
export const signature = z.object({ strokes: z.array(z.array(z.tuple([z.int(), z.int()]))), typed: text });

export const signing = z.object({
  engineerSignature: signature,
  /** Whoever signs at the property, who may be a tenant or an agent. */
  signerName: text,
  customerSignature: signature,
  whyUnsigned: text,
});

/** Everything that a document says, frozen as it was when it was signed. */
export const signedRecordV1 = signing.extend({
  date: day,
  jobNumber: rowId,
  firm: z.object({ name: text, address: text, phone: text, email: text, gasSafeNumber: text }),
  engineer: z.object({ name: text, gasSafeCardNumber: text }),
  customerName: text,
  replaces: z.object({ uid, reason: text }).nullable(),
  details: z.discriminatedUnion('kind', [jobSheet, gasSafety, warningNotice]),
});
