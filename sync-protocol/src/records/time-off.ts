import * as z from 'zod';
import { field } from './described.ts';
import { choice, day, identity, rowId } from './fields.ts';

export const TIME_OFF_KINDS = ['holiday', 'sick', 'training'] as const;
export const HALF_DAYS = ['am', 'pm'] as const;

/** Read by the office and by the person who is off, never by a colleague. */
export const timeOffFields = z.object({
  userId: field(rowId, 'Engineer'),
  dateStart: field(day, 'Holiday Start Date'),
  dateEnd: field(day, 'Holiday End Date'),
  kind: choice(TIME_OFF_KINDS),
  halfDay: choice(HALF_DAYS).nullable(),
});

export const timeOffSchema = timeOffFields.extend(identity);

export type TimeOffFields = z.infer<typeof timeOffFields>;
export type TimeOff = z.infer<typeof timeOffSchema>;
