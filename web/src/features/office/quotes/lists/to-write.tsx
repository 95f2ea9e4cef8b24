import { Button, Group, Text } from '@mantine/core';
import type { FurtherWork } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { FURTHER_WORK_DAYS } from '@pilotlight/sync-protocol/rules/quotes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCircleCheck, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { markNotNeeded, useFurtherWork } from '../../../../data/quotes.ts';
import { ignoreSecondTap, useAction } from '../../../../ui/action.ts';
import { Row } from '../../../../ui/rows.tsx';
import { Empty, ErrorNote } from '../../../../ui/states.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { LongList } from './long-list.tsx';

function Sheet({ sheet, children }: { sheet: FurtherWork; children: ReactNode }): ReactNode {
  const { words, customerName, property, customerId, workReportId, engineer, date } = sheet;
  return (
    <Row>
      <Group justify="space-between" gap="xs">
        <div className="typed" style={{ flex: '1 1 18rem', minWidth: 0 }}>
          <Text fw={600} lineClamp={4}>
            {words}
          </Text>
          <Text size="sm" c="dimmed">
            <TextLink to={screens.customer(customerId)}>{customerName}</TextLink>
            {property && `, ${property}`} · {engineer}, {formatDay(date)}
            {workReportId && (
              <>
                {' · '}
                <TextLink to={screens.job(workReportId)}>Job {workReportId}</TextLink>
              </>
            )}
          </Text>
        </div>
        <Group gap="xs">{children}</Group>
      </Group>
    </Row>
  );
}

interface ToWriteProps {
  search: string;
  /** Lists what was marked as not needed instead. */
  notNeeded: boolean;
  onSwitch: () => void;
}

export function ToWrite({ search, notNeeded, onSwitch }: ToWriteProps): ReactNode {
  const list = useFurtherWork({ search, notNeeded });
  const [last, setLast] = useState<FurtherWork | null>(null);
  const mark = useAction(async (sheet: FurtherWork, isUnwanted: boolean) => {
    // The next row's button is about to take this one's place.
    ignoreSecondTap();
    await markNotNeeded(sheet.jobSheetId, isUnwanted);
    setLast(isUnwanted ? sheet : null);
  });
  const marking = (sheet: FurtherWork, isUnwanted: boolean, label: string): ReactNode => (
    <Button variant="default" aria-disabled={mark.busy} onClick={() => mark.run(sheet, isUnwanted)}>
      {label}
    </Button>
  );
  const nothing = notNeeded ? 'Nothing is marked as not needed' : 'No quotes to write';
  const empty = (
    <Empty icon={search ? IconSearch : IconCircleCheck} title={search ? 'Nothing matches' : nothing}>
      When an engineer notes further work on a job sheet, it waits here for {FURTHER_WORK_DAYS} days.
    </Empty>
  );
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 14rem">
          {notNeeded ? 'Further work marked as not needed' : 'Further work'}, from the job sheets of the last{' '}
          {FURTHER_WORK_DAYS} days.
        </Text>
        <Button variant="subtle" size="xs" onClick={onSwitch}>
          {notNeeded ? 'Show what is waiting' : 'Show not needed'}
        </Button>
      </Group>
      {last && (
        <Group gap="xs" component="output" className="typed">
          No quote is needed for {last.customerName}.{marking(last, false, 'Undo')}
        </Group>
      )}
      <ErrorNote>{mark.error}</ErrorNote>
      <LongList list={list} empty={empty}>
        {(sheet) => (
          <Sheet key={sheet.jobSheetId} sheet={sheet}>
            {notNeeded ? (
              marking(sheet, false, 'Put back')
            ) : (
              <>
                <Button
                  component={Link}
                  to={screens.newQuote({ jobSheet: sheet.jobSheetId })}
                  variant="light"
                >
                  Write quote
                </Button>
                {marking(sheet, true, 'Not needed')}
              </>
            )}
          </Sheet>
        )}
      </LongList>
    </>
  );
}
