import { field } from '@pilotlight/sync-protocol/records/described';
import { bookingFields, WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import type { BookingFields as Booking, WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { DUE_KIND_LABELS, DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import * as z from 'zod';
import { addWorkReport, rebook } from '../../../../data/bookings.ts';
import { useToday } from '../../../../data/today.ts';
import { useEngineers } from '../../../../data/view.ts';
import { EngineerSelect } from '../../../../ui/form/engineer-select.tsx';
import { Cell } from '../../../../ui/form/fields.tsx';
import { Form } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { SlotInput } from '../../../../ui/form/slot-input.tsx';
import { useGoBack } from '../../../../ui/navigation.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { CHOOSE_ONE } from './customer-picker.tsx';
import { saveChanges } from './save-changes.ts';
import { WorkReportFields } from './work-report-fields.tsx';

const schema = bookingFields.extend({
  customerId: field(z.int().positive(CHOOSE_ONE), 'Customer'),
});

/** A link can start a booking with cusID, date, type, engineer, due and appliance. A senseless value is left out. */
function useNewBooking(): Partial<Booking> {
  const [params] = useSearchParams();
  const today = useToday();
  const engineer = useEngineers().find(({ id }) => String(id) === params.get('engineer'));
  const day = parseDay(params.get('date') ?? '') ?? today;
  const due = DUE_KINDS.find((kind) => kind === params.get('due'));
  const idIn = (name: string): number => Number(/^\d{1,15}$/.exec(params.get(name) ?? '')?.[0] ?? 0);
  return {
    customerId: idIn('cusID'),
    typeOfWork:
      WORK_TYPES.find((type) => type.toLowerCase() === params.get('type')?.toLowerCase()) ?? 'Repair',
    dateWorkCarriedOut: day,
    dateWorkEnd: day,
    userId: engineer?.id ?? null,
    workCarriedOut: due ? DUE_KIND_LABELS[due] : '',
    covers: due ? [due] : [],
    applianceIds: due && idIn('appliance') ? [idIn('appliance')] : [],
  };
}

async function amend({ id }: WorkReport, changes: Partial<Booking>, values: Booking): Promise<WorkReport> {
  const report = await saveChanges(id, changes, values);
  if ('userId' in changes || 'slot' in changes) await rebook(id, values);
  return report;
}

export function AddWorkReportForm(): ReactNode {
  const goBack = useGoBack(screens.jobs());
  const engineers = useEngineers();
  const form = useAddForm<Booking, WorkReport>({
    schema,
    initial: useNewBooking(),
    add: addWorkReport,
    amend,
    onSaved({ id }) {
      notifyDone(`New Work Report ${id}`);
      goBack();
    },
  });
  // The page before can be this one again, as after a double click on the link to it.
  const { key } = useLocation();
  const leaveIfSaved = useEffectEvent(() => form.isReleased() && goBack());
  useEffect(() => void leaveIfSaved(), [key]);

  const { userId } = form.values;
  return (
    <Form form={form} submit="Add" pinned>
      <WorkReportFields form={form} engineerIds={userId ? [userId] : []}>
        <Cell wide={4}>
          <EngineerSelect
            {...form.field('userId')}

            engineers={engineers}
            nobody="Assign later"
            onChange={(id) => form.set(id ? { userId: id } : { userId: null, slot: '' })}
          />
        </Cell>
        {userId !== null && (
          <Cell wide={form.values.slot.includes(':') ? 8 : 4}>
            <SlotInput {...form.field('slot')} />
          </Cell>
        )}
      </WorkReportFields>
    </Form>
  );
}
