import { timeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffLabel } from '@pilotlight/sync-protocol/rules/time-off-wording';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { addTimeOff, updateTimeOff } from '../../../data/time-off.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useShared } from '../../../data/view.ts';
import { Form } from '../../../ui/form/form.tsx';
import { useAddForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Empty, Loading } from '../../../ui/states.tsx';
import { TimeOffInputs } from './time-off-fields.tsx';

function TimeOffForm({
  engineers,
  initial,
}: {
  engineers: Colleague[];
  initial: Partial<TimeOffFields>;
}): ReactNode {
  const navigate = useNavigate();
  const backTo = (useLocation().state as { backTo?: string } | null)?.backTo;
  const form = useAddForm<TimeOffFields, ListedTimeOff>({
    schema: timeOffFields,
    initial,
    add: addTimeOff,
    amend: ({ id }, changes) => updateTimeOff(id, changes),
    onSaved(saved) {
      notifyDone(
        `Booked for ${saved.engineerName}: ${timeOffLabel(saved)}, ${formatSpan({ start: saved.dateStart, end: saved.dateEnd })}`,
      );
      void navigate(backTo ?? '/holidayCalendar', { replace: Boolean(backTo), state: { saved } });
    },
  });
  return (
    <Form form={form} submit="Add">
      <TimeOffInputs form={form} engineers={engineers} />
    </Form>
  );
}

/** Books time off, for the address's `engineer` and from its `date`, or else today. */
export function HolidayForm(): ReactNode {
  const [params] = useSearchParams();
  const today = useToday();
  const users = useShared('users');
  const engineers = useEngineers();
  const first = engineers.find(({ id }) => String(id) === params.get('engineer')) ?? engineers[0];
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
