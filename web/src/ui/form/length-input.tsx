import { NativeSelect } from '@mantine/core';
import type { NativeSelectProps } from '@mantine/core';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';

const HOURS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 12];

interface LengthInputProps extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  value: number;
  onChange: (minutes: number) => void;
}

/** How long a visit takes, in minutes. A length that was set in some other way is among its choices. */
export function LengthInput({ value, onChange, ...select }: LengthInputProps): ReactNode {
  const lengths = [...new Set([...HOURS.map((hours) => hours * 60), value])].toSorted((a, b) => a - b);
  return (
    <NativeSelect
      {...select}
      data={lengths.map((minutes) => ({ value: String(minutes), label: lengthLabel(minutes) }))}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    />
  );
}
