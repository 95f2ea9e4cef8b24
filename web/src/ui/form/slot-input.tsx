import { Group, NativeSelect } from '@mantine/core';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import { ParsedInput } from './parsed-input.tsx';
import { readTypedTime } from './typed-values.ts';

const PARTS_OF_DAY = ['', 'morning', 'afternoon'];
const USUAL_TIME = '09:00';
const CHOICES = [
  ...PARTS_OF_DAY.map((value) => ({ value, label: slotLabel(value) })),
  { value: USUAL_TIME, label: 'Set a time' },
];

interface SlotInputProps {
  label: string | undefined;
  error?: string;
  value: string;
  onChange: (slot: string) => void;
}

/** When an engineer is to arrive: any time, morning, afternoon or a time. */
export function SlotInput({ value, onChange, ...select }: SlotInputProps): ReactNode {
  const timed = !PARTS_OF_DAY.includes(value);
  return (
    <Group gap={12} align="start" wrap="nowrap" grow>
      <NativeSelect
        {...select}
        data={CHOICES}
        value={timed ? USUAL_TIME : value}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {timed && (
        <ParsedInput
          label="Time"
          inputMode="decimal"
          value={value}
          onChange={onChange}
          read={readTypedTime}
          show={String}
          isWhole={(text) => text.length === 5}
          advice="Enter a time such as 14:30 or 2.30pm"
        />
      )}
    </Group>
  );
}
