import { Button, Group } from '@mantine/core';
import { visitFields } from '@pilotlight/sync-protocol/records/visit';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import type { ReactNode } from 'react';
import { assignEngineer } from '../../../data/bookings.ts';
import type { HeldReport } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useUsualMinutes } from '../../../data/view.ts';
import { EngineerSelect } from '../../../ui/form/engineer-select.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { SideForm } from '../../../ui/form/side-form.tsx';
import { datesOf, datesToSend, TimingFields } from './timing-fields.tsx';

interface AddVisitProps {
  report: HeldReport;
  /** How long an engineer has said that the return needs. */
  returnMinutes: number | null;
}

export function AddVisit({ report, returnMinutes }: AddVisitProps): ReactNode {
  const engineers = useEngineers();
  const today = useToday();
  // On the job's own dates, a return would be booked for a day that has gone.
  const isLateReturn = SETBACKS.includes(report.status) && report.dateWorkEnd < today;
  const dates = isLateReturn ? { dateStart: today, dateEnd: today } : datesOf(report);
  const usualMinutes = useUsualMinutes()(report.typeOfWork);
  const durationMinutes = (SETBACKS.includes(report.status) && returnMinutes) || usualMinutes;
  const form = useOfficeForm({
    schema: visitFields,
    initial: { ...dates, workReportId: report.id, userId: 0, slot: '', durationMinutes },
    // Dates that have been left alone move with the job.
    follows: () => true,
    // With no slot or length chosen, someone who is already on the job keeps theirs.
    save: (visit) =>
      assignEngineer({
        ...visit,
        slot: visit.slot || undefined,
        durationMinutes: visit.durationMinutes === usualMinutes ? undefined : visit.durationMinutes,
        ...datesToSend(report, visit),
      }),
    onSaved: (): void => form.reset(),
  });
  const { userId } = form.values;

  return (
    <SideForm form={form} filledIn={userId > 0}>
      <Group gap="xs" align="end" wrap="nowrap">
        <EngineerSelect
          label="Assign Engineer"
          nobody="Select an engineer"
          engineers={engineers}
          value={userId || null}
          onChange={(id) => (id ? form.set({ userId: id }) : form.reset())}
          flex={1}
          miw={0}
        />
        <Button type="submit" variant={userId ? 'filled' : 'default'} aria-busy={form.submitting}>
          Add
        </Button>
      </Group>
      {userId > 0 && <TimingFields report={report} form={form} />}
    </SideForm>
  );
}
