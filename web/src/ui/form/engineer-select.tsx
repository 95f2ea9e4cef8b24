import { NativeSelect } from '@mantine/core';
import type { NativeSelectProps } from '@mantine/core';
import type { Colleague } from '@pilotlight/sync-protocol/records/user';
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
