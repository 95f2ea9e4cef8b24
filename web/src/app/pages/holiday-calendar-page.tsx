import { Button } from '@mantine/core';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { HolidayCalendar } from '../../features/office/calendars/holiday-calendar.tsx';
import { EditTimeOffDialog } from '../../features/office/holidays/time-off-dialog.tsx';
import { CoverDialog } from '../../features/office/schedule/cover-dialog.tsx';
import { UndoBar } from '../../features/office/schedule/undo-bar.tsx';
import { useMoves } from '../../features/office/schedule/use-moves.ts';
import { Page } from '../../ui/page.tsx';

export function HolidayCalendarPage(): ReactNode {
  const navigate = useNavigate();
  const arrivedWith = (useLocation().state as { saved?: ListedTimeOff } | null)?.saved;
  // Time off that has just been saved, whose visits may need someone else. Back or a reload must not offer them again.
  const [saved, setSaved] = useState(arrivedWith);
  useEffect(
    () => void (arrivedWith && navigate(location.pathname, { replace: true })),
    [arrivedWith, navigate],
  );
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
      <HolidayCalendar onEdit={setEditing} covered={Boolean(editing ?? saved)} />
      {editing && (
        <EditTimeOffDialog
          entry={editing}
          onClose={(entry) => {
            setEditing(undefined);
            setSaved(entry);
          }}
        />
      )}
      {saved && (
        <CoverDialog
          userId={saved.userId}
          during={{ start: saved.dateStart, end: saved.dateEnd }}
          moves={moves}
          onClose={() => setSaved(undefined)}
        />
      )}
      <UndoBar moves={moves} />
    </Page>
  );
}
