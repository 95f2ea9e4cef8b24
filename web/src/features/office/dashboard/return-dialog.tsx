import { field } from '@pilotlight/sync-protocol/records/described';
import { day, lengthMinutes } from '@pilotlight/sync-protocol/records/fields';
import { visitFields } from '@pilotlight/sync-protocol/records/visit';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { JobToRebook } from '@pilotlight/sync-protocol/wire/follow-up';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { assignEngineer } from '../../../data/bookings.ts';
import { useWarnings } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useUsualMinutes } from '../../../data/view.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { EngineerSelect } from '../../../ui/form/engineer-select.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { LengthInput } from '../../../ui/form/length-input.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { SlotInput } from '../../../ui/form/slot-input.tsx';
import { notifyDone } from '../../../ui/notify.ts';
import { ReturnNoteLine } from '../../../ui/return-note-line.tsx';
import { Warnings } from '../../../ui/warnings.tsx';

const returnFields = z.object({
  userId: field(z.int({ error: 'Choose who is to go' }), 'Engineer'),
  dateStart: field(day, 'Date'),
  slot: visitFields.shape.slot,
  durationMinutes: field(lengthMinutes, 'Length'),
});

export function ReturnDialog({ job, onClose }: { job: JobToRebook; onClose: () => void }): ReactNode {
  const engineers = useEngineers();
  const today = useToday();
  const usualMinutes = useUsualMinutes()(job.typeOfWork);
  const form = useOfficeForm({
    schema: returnFields,
    initial: {
      userId: engineers.find(({ id }) => id === job.userId)?.id ?? null,
      dateStart: today,
      slot: '',
      durationMinutes: job.returnMinutes ?? usualMinutes,
    },
    async save({ userId, ...visit }) {
      await assignEngineer({ workReportId: job.id, userId: userId ?? undefined, ...visit });
      return visit.dateStart;
    },
    onSaved(booked) {
      notifyDone(`Return booked for ${formatDay(booked)}`);
      onClose();
    },
  });
  const { userId, dateStart } = form.values;
  const warnings = useWarnings({ ...form.values, userId: userId ?? 0, dateEnd: dateStart });
  return (
    <FormDialog title={`Book a return for ${job.name}`} form={form} submit="Book" onClose={onClose}>
      <ReturnNoteLine note={job} />
      <EngineerSelect
        {...form.field('userId')}
        nobody="Select an engineer"
        engineers={engineers}
        required
        data-autofocus
      />
      <DayInput
        {...form.field('dateStart')}
        required
        onChange={(chosen) => chosen && form.set({ dateStart: chosen })}
      />
      <SlotInput {...form.field('slot')} />
      <LengthInput {...form.field('durationMinutes')} />
      <Warnings of={warnings} />
    </FormDialog>
  );
}
