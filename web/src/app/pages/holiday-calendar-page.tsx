import { Button } from '@mantine/core';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HolidayCalendar } from '../../features/office/calendars/holiday-calendar.tsx';
import { EditTimeOffDialog } from '../../features/office/holidays/time-off-dialog.tsx';
import { CoverDialog } from '../../features/office/schedule/cover-dialog.tsx';
import { UndoBar } from '../../features/office/schedule/undo-bar.tsx';
import { coverOver, useCoverWanted } from '../../features/office/schedule/use-cover.ts';
import { useMoves } from '../../features/office/schedule/use-moves.ts';
import { Page } from '../../ui/page.tsx';

export function HolidayCalendarPage(): ReactNode {
  const [cover, setCover] = useCoverWanted();
  const [editing, setEditing] = useState<ListedTimeOff>();
  const moves = useMoves();

  const add = (
    <Button
      component={Link}
      to={screens.add('timeOff')}
      aria-label="Add Holiday"
      leftSection={<IconPlus size={18} />}
    >
      Add
    </Button>
  );
  return (
    <Page title="Holiday Calendar" width="full" actions={add}>
      <HolidayCalendar onEdit={setEditing} covered={Boolean(editing ?? cover)} />
      {editing && (
        <EditTimeOffDialog
          entry={editing}
          onClose={(entry) => {
            setEditing(undefined);
            setCover(coverOver(entry));
          }}
        />
      )}
      {cover && <CoverDialog {...cover} moves={moves} onClose={() => setCover(undefined)} />}
      <UndoBar moves={moves} />
    </Page>
  );
}
