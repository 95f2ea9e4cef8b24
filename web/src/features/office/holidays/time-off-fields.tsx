import { NativeSelect, SimpleGrid } from '@mantine/core';
import { TIME_OFF_KINDS } from '@pilotlight/sync-protocol/records/time-off';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import type { ReactNode } from 'react';
import { DayInput } from '../../../ui/form/day-input.tsx';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { useSpanEdits } from '../../../ui/form/span.ts';
import { AllowanceNote } from './allowance-note.tsx';
import { ClashWarning } from './clash-warning.tsx';

const KINDS = TIME_OFF_KINDS.map((kind) => ({ value: kind, label: timeOffLabel({ kind, halfDay: null }) }));

const HALVES = [
  { value: '', label: 'No, the whole day' },
  { value: 'am', label: 'Morning' },
  { value: 'pm', label: 'Afternoon' },
];

interface Props {
  form: OfficeForm<TimeOffFields>;
  engineers: { id: number; name: string }[];
}

export function TimeOffInputs({ form, engineers }: Props): ReactNode {
  const { values } = form;
  const { moveStart, setEnd } = useSpanEdits(
    { start: values.dateStart, end: values.dateEnd },
    ({ start, end }) =>
      form.set({ dateStart: start, dateEnd: end, halfDay: start === end ? values.halfDay : null }),
  );
  const singleDay = values.dateStart === values.dateEnd;

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          {...form.field('userId')}
          data={engineers.map(({ id, name }) => ({ value: String(id), label: name }))}
          onChange={(event) => form.set({ userId: Number(event.currentTarget.value) })}
        />
        <NativeSelect {...form.field('kind')} data={KINDS} />
        <DayInput {...form.field('dateStart')} required onChange={moveStart} />
        <DayInput {...form.field('dateEnd')} required onChange={setEnd} />
        {singleDay && (
          <NativeSelect
            {...form.field('halfDay')}
            data={HALVES}
            value={values.halfDay ?? ''}
            onChange={(event) =>
              form.set({ halfDay: (event.currentTarget.value || null) as TimeOffFields['halfDay'] })
            }
          />
        )}
      </SimpleGrid>
      <AllowanceNote timeOff={values} />
      <ClashWarning timeOff={values} />
    </>
  );
}
