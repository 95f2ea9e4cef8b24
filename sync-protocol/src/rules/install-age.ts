import { daysBetween } from './days.ts';
import type { Day } from './days.ts';

const DAYS_IN_YEAR = 365;

/** A year counts once it has been passed, so day 365 is still the first. */
export function installAgeYears(days: number): number {
  if (days > 2 * DAYS_IN_YEAR) return Math.floor(days / DAYS_IN_YEAR);
  return days > DAYS_IN_YEAR ? 1 : 0;
}

/** The Time Since Install column, from the days since the install date. */
export function installAgeLabel(days: number): string {
  const years = installAgeYears(days);
  if (years === 0) return 'Less Than a Year';
  return years === 1 ? '1 Year' : `${years} Years`;
}

export function timeSinceInstall(
  { boilerInstallDate }: { boilerInstallDate: Day | null },
  today: Day,
): string {
  return boilerInstallDate ? installAgeLabel(daysBetween(boilerInstallDate, today)) : '';
}
