import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { usePreference } from '../../../data/remembered.ts';
import { useToday } from '../../../data/today.ts';

const GRID_DAYS = 42;

export interface Month {
  today: Day;
  first: Day;
  /** Six weeks, from the Sunday on or before the first. */
  grid: DaySpan;
  step: (months: number) => void;
  reset: () => void;
}

/** The month on show. Both calendars share it, so that going from one to the other compares like with like. */
export function useMonth(): Month {
  const today = useToday();
  const [offset, setOffset] = usePreference('calendar-month-offset', 0);
  const first = shiftDay(`${today.slice(0, 8)}01`, { months: offset });
  const start = addDays(first, -(weekdayOf(first) % 7));
  return {
    today,
    first,
    grid: { start, end: addDays(start, GRID_DAYS - 1) },
    step: (months) => setOffset((before) => before + months),
    reset: () => setOffset(0),
  };
}

export const LONG_DAY = 'cccc d MMMM yyyy';
