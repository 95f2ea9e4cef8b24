import * as z from 'zod';
import { field } from '../records/described.ts';
import { choice, day, rowId, uid } from '../records/fields.ts';
import { bookingFields } from '../records/work-report.ts';
import { DUE_KINDS } from '../rules/due.ts';
import { restRecord } from './rest.ts';

/** A batch holds the write lock, and so keeps every phone's work waiting. */
export const MOST_HOMES_BOOKED = 500;
export const DAY_HAS_GONE = 'Cannot be in the past';
export const TOO_MANY_HOMES = `At most ${MOST_HOMES_BOOKED} homes can be booked at once`;

/** A row of the due list will do. A service with no appliance is for each one of its type. */
export const workRest = restRecord(
  z.object({ customerId: rowId, kind: choice(DUE_KINDS), applianceId: rowId.nullable() }),
);

export interface Work {
  customerId: number;
  kind: (typeof DUE_KINDS)[number];
  applianceId?: number | null;
}

export const batchFields = z.object({
  orderNumber: bookingFields.shape.orderNumber,
  day: field(day.nullable(), 'Day'),
  userId: bookingFields.shape.userId,
});

/** With no day, each job goes into the schedule's tray under the day that it is due. */
export type Batch = Partial<z.infer<typeof batchFields>> & { work: Work[] };

export const batchRest = restRecord(
  batchFields.extend({
    work: z.array(workRest.bodyNeeding('customerId', 'kind'), 'Must be a list').min(1, 'Tick a home'),
  }),
);

const plannedJobSchema = z.object({
  customerId: rowId,
  address: z.string(),
  day,
  covers: z.array(choice(DUE_KINDS)),
  /** Empty when the job is for all that it covers. */
  applianceIds: z.array(rowId),
  gasCheckDue: day.nullable(),
  cautions: z.array(z.enum(['early', 'late', 'former'])),
});

const alreadyBookedSchema = plannedJobSchema
  .pick({ customerId: true, address: true, day: true, covers: true })
  .extend({ workReportId: rowId });

export const plannedJobRest = restRecord(plannedJobSchema);
export const alreadyBookedRest = restRecord(alreadyBookedSchema);

const gone = z.int().describe('How many homes were left out because they, or their appliances, have gone');

export const planReplySchema = z.object({
  jobs: z.array(plannedJobRest.reply),
  alreadyBooked: z.array(alreadyBookedRest.reply),
  gone,
});

const bookedJobSchema = z.object({
  id: rowId,
  uid,
  seen: z.int().describe("Stands for the job's history so far"),
});

export const bookedJobsSchema = z.object(
  { jobs: z.array(bookedJobSchema, 'Must be a list').max(MOST_HOMES_BOOKED, TOO_MANY_HOMES) },
  'Send a JSON object',
);

/** It names nobody, because it is kept for good as a receipt. */
export const bookedSchema = bookedJobsSchema.extend({
  alreadyBooked: z.int().describe('How many homes got no job because all their work was booked'),
  gone,
});

export const undoneSchema = z.object({
  deleted: z.int(),
  kept: z.array(rowId).describe('Jobs that have been changed or worked on since'),
});

export type PlannedJob = z.infer<typeof plannedJobSchema>;
export type AlreadyBooked = z.infer<typeof alreadyBookedSchema>;
export type PlanReply = z.infer<typeof planReplySchema>;
export type Booked = z.infer<typeof bookedSchema>;
export type Undone = z.infer<typeof undoneSchema>;

export interface Plan {
  jobs: PlannedJob[];
  alreadyBooked: AlreadyBooked[];
  gone: number;
}
