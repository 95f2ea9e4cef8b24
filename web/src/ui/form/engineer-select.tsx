import { Alert, NativeSelect } from '@mantine/core';
import type { NativeSelectProps } from '@mantine/core';
import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { IconBeach } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface EngineerSelectProps extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  engineers: Colleague[];
  /** The label of the blank option. */
  nobody: string;
  value: number | null;
  onChange: (userId: number | null) => void;
}

export function EngineerSelect({
  engineers,
  nobody,
  value,
  onChange,
  ...select
}: EngineerSelectProps): ReactNode {
  const named = engineers.map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <NativeSelect
      {...select}
      data={[{ value: '', label: nobody }, ...named]}
      value={value ?? ''}
      onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
    />
  );
}

/** Shows nothing when there is no time off. It never stops a booking. */
export function TimeOffWarning({ timeOff }: { timeOff: ListedTimeOff[] }): ReactNode {
  const [first] = timeOff;
  if (!first) return null;
  const spans = timeOff.map(
    (entry) => `${timeOffLabel(entry)}, ${formatSpan({ start: entry.dateStart, end: entry.dateEnd })}`,
  );
  return (
    <Alert color="orange" icon={<IconBeach />} p="xs" className="typed">
      {first.engineerName} is off: {spans.join('; ')}
    </Alert>
  );
}
