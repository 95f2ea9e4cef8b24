import * as z from 'zod';
import { day, rowId, text } from '../records/fields.ts';
import { timeOffSchema } from '../records/time-off.ts';
import { workReportSchema } from '../records/work-report.ts';
import { namedVisitSchema } from './listed.ts';
import { restRecord } from './rest.ts';

export const listedTimeOffSchema = timeOffSchema.extend({ holidayID: rowId, engineerName: text });

export const bankHolidaySchema = z.object({ date: day, name: text });

/** A visit with enough of its job to name it in a warning. */
export const clashingVisitSchema = namedVisitSchema.extend({
  customerName: z.string(),
  typeOfWork: workReportSchema.shape.typeOfWork,
});

export type ListedTimeOff = z.infer<typeof listedTimeOffSchema>;
export type BankHoliday = z.infer<typeof bankHolidaySchema>;
export type ClashingVisit = z.infer<typeof clashingVisitSchema>;

export const timeOffRest = restRecord(listedTimeOffSchema);
export const bankHolidayRest = restRecord(bankHolidaySchema);
export const clashingVisitRest = restRecord(clashingVisitSchema);

/** What one user already has in a span of days. */
export const clashesReplySchema = z.object({
  timeOff: z.array(timeOffRest.reply),
  visits: z.array(clashingVisitRest.reply),
});

export type ClashesReply = z.infer<typeof clashesReplySchema>;
