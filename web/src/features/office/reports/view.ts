import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { firstOfMonth, twelveMonthsTo } from '@pilotlight/sync-protocol/rules/report-periods';
import { REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import { REPORT_NAMES } from '@pilotlight/sync-protocol/wire/reports';
import type { Grouping, ReportName } from '@pilotlight/sync-protocol/wire/reports';
import { useToday } from '../../../data/today.ts';
import { usePagedView } from '../../../ui/pages.tsx';
import type { PagedView } from '../../../ui/pages.tsx';

export const OTHER_DATES = 'dates';

interface Period {
  value: string;
  label: string;
  days: DaySpan;
}

function periodsTo(today: Day): [Period, ...Period[]] {
  const monthsAgo = (first: number, afterLast: number): DaySpan => ({
    start: firstOfMonth(today, -first),
    end: addDays(firstOfMonth(today, -afterLast), -1),
  });
  const intoYear = Number(today.slice(5, 7)) - 1;
  return [
    { value: '', label: 'Last 12 months', days: twelveMonthsTo(today) },
    { value: 'month', label: 'This month', days: { start: firstOfMonth(today), end: today } },
    { value: 'last-month', label: 'Last month', days: monthsAgo(1, 0) },
    { value: 'quarter', label: 'Last 3 full months', days: monthsAgo(3, 0) },
    { value: 'year', label: 'This year', days: { start: firstOfMonth(today, -intoYear), end: today } },
    { value: 'last-year', label: 'Last year', days: monthsAgo(intoYear + 12, intoYear) },
  ];
}

export interface ReportView extends Pick<PagedView, 'change'> {
  name: ReportName;
  by: Grouping;
  periods: Period[];
  period: Period;
}

/** What the address asks for. A grouping that this report lacks stays there, for the next that has it. */
export function useReportView(): ReportView {
  const { params, change } = usePagedView();
  const name = REPORT_NAMES.find((each) => each === params.get('report')) ?? REPORT_NAMES[0];
  const { groupings } = REPORTS[name];
  const usual = periodsTo(useToday());
  const named = usual.find(({ value }) => value === params.get('period')) ?? usual[0];
  const [start, end] = ['from', 'to'].map((each) => parseDay(params.get(each) ?? ''));
  const other = {
    value: OTHER_DATES,
    label: 'Other dates',
    days: start && end ? { start, end } : named.days,
  };
  return {
    name,
    by: groupings.find((each) => each === params.get('by')) ?? groupings[0],
    periods: [...usual, other],
    period: start && end ? other : named,
    change,
  };
}
