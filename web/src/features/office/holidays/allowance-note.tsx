import { Text } from '@mantine/core';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { holidayDaysUsed, holidayYearOf } from '@pilotlight/sync-protocol/rules/holiday-year';
import type { ReactNode } from 'react';
import { useBankHolidays } from '../../../data/bank-holidays.ts';
import { useUsers } from '../../../data/settings.ts';
import { useTimeOffOf } from '../../../data/time-off.ts';
import { useShared } from '../../../data/view.ts';
import { counted } from '../../../ui/wording.ts';

/** It has an id if it is being changed. */
type Entry = TimeOffFields & { id?: number };

function InYear({ timeOff, year }: { timeOff: Entry; year: DaySpan }): ReactNode {
  const user = useUsers().data?.find(({ id }) => id === timeOff.userId);
  const others = useTimeOffOf(timeOff.userId).data?.filter(({ id }) => id !== timeOff.id);
  const bankHolidays = useBankHolidays(year).data?.map(({ date }) => date);
  if (!user || !others || !bankHolidays) return null;
  const pattern = { workingDays: user.workingDays, bankHolidays };
  const used = holidayDaysUsed([...others, timeOff], year, pattern);
  const days = used - holidayDaysUsed(others, year, pattern);
  if (timeOff.kind !== 'holiday' && days === 0) return null;
  const left = user.holidayAllowanceDays - used;
  return (
    <Text
      component="output"
      size="sm"
      c={left < 0 ? 'var(--mantine-color-error)' : 'dimmed'}
      className="typed"
    >
      This {days < 0 ? `gives back ${counted(-days, 'day')} of holiday` : `takes ${counted(days, 'day')}`},
      leaving {user.name} {left < 0 ? `${-left} over the` : `${left} of the`} {user.holidayAllowanceDays}{' '}
      allowed for {formatSpan(year)}.
    </Text>
  );
}

/** What time off leaves of the allowance, in the holiday years that it starts and ends in. */
export function AllowanceNote({ timeOff }: { timeOff: Entry }): ReactNode {
  const firm = useShared('settings')?.firm;
  if (!firm || timeOff.dateEnd < timeOff.dateStart) return null;
  const years = [timeOff.dateStart, timeOff.dateEnd].map((day) =>
    holidayYearOf(day, firm.holidayYearStartMonth),
  );
  return [...new Map(years.map((year) => [year.start, year])).values()].map((year) => (
    <InYear key={year.start} timeOff={timeOff} year={year} />
  ));
}
