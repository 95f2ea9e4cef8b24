import { Button, Checkbox } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { bookingFields, WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import type {
  BookingFields as Booking,
  WorkReport,
  WorkType,
} from '@pilotlight/sync-protocol/records/work-report';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { isTime } from '@pilotlight/sync-protocol/rules/clock';
import type { Placing } from '@pilotlight/sync-protocol/rules/diary';
import { DUE_KIND_LABELS, DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { installDateAfterMove } from '@pilotlight/sync-protocol/rules/install-date';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconChevronDown } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useSearchParams } from 'react-router';
import * as z from 'zod';
import { addWorkReport, rebook } from '../../../../data/bookings.ts';
import { confirmationOf, writeEmail } from '../../../../data/emailing.ts';
import { useWarnings } from '../../../../data/schedule.ts';
import type { Planning } from '../../../../data/schedule.ts';
import { useToday } from '../../../../data/today.ts';
import { useEngineers, useUsualMinutes } from '../../../../data/view.ts';
import { EngineerSelect } from '../../../../ui/form/engineer-select.tsx';
import { Cell, Columns } from '../../../../ui/form/fields.tsx';
import { Form } from '../../../../ui/form/form.tsx';
import { LengthInput } from '../../../../ui/form/length-input.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { SlotInput } from '../../../../ui/form/slot-input.tsx';
import { useGoBack } from '../../../../ui/navigation.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { Section } from '../../../../ui/section.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { CustomerBrief } from './customer-brief.tsx';
import { CHOOSE_ONE } from './customer-picker.tsx';
import { saveChanges } from './save-changes.ts';
import { JobFields, LaterFields } from './work-report-fields.tsx';

const schema = bookingFields.extend({
  customerId: field(z.int().positive(CHOOSE_ONE), 'Customer'),
});

/** A link can start a booking with cusID, date, type, engineer, slot, due and appliance. A senseless value is left out. */
function useNewBooking(): Partial<Booking> {
  const [params] = useSearchParams();
  const today = useToday();
  const engineer = useEngineers().find(({ id }) => String(id) === params.get('engineer'));
  const day = parseDay(params.get('date') ?? '') ?? today;
  const due = DUE_KINDS.find((kind) => kind === params.get('due'));
  const typeOfWork =
    WORK_TYPES.find((type) => type.toLowerCase() === params.get('type')?.toLowerCase()) ?? 'Repair';
  const idIn = (name: string): number => Number(/^\d{1,15}$/.exec(params.get(name) ?? '')?.[0] ?? 0);
  return {
    customerId: idIn('cusID'),
    typeOfWork,
    durationMinutes: useUsualMinutes()(typeOfWork),
    slot: (engineer && schema.shape.slot.safeParse(params.get('slot')).data) ?? '',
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
  if ('userId' in changes || 'slot' in changes || 'durationMinutes' in changes) await rebook(id, values);
  return report;
}

export function AddWorkReportForm({ WhoIsFree }: { WhoIsFree: ComponentType<Planning> }): ReactNode {
  const goBack = useGoBack(screens.jobs());
  const engineers = useEngineers();
  const usualMinutes = useUsualMinutes();
  const initial = useNewBooking();
  const [confirms, setConfirms] = useState(false);
  const form = useAddForm<Booking, WorkReport>({
    schema,
    initial,
    add: addWorkReport,
    amend,
    onSaved({ id }) {
      notifyDone(`New Work Report ${id}`);
      if (confirms) writeEmail({ ...confirmationOf(id), onClosed: goBack });
      else goBack();
    },
  });
  // The page before can be this one again, as after a double click on the link to it.
  const { key } = useLocation();
  const leaveIfSaved = useEffectEvent(() => form.isReleased() && goBack());
  useEffect(() => void leaveIfSaved(), [key]);

  // With the customer known, the next thing to type is what they want.
  const focusWork = useEffectEvent(() => initial.customerId && form.getInputNode('workCarriedOut')?.focus());
  useEffect(() => void focusWork(), []);

  const { customerId, typeOfWork, userId, slot, durationMinutes } = form.values;
  const { dateWorkCarriedOut: dateStart, dateWorkEnd: dateEnd } = form.values;
  const placing = { userId: userId ?? 0, dateStart, dateEnd, slot, durationMinutes };
  const place = (changes: Partial<Placing>): void => {
    const { dateStart: dateWorkCarriedOut, dateEnd: dateWorkEnd, ...visit } = { ...placing, ...changes };
    const boilerInstallDate = installDateAfterMove(
      form.values.boilerInstallDate,
      { start: dateStart, end: dateEnd },
      { start: dateWorkCarriedOut, end: dateWorkEnd },
    );
    form.set({ ...visit, userId: visit.userId || null, dateWorkCarriedOut, dateWorkEnd, boilerInstallDate });
  };
  const followType = (type: WorkType): void => {
    if (durationMinutes === usualMinutes(typeOfWork)) form.set({ durationMinutes: usualMinutes(type) });
  };
  const warnings = useWarnings(placing);
  // It does not fold again, which could hide a fault that stops the save.
  const [unfolded, setUnfolded] = useState(false);

  return (
    <Form form={form} submit="Add" pinned caution={<Warnings of={warnings} />}>
      <Columns>
        <Section title="The job">
          <JobFields
            form={form}
            brief={customerId > 0 && <CustomerBrief customerId={customerId} />}
            onType={followType}
          >
            <Cell wide={userId ? 8 : 12}>
              <EngineerSelect
                {...form.field('userId')}
                engineers={engineers}
                nobody="Assign later"
                onChange={(id) =>
                  form.set(
                    id
                      ? { userId: id }
                      : { userId: null, slot: '', durationMinutes: usualMinutes(typeOfWork) },
                  )
                }
              />
            </Cell>
            {userId !== null && (
              <>
                <Cell wide={4}>
                  <LengthInput {...form.field('durationMinutes')} />
                </Cell>
                <Cell wide={isTime(slot) ? 8 : 4}>
                  <SlotInput {...form.field('slot')} />
                </Cell>
              </>
            )}
            <Cell wide={12}>
              <Checkbox
                label="Then email a confirmation"
                checked={confirms}
                onChange={(event) => setConfirms(event.currentTarget.checked)}
              />
            </Cell>
          </JobFields>
          {unfolded ? (
            <LaterFields form={form} />
          ) : (
            <Button
              variant="subtle"
              color="gray"
              px="xs"
              style={{ alignSelf: 'start' }}
              leftSection={<IconChevronDown size={16} />}
              aria-expanded={false}
              onClick={() => {
                flushSync(() => setUnfolded(true));
                form.getInputNode('costOfWorkPence')?.focus();
              }}
            >
              Cost, invoice, serial number and parts
            </Button>
          )}
        </Section>
        <Section title="Who is free">
          <WhoIsFree placing={placing} customerId={customerId} onChange={place} />
        </Section>
      </Columns>
    </Form>
  );
}
