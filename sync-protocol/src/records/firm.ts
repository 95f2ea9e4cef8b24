import * as z from 'zod';
import { field } from './described.ts';
import { choice, flag, identity, lengthMinutes, text, wholeNumber } from './fields.ts';

export const HOLIDAY_REGIONS = ['england-and-wales', 'scotland', 'northern-ireland'] as const;

/** The one row of settings that the office edits. */
export const firmFields = z.object({
  name: text,
  address: text,
  email: text,
  phone: text,
  gasSafeNumber: field(text, 'Gas Safe number'),
  holidayRegion: choice(HOLIDAY_REGIONS),
  holidayYearStartMonth: field(wholeNumber(1, 12), 'Holiday year starts'),
  repairMinutes: field(lengthMinutes, 'Repair', { blank: 90 }),
  serviceMinutes: field(lengthMinutes, 'Service', { blank: 60 }),
  installMinutes: field(lengthMinutes, 'Install', { blank: 480 }),
  otherMinutes: field(lengthMinutes, 'Other', { blank: 60 }),
  callOutsAllowed: field(flag, 'Engineers can log call-outs', { blank: true }),
});

export const firmSchema = firmFields.extend(identity);

export type FirmFields = z.infer<typeof firmFields>;
export type Firm = z.infer<typeof firmSchema>;
