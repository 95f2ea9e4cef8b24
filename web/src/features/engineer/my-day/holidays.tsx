import { Box, Group, Text } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { holidayDaysUsed, holidayYearOf } from '@pilotlight/sync-protocol/rules/holiday-year';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useShared } from '../../../data/view.ts';
import { FoldButton } from '../../../ui/fold-button.tsx';
import { Section } from '../../../ui/section.tsx';

export function Holidays({ today }: { today: Day }): ReactNode {
  const own = useShared('own');
  const firm = useShared('settings')?.firm;
  const [open, setOpen] = useState(false);
  if (!own || !firm) return null;
  const year = holidayYearOf(today, firm.holidayYearStartMonth);
  const listed = own.timeOff.filter((absence) => absence.dateEnd >= year.start);
  const fold = listed.length > 0 && (
    <FoldButton open={open} onFold={setOpen} my={-10} mr={-8} px="xs">
      {open ? 'Hide' : 'Show'} dates
    </FoldButton>
  );
  return (
    <Section title="Holidays" actions={fold}>
      <div>
        <Text>
          <Text span fz={28} fw={700} lh={1}>
            {holidayDaysUsed(own.timeOff, year, own)}
          </Text>{' '}
          Holiday Day(s) Used, of {own.holidayAllowanceDays}
        </Text>
        <Text size="sm" c="dimmed">
          {formatSpan(year)}
        </Text>
      </div>
      {listed.length === 0 && (
        <Text c="dimmed">Nothing is booked. Ask the office to book your time off.</Text>
      )}
      <Box component="ul" m={0} p={0} hidden={!open}>
        {listed.map((absence) => (
          <Group
            component="li"
            key={absence.uid}
            justify="space-between"
            gap="xs"
            py="xs"
            style={{ borderTop: '1px solid var(--line)' }}
          >
            <Text>{formatSpan({ start: absence.dateStart, end: absence.dateEnd })}</Text>
            <Text size="sm" c="dimmed">
              {timeOffLabel(absence)}
            </Text>
          </Group>
        ))}
      </Box>
    </Section>
  );
}
