import { Group, SimpleGrid, Text } from '@mantine/core';
import { covers, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { holidayYearOf } from '@pilotlight/sync-protocol/rules/holiday-year';
import type { ListedUser } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { useUsers } from '../../../data/settings.ts';
import { useHolidayDaysIn } from '../../../data/time-off.ts';
import { useEngineers, useShared } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { Initials } from './engineer-colour.tsx';
import type { Month } from './month.ts';

/** The list of users carries this year's days, so only another year needs asking for. */
function DaysUsed({ user, otherYear }: { user: ListedUser; otherYear: number | undefined }): ReactNode {
  const inOtherYear = useHolidayDaysIn(user.id, otherYear).data;
  const used = otherYear === undefined ? user.holidayDaysUsed : inOtherYear;
  const over = (used ?? 0) - user.holidayAllowanceDays;
  return (
    <Group component="li" gap={8} wrap="nowrap" align="baseline">
      <Initials engineer={user} />
      <div>
        <Text size="sm" fw={600} className="typed">
          {user.name}
        </Text>
        <Text size="sm" c={over > 0 ? 'var(--mantine-color-error)' : 'dimmed'}>
          Days used: {used ?? '…'} of {user.holidayAllowanceDays}
          {over > 0 && `, ${over} over`}
        </Text>
      </div>
    </Group>
  );
}

/** Each engineer's colour, and their days used in the holiday year of the month on show. */
export function HolidayKey({ month }: { month: Month }): ReactNode {
  const engineers = useEngineers();
  const users = useUsers().data?.filter(({ id }) => engineers.some((engineer) => engineer.id === id));
  const firm = useShared('settings')?.firm;
  if (!users || !firm) return null;
  const year = holidayYearOf(month.first, firm.holidayYearStartMonth);
  const otherYear = covers(year, month.today) ? undefined : Number(year.start.slice(0, 4));
  const dates = (
    <Text size="sm" c="dimmed">
      {formatSpan(year)}
    </Text>
  );
  return (
    <Section title="Holiday Day(s) Used" actions={dates}>
      {users.length === 0 && <Text c="dimmed">Engineers appear here once they have signed in.</Text>}
      <SimpleGrid component="ul" minColWidth={200} spacing="xs" m={0} p={0}>
        {users.map((user) => (
          <DaysUsed key={user.id} user={user} otherYear={otherYear} />
        ))}
      </SimpleGrid>
    </Section>
  );
}
