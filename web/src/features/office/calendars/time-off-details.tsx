import { Button, Group, Stack } from '@mantine/core';
import { formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import type { ReactNode } from 'react';
import { deleteTimeOff } from '../../../data/time-off.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { EngineerChip, Initials } from './engineer-colour.tsx';

interface EntryProps {
  entry: ListedTimeOff;
  onAsking: (asking: boolean) => void;
  onEdit: (entry: ListedTimeOff) => void;
}

export function TimeOffMark({ entry }: { entry: ListedTimeOff }): ReactNode {
  return <Initials engineer={{ id: entry.userId, name: entry.engineerName }} />;
}

export function TimeOffChip({ entry, onClick }: { entry: ListedTimeOff; onClick: () => void }): ReactNode {
  const { userId, engineerName, kind, halfDay } = entry;
  return (
    <EngineerChip
      userId={userId}
      name={engineerName}
      details={timeOffLabel(entry)}
      before={<TimeOffMark entry={entry} />}
      after={[kind !== 'holiday' && kind, halfDay].filter(Boolean).join(' ')}
      onClick={onClick}
    />
  );
}

function TimeOffFacts({ entry }: { entry: ListedTimeOff }): ReactNode {
  return (
    <Facts>
      <Fact label="Start Date">{formatDay(entry.dateStart)}</Fact>
      <Fact label="End Date">{formatDay(entry.dateEnd)}</Fact>
      <Fact label="Kind">{timeOffLabel(entry)}</Fact>
    </Facts>
  );
}

function Buttons({ entry, onAsking, onEdit, onDeleted }: EntryProps & { onDeleted?: () => void }): ReactNode {
  const subject = `${entry.engineerName}'s time off`;
  return (
    <Group gap="xs">
      <ConfirmedButton
        variant="light"
        verb="Delete"
        subject={subject}
        warning={`${subject} will be deleted: ${timeOffLabel(entry)}, ${formatSpan({ start: entry.dateStart, end: entry.dateEnd })}.`}
        act={() => deleteTimeOff(entry.id).then(onDeleted)}
        outcome="Deleted time off"
        onAsking={onAsking}
      />
      <Button variant="default" aria-label={`Edit ${subject}`} onClick={() => onEdit(entry)}>
        Edit
      </Button>
    </Group>
  );
}

export function TimeOffDialog({
  covered,
  onClose,
  ...props
}: EntryProps & { covered: boolean; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title={props.entry.engineerName}
      covered={covered}
      onClose={onClose}
      actions={<Buttons {...props} onDeleted={onClose} />}
    >
      <TimeOffFacts entry={props.entry} />
    </Dialog>
  );
}

/** One person's time off in the list of a day's. */
export function TimeOffCard(props: EntryProps): ReactNode {
  const { entry } = props;
  return (
    <Stack gap="xs">
      <Group gap={8} wrap="nowrap" fw={600} className="typed">
        <TimeOffMark entry={entry} />
        {entry.engineerName}
      </Group>
      <TimeOffFacts entry={entry} />
      <Buttons {...props} />
    </Stack>
  );
}
