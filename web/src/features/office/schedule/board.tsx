import { Stack } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSchedule } from '../../../data/schedule.ts';
import type { Schedule } from '../../../data/schedule.ts';
import { useIsCramped } from '../../../ui/narrow.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { CoverDialog } from './cover-dialog.tsx';
import { DayLists } from './day-lists.tsx';
import type { Item } from './items.ts';
import { useKeptFocus } from './keep-focus.ts';
import { Key } from './marks.tsx';
import { MoveDialog } from './move-dialog.tsx';
import type { Period } from './period.ts';
import { Timeline } from './timeline.tsx';
import { Tray } from './tray.tsx';
import { UndoBar } from './undo-bar.tsx';
import { useCoverWanted } from './use-cover.ts';
import { HandsContext } from './use-drop.ts';
import type { Hands } from './use-drop.ts';
import { useMoves } from './use-moves.ts';

function Rows({ schedule, period }: { schedule: Schedule; period: Period }): ReactNode {
  const cramped = useIsCramped();
  if (schedule.engineers.length === 0)
    return (
      <Empty icon={IconUsers} title="There are no engineers yet">
        They appear once they have signed in, or after Update internal users in Settings.
      </Empty>
    );
  const isOneDay = schedule.span.start === schedule.span.end;
  return isOneDay && !cramped ? (
    <Timeline schedule={schedule} />
  ) : (
    <DayLists schedule={schedule} period={period} />
  );
}

export function Board({ period }: { period: Period }): ReactNode {
  const navigate = useNavigate();
  const query = useSchedule(period.span);
  const moves = useMoves();
  const [moving, setMoving] = useState<Item>();
  const [cover, setCover] = useCoverWanted();
  const keptFocus = useKeptFocus();

  const hands: Hands = {
    open: setMoving,
    book: ({ userId, day, slot }) => void navigate(screens.add('job', { engineer: userId, date: day, slot })),
    async drop(item, move) {
      await moves.make([{ item, move }]).catch(notifyFailure);
      await query.refetch();
    },
  };

  return (
    <HandsContext value={hands}>
      <div {...keptFocus}>
        <Tray onCover={(userId) => setCover({ userId })} />
        <Stack gap="sm" aria-busy={query.isPlaceholderData}>
          <Loaded query={query}>{(schedule) => <Rows schedule={schedule} period={period} />}</Loaded>
          <Key />
        </Stack>
      </div>
      {moving && (
        <MoveDialog item={moving} period={period} moves={moves} onClose={() => setMoving(undefined)} />
      )}
      {cover && <CoverDialog {...cover} moves={moves} onClose={() => setCover(undefined)} />}
      <UndoBar moves={moves} />
    </HandsContext>
  );
}
