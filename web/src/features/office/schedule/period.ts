import { isBookable } from '@pilotlight/sync-protocol/rules/booking-dates';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useNavigate, useSearchParams } from 'react-router';
import { useToday } from '../../../data/today.ts';

export type View = 'day' | 'week';

export interface Period {
  view: View;
  day: Day;
  today: Day;
  span: DaySpan;
  show: (at: { day?: Day; view?: View }) => void;
}

/** What the schedule shows, which its address holds. With no date it is today, and so rolls over at midnight. */
export function usePeriod(): Period {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const today = useToday();
  const asked = parseDay(params.get('date') ?? '');
  const day = asked && isBookable(asked, today) ? asked : today;
  const view = params.get('view') === 'week' ? 'week' : 'day';
  const monday = addDays(day, 1 - weekdayOf(day));
  return {
    view,
    day,
    today,
    span: view === 'week' ? { start: monday, end: addDays(monday, 6) } : { start: day, end: day },
    show(at) {
      const next = { day, view, ...at };
      const to = screens.schedule({
        date: next.day === today ? null : next.day,
        view: next.view === 'week' ? 'week' : null,
      });
      void navigate(to, { replace: true, preventScrollReset: true });
    },
  };
}
