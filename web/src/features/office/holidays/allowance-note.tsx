import { Text } from '@mantine/core';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { holidayDaysUsed, holidayYearOf } from '@pilotlight/sync-protocol/rules/holiday-year';
import type { ReactNode } from 'react';
import { useBankHolidays } from '../../../data/bank-holidays.ts';
import { useUsers } from '../../../data/settings.ts';
import { useHolidayDaysIn } from '../../../data/time-off.ts';
import { useShared } from '../../../data/view.ts';
import { counted } from '../../../ui/wording.ts';

function InYear({ timeOff, year }: { timeOff: TimeOffFields; year: DaySpan }): ReactNode {
  const user = useUsers().data?.find(({ id }) => id === timeOff.userId);
  const used = useHolidayDaysIn(timeOff.userId, Number(year.start.slice(0, 4))).data;
  const bankHolidays = useBankHolidays(year).data?.map(({ date }) => date);
  if (!user || used === undefined || !bankHolidays) return null;
  const days = holidayDaysUsed([timeOff], year, { workingDays: user.workingDays, bankHolidays });
  const left = user.holidayAllowanceDays - used - days;
  return (
    <Text
      component="output"
      size="sm"
      c={left < 0 ? 'var(--mantine-color-error)' : 'dimmed'}
      className="typed"
    >
      This takes {counted(days, 'day')}, leaving {user.name}{' '}
      {left < 0 ? `${-left} over the` : `${left} of the`} {user.holidayAllowanceDays} allowed for{' '}
      {formatSpan(year)}.
    </Text>
  );
}

/** What a holiday leaves of the allowance, in the holiday years that it starts and ends in. */
export function AllowanceNote({ timeOff }: { timeOff: TimeOffFields }): ReactNode {
  const firm = useShared('settings')?.firm;
  if (!firm || timeOff.kind !== 'holiday' || timeOff.dateEnd < timeOff.dateStart) return null;
  const years = [timeOff.dateStart, timeOff.dateEnd].map((day) =>
    holidayYearOf(day, firm.holidayYearStartMonth),
  );
  return [...new Map(years.map((year) => [year.start, year])).values()].map((year) => (
    <InYear key={year.start} timeOff={timeOff} year={year} />
  ));
}
