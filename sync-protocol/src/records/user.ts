import * as z from 'zod';
import { ROLES } from '../rules/access.ts';
import { field } from './described.ts';
import { clockTime, flag, identity, rowId, text } from './fields.ts';

const ALLOWANCE = 'Must be whole or half days, from 0 to 366';
const allowance = z.number(ALLOWANCE).min(0, ALLOWANCE).max(366, ALLOWANCE).multipleOf(0.5, ALLOWANCE);

const WEEKDAYS = 'Must be a list of days, from 1 for Monday to 7 for Sunday';
const weekdays = z.array(z.int(WEEKDAYS).min(1, WEEKDAYS).max(7, WEEKDAYS), WEEKDAYS).max(100, WEEKDAYS);

/** What the office sets. A user's name and roles come from the sign-in provider. */
export const userFields = z.object({
  active: flag,
  holidayAllowanceDays: field(allowance, 'Holiday allowance'),
  gasSafeCardNumber: field(text, 'Gas Safe ID card number'),
  workingDays: field(weekdays, 'Working days', { blank: [1, 2, 3, 4, 5] }),
  workStart: field(clockTime, 'Starts at', { blank: '08:00' }),
  workEnd: field(clockTime, 'Finishes at', { blank: '17:00' }),
});

export const userSchema = userFields.extend({ ...identity, name: text, engineer: flag, admin: flag });

/** All that colleagues know of each other. */
export const colleagueSchema = userSchema.pick({ id: true, name: true, engineer: true, active: true });

/** The signed-in user. `issuer` and `subject` name them for good, whereas a restore can change `id`. */
export const profileSchema = z.object({
  id: rowId,
  issuer: z.string(),
  subject: z.string(),
  name: z.string(),
  roles: z.array(z.enum(ROLES)),
});

export type UserFields = z.infer<typeof userFields>;
export type User = z.infer<typeof userSchema>;
export type Colleague = z.infer<typeof colleagueSchema>;
export type Profile = z.infer<typeof profileSchema>;
