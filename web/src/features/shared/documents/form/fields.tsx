import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { parseReading } from '@pilotlight/sync-protocol/rules/combustion';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import type { KeyboardEvent, ReactNode } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Binder<Values> = <Name extends keyof Values>(name: Name) => Omit<FieldProps<Values[Name]>, 'label'>;

/** Gives a field its value and its handler: `<Words label="Defect" {...field('defect')} />`. */
export function fieldsOf<Values>(values: Values, change: (change: Partial<Values>) => void): Binder<Values> {
  return (name) => ({
    value: values[name],
    onChange(value) {
      const one: Partial<Values> = {};
      one[name] = value;
      change(one);
    },
  });
}

/** With `rows`, it takes several lines and grows. */
export function Words({
  onChange,
  rows,
  ...field
}: FieldProps<string> & { rows?: number; description?: string }): ReactNode {
  const shared = { ...field, size: 'md', maxLength: LIMITS.textLength, autoComplete: 'off' };
  if (!rows) return <TextInput {...shared} onChange={(event) => onChange(event.currentTarget.value)} />;
  return (
    <Textarea {...shared} autosize minRows={rows} onChange={(event) => onChange(event.currentTarget.value)} />
  );
}

/** The keyboard's Next skips whatever lies between one reading and another, and closes it after the last. */
function goToNextReading({ key, currentTarget: box }: KeyboardEvent<HTMLInputElement>): void {
  if (key !== 'Enter') return;
  const all = [
    ...(box.closest('[data-readings]')?.querySelectorAll<HTMLInputElement>('[inputmode=decimal]') ?? []),
  ];
  const next = all[all.indexOf(box) + 1];
  if (!next) return box.blur();
  next.focus();
  next.select();
}

interface ReadingProps extends FieldProps<string> {
  /** What it read last time. */
  last?: string;
  parse?: (typed: string) => number | null;
}

export function Reading({ onChange, last, parse = parseReading, ...field }: ReadingProps): ReactNode {
  const isNumber = /^[\s.,]*$/.test(field.value) || parse(field.value) !== null;
  return (
    <TextInput
      {...field}
      size="md"
      inputMode="decimal"
      enterKeyHint="next"
      description={last && `Last: ${last}`}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      onKeyDown={goToNextReading}
      autoComplete="off"
      maxLength={10}
      error={!isNumber && 'Type a number'}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A tick box whose whole row can be tapped. */
export function Tick({ value, onChange, ...tick }: FieldProps<boolean> & { disabled?: boolean }): ReactNode {
  return (
    <Checkbox
      size="md"
      {...tick}
      checked={value}
      classNames={{ label: 'typed' }}
      styles={{ body: { alignItems: 'center' }, labelWrapper: { flex: 1 }, label: { paddingBlock: 12 } }}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
