import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTimeOffByDay } from '../../../data/calendars.ts';
import { usePanel } from '../../../ui/navigation.ts';
import type { Panel } from '../../../ui/navigation.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { DaySheet } from './day-sheet.tsx';
import { HolidayKey } from './holiday-key.tsx';
import { MonthBar } from './month-bar.tsx';
import { MonthGrid } from './month-grid.tsx';
import type { DayContent } from './month-grid.tsx';
import { useMonth } from './month.ts';
import { TimeOffCard, TimeOffChip, TimeOffDialog, TimeOffMark } from './time-off-details.tsx';

interface Props {
  onEdit: (entry: ListedTimeOff) => void;
  /** Set while the page has a dialog of its own open, which the calendar's then give way to. */
  covered: boolean;
}

export function HolidayCalendar({ onEdit, covered }: Props): ReactNode {
  const month = useMonth();
  const { data: byDay, error, refetch, isLoading, isPlaceholderData } = useTimeOffByDay(month.grid);
  const dayPanel = usePanel('day');
  const entryPanel = usePanel('holiday');
  const [asking, setAsking] = useState(false);
  const openEntry = [...(byDay?.values() ?? [])].flat().find(({ id }) => String(id) === entryPanel.value);

  const editFrom =
    (panel: Panel): Props['onEdit'] =>
    (entry) => {
      panel.close();
      onEdit(entry);
    };

  const content: DayContent<ListedTimeOff> = {
    entriesOn: (day) => byDay?.get(day) ?? [],
    chip: (entry) => <TimeOffChip entry={entry} onClick={() => entryPanel.open(String(entry.id))} />,
    mark: (entry) => <TimeOffMark entry={entry} />,
    summary: (entries) =>
      `${counted(new Set(entries.map(({ userId }) => userId)).size, 'person', 'people')} off`,
    booking: (day) => ({ label: 'Book time off', to: screens.add('timeOff', { date: day }) }),
    openDay: dayPanel.open,
  };

  return (
    <>
      <MonthBar month={month} loading={isLoading || isPlaceholderData} />
      <LoadFailure error={error} stale={byDay !== undefined} onRetry={refetch} />
      <MonthGrid month={month} content={content} />
      <HolidayKey month={month} />
      {!covered && dayPanel.value && byDay?.has(dayPanel.value) && (
        <DaySheet
          day={dayPanel.value}
          month={month}
          content={content}
          empty="Nobody is off on this date"
          covered={asking}
          onClose={dayPanel.close}
        >
          {(entry) => <TimeOffCard entry={entry} onAsking={setAsking} onEdit={editFrom(dayPanel)} />}
        </DaySheet>
      )}
      {!covered && openEntry && (
        <TimeOffDialog
          entry={openEntry}
          covered={asking}
          onAsking={setAsking}
          onEdit={editFrom(entryPanel)}
          onClose={entryPanel.close}
        />
      )}
    </>
  );
}
