import { NativeSelect, SimpleGrid } from '@mantine/core';
import { TIME_OFF_KINDS, timeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { addTimeOff, updateTimeOff } from '../../../data/time-off.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useShared } from '../../../data/view.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useAddForm } from '../../../ui/form/office-form.ts';
import { useSpanEdits } from '../../../ui/form/span.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Empty, Loading } from '../../../ui/states.tsx';
import { AllowanceNote } from './allowance-note.tsx';
import { ClashWarning } from './clash-warning.tsx';

const KINDS = TIME_OFF_KINDS.map((kind) => ({ value: kind, label: timeOffLabel({ kind, halfDay: null }) }));

const HALVES = [
  { value: '', label: 'No, the whole day' },
  { value: 'am', label: 'Morning' },
  { value: 'pm', label: 'Afternoon' },
];

function TimeOffForm({
  engineers,
  initial,
}: {
  engineers: Colleague[];
  initial: Partial<TimeOffFields>;
}): ReactNode {
  const navigate = useNavigate();
  const form = useAddForm<TimeOffFields, ListedTimeOff>({
    schema: timeOffFields,
    initial,
    add: addTimeOff,
    amend: ({ id }, changes) => updateTimeOff(id, changes),
    onSaved(saved) {
      notifyDone(
        `Booked for ${saved.engineerName}: ${timeOffLabel(saved)}, ${formatSpan({ start: saved.dateStart, end: saved.dateEnd })}`,
      );
      void navigate('/holidayCalendar');
    },
  });
  const { values } = form;
  const { moveStart, setEnd } = useSpanEdits(
    { start: values.dateStart, end: values.dateEnd },
    ({ start, end }) =>
      form.set({ dateStart: start, dateEnd: end, halfDay: start === end ? values.halfDay : null }),
  );
  const singleDay = values.dateStart === values.dateEnd;

  return (
    <Form form={form} submit="Add">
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
    </Form>
  );
}

/** Books time off, starting on the address's `date` or else today. */
export function HolidayForm(): ReactNode {
  const [params] = useSearchParams();
  const today = useToday();
  const users = useShared('users');
  const engineers = useEngineers();
  const [first] = engineers;
  if (!users) return <Loading />;
  if (!first) {
    return (
      <Empty icon={IconUsers} title="There are no engineers yet">
        They appear once they have signed in, or after Update internal users in Settings.
      </Empty>
    );
  }
  const day = parseDay(params.get('date') ?? '') ?? today;
  return <TimeOffForm engineers={engineers} initial={{ userId: first.id, dateStart: day, dateEnd: day }} />;
}
