import type { User } from '../records/user.ts';
import { shiftDay } from './calendar.ts';
import { formatDay } from './days.ts';

export const REGION_NAMES: Record<string, string> = {
  'england-and-wales': 'England and Wales',
  scotland: 'Scotland',
  'northern-ireland': 'Northern Ireland',
};

const ROLE_LABELS: Record<string, string> = { admin: 'Admin', engineer: 'Engineer' };

export function rolesLabel(roles: string[]): string {
  return roles.map((role) => ROLE_LABELS[role] ?? role).join(', ');
}

/** Such as "1 April". */
export function yearStartLabel(month: number): string {
  return formatDay(shiftDay('2000-01-01', { months: month - 1 }), 'd MMMM');
}

/** A working day is a number, from 1 for Monday. */
export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((label, index) => ({
  day: index + 1,
  label,
}));

/** Such as "Mon to Wed, Fri". */
export function workingDaysLabel(workingDays: number[]): string {
  const runs: string[][] = [];
  for (const { day, label } of WEEKDAYS) {
    if (!workingDays.includes(day)) continue;
    if (workingDays.includes(day - 1)) runs.at(-1)?.push(label);
    else runs.push([label]);
  }
  const worded = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return worded.join(', ') || 'No days';
}

/** Such as "Mon to Fri, 08:00 to 17:00". */
export function patternLabel({
  workingDays,
  workStart,
  workEnd,
}: Pick<User, 'workingDays' | 'workStart' | 'workEnd'>): string {
  const days = workingDaysLabel(workingDays);
  return workingDays.length > 0 ? `${days}, ${workStart} to ${workEnd}` : days;
}
