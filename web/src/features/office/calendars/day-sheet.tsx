import { Button, Paper, Stack } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { IconCalendar, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useBankHolidays } from '../../../data/bank-holidays.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { Empty } from '../../../ui/states.tsx';
import type { DayContent } from './month-grid.tsx';
import { LONG_DAY } from './month.ts';
import type { Month } from './month.ts';

interface DaySheetProps<Entry> {
  day: Day;
  month: Month;
  content: DayContent<Entry>;
  empty: string;
  covered?: boolean;
  onClose: () => void;
  children: (entry: Entry) => ReactNode;
}

/** Everything on one day, however much there is. */
export function DaySheet<Entry extends { id: number }>(props: DaySheetProps<Entry>): ReactNode {
  const { day, month, content, empty, covered, onClose, children } = props;
  const bankHoliday = useBankHolidays(month.grid).data?.find(({ date }) => date === day);
  const entries = content.entriesOn(day);
  const { label, to } = content.booking(day);
  return (
    <Sheet
      title={formatDay(day, LONG_DAY)}
      subtitle={[content.summary(entries), bankHoliday?.name].filter(Boolean).join(' · ')}
      covered={covered}
      onClose={onClose}
      footer={
        <Button component={Link} to={to} leftSection={<IconPlus size={18} />}>
          {label}
        </Button>
      }
    >
      {entries.length === 0 ? (
        <Empty icon={IconCalendar} title={empty} />
      ) : (
        <Stack component="ul" gap="xs" m={0} p={0}>
          {entries.map((entry) => (
            <Paper component="li" key={entry.id} withBorder p="sm">
              {children(entry)}
            </Paper>
          ))}
        </Stack>
      )}
    </Sheet>
  );
}
