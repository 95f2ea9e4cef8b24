import { NativeSelect } from '@mantine/core';
import { VISIT_STATUSES, visitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import { readVisit, updateVisit } from '../../../data/bookings.ts';
import type { HeldReport } from '../../../data/jobs.ts';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import { VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { datesToSend, TimingFields } from './timing-fields.tsx';

const STATUSES = VISIT_STATUSES.map((value) => ({ value, label: VISIT_STATUS_LABELS[value] }));

function show(name: keyof Visit, { slot, status }: Visit): string | undefined {
  if (name === 'slot') return slotLabel(slot);
  return name === 'status' ? VISIT_STATUS_LABELS[status] : undefined;
}

interface VisitDialogProps {
  report: HeldReport;
  visit: Visit;
  name: string;
  onClose: () => void;
}

export function VisitDialog({ report, visit, name, onClose }: VisitDialogProps): ReactNode {
  const form = useEditForm({
    record: visit,
    schema: visitFields,
    read: readVisit,
    show,
    update(changes, values) {
      const moved = changes.dateStart ?? changes.dateEnd;
      return updateVisit(visit.id, moved ? { ...changes, ...datesToSend(report, values) } : changes);
    },
    onSaved: onClose,
  });
  return (
    <FormDialog title={`${name}'s visit`} form={form} submit="Update" onClose={onClose}>
      <NativeSelect {...form.field('status')} data={STATUSES} data-autofocus />
      <TimingFields report={report} form={form} />
    </FormDialog>
  );
}
