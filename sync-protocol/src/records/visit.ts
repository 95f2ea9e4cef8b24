import * as z from 'zod';
import { field } from './described.ts';
import { choice, day, flag, identity, lengthMinutes, moment, rowId, text } from './fields.ts';

export const VISIT_STATUSES = [
  'booked',
  'on-the-way',
  'on-site',
  'done',
  'no-access',
  'needs-return',
  'cancelled',
] as const;
export type VisitStatus = (typeof VISIT_STATUSES)[number];

/** A visit is one engineer on one job. With no dates of its own it follows the job's. */
export const visitFields = z.object({
  workReportId: rowId,
  userId: field(rowId, 'Engineer'),
  dateStart: field(day.nullable(), 'Visit Start Date'),
  dateEnd: field(day.nullable(), 'Visit End Date'),
  slot: field(
    text.regex(/^(?:|morning|afternoon|(?:[01]\d|2[0-3]):[0-5]\d)$/, {
      error: 'Must be morning, afternoon or a time such as 09:30',
    }),
    'Arrival',
  ),
  status: choice(VISIT_STATUSES),
  durationMinutes: field(lengthMinutes, 'Length', { blank: 60 }),
});

export const visitSchema = visitFields.extend({
  ...identity,
  dateStart: field(day, 'Visit Start Date'),
  dateEnd: field(day, 'Visit End Date'),
  ownDates: flag,
  /** Booked while the job was waiting for another visit. Only apps of 0.1.0, which have no `round`, read it. */
  isReturn: flag,
  /** When the engineer's phone said that it held the visit, and that it had been opened. */
  deliveredAt: moment.nullable(),
  openedAt: moment.nullable(),
  /** A job's first visits are round 0. A return opens the next round, and a mate added later joins it. */
  round: z.int().nonnegative(),
  /** The office has chosen to book no return for this setback. */
  dismissed: field(flag, 'Dismissed from To book again'),
  /** What the engineer said of the return. They are empty unless the visit needs one. */
  returnReason: field(text, 'Reason for the return'),
  returnPart: field(text, 'Part for the return'),
  returnMinutes: field(lengthMinutes.nullable(), 'Time for the return'),
});

export type VisitFields = z.infer<typeof visitFields>;
export type Visit = z.infer<typeof visitSchema>;
