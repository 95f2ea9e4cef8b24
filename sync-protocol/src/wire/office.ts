import * as z from 'zod';
import { billingFields } from '../records/billing.ts';
import { firmFields, firmSchema } from '../records/firm.ts';
import { sendingFields } from '../records/message.ts';
import { partSchema } from '../records/part.ts';
import { listedReminderSchema } from '../records/reminder.ts';
import { colleagueSchema, userSchema } from '../records/user.ts';
import { ROLES } from '../rules/access.ts';
import { restRecord } from './rest.ts';

export const settingsFields = firmFields.extend({ ...billingFields.shape, ...sendingFields.shape });

export const firmSettingsSchema = firmSchema.extend({
  ...billingFields.shape,
  ...sendingFields.shape,
  /** Each new logo has a new path. */
  logoPath: z.string().nullable(),
});

export const listedUserSchema = userSchema.extend({
  roles: z.array(z.enum(ROLES)),
  /** In the current holiday year. */
  holidayDaysUsed: z.number(),
});

export type SettingsFields = z.infer<typeof settingsFields>;
export type FirmSettings = z.infer<typeof firmSettingsSchema>;
export type ListedUser = z.infer<typeof listedUserSchema>;

export const firmSettingsRest = restRecord(firmSettingsSchema);
export const listedUserRest = restRecord(listedUserSchema);
export const colleagueRest = restRecord(colleagueSchema);
export const reminderRest = restRecord(listedReminderSchema);
export const partRest = restRecord(partSchema);
