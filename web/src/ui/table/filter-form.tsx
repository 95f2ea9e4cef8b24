import { Button, Group, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useFocusRestored } from '../focus.ts';
import { DayInput } from '../form/day-input.tsx';
import { NumberInput, PoundsInput } from '../form/number-inputs.tsx';
import { submitIfReadable } from '../form/parsed-input.tsx';
import type { ColumnFilter } from './columns.tsx';
import { isBackwards, rangeEnds, rangeOf } from './filter-values.ts';

interface FieldProps {
  title: string;
  filter: ColumnFilter;
  value: string;
  onChange: (value: string) => void;
}

interface DraftProps extends FieldProps {
  /** Set once a range that runs backwards has been refused. */
  backwards: boolean;
}

function RangeEnd({
  filter: { kind },
  title,
  value,
  onChange,
  error,
}: FieldProps & { error?: string | false }): ReactNode {
  const box = { label: title, error, onChange: (end: string | number | null) => onChange(String(end ?? '')) };
  if (kind === 'day') return <DayInput {...box} value={parseDay(value)} />;
  const Input = kind === 'pounds' ? PoundsInput : NumberInput;
  return <Input {...box} value={parseNumber(value)} />;
}

function RangeFields({ filter, value, onChange, backwards }: DraftProps): ReactNode {
  const [from, to] = rangeEnds(value);
  const isDays = filter.kind === 'day';
  return (
    <SimpleGrid cols={isDays ? 1 : 2} spacing="xs">
      <RangeEnd
        filter={filter}
        title={isDays ? 'From' : 'Min'}
        value={from}
        onChange={(end) => onChange(rangeOf(end, to))}
      />
      <RangeEnd
        filter={filter}
        title={isDays ? 'To' : 'Max'}
        value={to}
        onChange={(end) => onChange(rangeOf(from, end))}
        error={backwards && (isDays ? 'Is before From' : 'Is below Min')}
      />
    </SimpleGrid>
  );
}

function Fields(props: DraftProps): ReactNode {
  const { title, filter, value, onChange } = props;
  if (filter.kind === 'text')
    return (
      <TextInput
        label={title}
        description={filter.hint}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    );
  if (filter.kind === 'id') return <RangeEnd {...props} />;
  if (filter.kind !== 'choice') return <RangeFields {...props} />;
  return (
    <Radio.Group label={title} value={value} onChange={onChange}>
      <Stack gap="xs" mt={6}>
        <Radio value="" label="All" />
        {filter.options.map(([option, label]) => (
          <Radio key={option} value={option} label={label} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** One column's filter. `onChange` is called when it is applied or cleared. */
export function FilterForm({ value, onChange, ...column }: FieldProps): ReactNode {
  const [draft, setDraft] = useState(value);
  const [refused, setRefused] = useState<string>();
  useFocusRestored();
  const apply = (): void => (isBackwards(draft, column.filter) ? setRefused(draft) : onChange(draft.trim()));
  return (
    <form noValidate onSubmit={(event) => submitIfReadable(event, apply)}>
      <Stack gap="sm" w={240}>
        <Fields {...column} value={draft} onChange={setDraft} backwards={draft === refused} />
        <Group grow gap="xs">
          <Button variant="default" onClick={() => onChange('')}>
            Clear
          </Button>
          <Button type="submit">Apply</Button>
        </Group>
      </Stack>
    </form>
  );
}
