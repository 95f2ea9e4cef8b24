import * as z from 'zod';
import { field } from '../records/described.ts';
import { choice, day, rowId, text } from '../records/fields.ts';
import { timeOffSchema } from '../records/time-off.ts';
import { userSchema } from '../records/user.ts';
import { visitSchema } from '../records/visit.ts';
import { workReportSchema } from '../records/work-report.ts';
import { WARNINGS } from '../rules/diary.ts';
import { bankHolidayRest } from './holidays.ts';
import { restRecord } from './rest.ts';

export const MOST_SCHEDULE_DAYS = 42;
export const MOST_MOVES = 200;

const seen = text.describe("Stands for the job's dates and visits as they are. A move sends it back");

export const placingSchema = visitSchema.pick({
  userId: true,
  dateStart: true,
  dateEnd: true,
  slot: true,
  durationMinutes: true,
});

/** What a card shows of a job, with what an engineer has asked of its return. */
const cardSchema = workReportSchema
  .pick({ customerId: true, typeOfWork: true, urgent: true, workCarriedOut: true, orderNumber: true })
  .extend({ workReportId: rowId, customerName: text, lastName: text, postcode: text, phone: text, seen })
  .extend(visitSchema.pick({ returnReason: true, returnPart: true, returnMinutes: true }).shape);

const scheduledVisitSchema = cardSchema
  .extend(placingSchema.shape)
  .extend(
    visitSchema.pick({ id: true, version: true, status: true, deliveredAt: true, openedAt: true }).shape,
  )
  .extend({ name: text, warnings: z.array(choice(WARNINGS)) });

/** A job that needs a visit, with the days and the length that it needs one for. */
const waitingJobSchema = cardSchema.extend({
  ...placingSchema.omit({ userId: true }).shape,
  status: workReportSchema.shape.status,
});

const engineerSchema = userSchema.pick({
  id: true,
  name: true,
  active: true,
  workingDays: true,
  workStart: true,
  workEnd: true,
});

const gapSchema = placingSchema.extend({ near: text });

/** Moves the visit `id`, or with none books a new one. */
export const moveSchema = placingSchema.extend({
  id: rowId.nullable(),
  workReportId: rowId,
  userId: field(z.int('Choose one').positive('Choose one'), 'Engineer'),
  dateStart: field(day, 'Day'),
  dateEnd: field(day, 'Last day'),
  /** The first of the visit's days to move. Its engineer keeps those before. */
  splitAt: field(day.nullable(), 'Days to move'),
  seen,
});

/** How to put a job and its visits back as they were. */
export const undoSchema = z.object({
  workReportId: rowId,
  seen,
  job: workReportSchema.pick({ dateWorkCarriedOut: true, dateWorkEnd: true, boilerInstallDate: true }),
  visits: z.array(
    visitSchema.omit({ uid: true, version: true, workReportId: true, deliveredAt: true, openedAt: true }),
  ),
});

export type JobCard = z.infer<typeof cardSchema>;
export type ScheduledVisit = z.infer<typeof scheduledVisitSchema>;
export type WaitingJob = z.infer<typeof waitingJobSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Undo = z.infer<typeof undoSchema>;

export const scheduledVisitRest = restRecord(scheduledVisitSchema);
export const waitingJobRest = restRecord(waitingJobSchema);
export const engineerRest = restRecord(engineerSchema);
export const absenceRest = restRecord(timeOffSchema.omit({ id: true, uid: true, version: true }));
export const gapRest = restRecord(gapSchema);
export const moveRest = restRecord(moveSchema);

export const scheduleReplySchema = z.object({
  visits: z.array(scheduledVisitRest.reply),
  unassigned: z.array(waitingJobRest.reply),
  engineers: z.array(engineerRest.reply),
  timeOff: z.array(absenceRest.reply),
  bankHolidays: z.array(bankHolidayRest.reply),
});

/** Each is `[rows, total]`. */
export const trayReplySchema = z.object({
  unassigned: z.tuple([z.array(waitingJobRest.reply), z.int()]),
  toRebook: z.tuple([z.array(waitingJobRest.reply), z.int()]),
  stranded: z.tuple([z.array(scheduledVisitRest.reply), z.int()]),
});

export const coverReplySchema = z.array(
  z.object({
    visit: scheduledVisitRest.reply,
    splitAt: z.string().nullable(),
    proposed: gapRest.reply.nullable(),
  }),
);

export const undoListSchema = z.object({ undo: z.array(undoSchema).max(MOST_MOVES) });

export const movesReplySchema = undoListSchema.extend({ visits: z.array(scheduledVisitRest.reply) });

export type ScheduleReply = z.infer<typeof scheduleReplySchema>;
export type TrayReply = z.infer<typeof trayReplySchema>;
export type CoverReply = z.infer<typeof coverReplySchema>;
export type MovesReply = z.infer<typeof movesReplySchema>;
