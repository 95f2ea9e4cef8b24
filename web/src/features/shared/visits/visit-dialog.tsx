import { NativeSelect } from '@mantine/core';
import { VISIT_STATUSES, visitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { afterHandover, doubtAboutMoving } from '@pilotlight/sync-protocol/rules/diary-wording';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { readVisit, updateVisit } from '../../../data/bookings.ts';
import type { HeldReport } from '../../../data/jobs.ts';
import { useEngineers, useNameOf } from '../../../data/view.ts';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import { confirm } from '../../../ui/notify.ts';
import { VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { datesToSend, TimingFields } from './timing-fields.tsx';

const STATUSES = VISIT_STATUSES.map((value) => ({ value, label: VISIT_STATUS_LABELS[value] }));

const PLACING = ['userId', 'dateStart', 'dateEnd', 'slot'] as const;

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
  const nameOf = useNameOf();
  const others = useEngineers().filter(({ id }) => id !== visit.userId);
  const form = useEditForm({
    record: visit,
    schema: visitFields,
    read: readVisit,
    show: (field, values) => (field === 'userId' ? nameOf(values.userId) : show(field, values)),
    update(changes, values) {
      const moved = changes.dateStart ?? changes.dateEnd;
      return updateVisit(visit.id, moved ? { ...changes, ...datesToSend(report, values) } : changes);
    },
    onSaved: onClose,
  });
  const [asking, setAsking] = useState(false);
  const submit = async (): Promise<void> => {
    const { values } = form;
    const moves = values.status === visit.status && PLACING.some((each) => values[each] !== visit[each]);
    const message =
      moves && doubtAboutMoving({ ...visit, name, customerName: 'this customer' }, values.userId);
    setAsking(true);
    const goAhead = !message || (await confirm({ title: 'Move it anyway?', message, confirm: 'Move' }));
    setAsking(false);
    if (goAhead) form.submit();
  };
  return (
    <FormDialog
      title={`${name}'s visit`}
      form={{ ...form, submit: () => void submit() }}
      covered={asking}
      submit="Update"
      onClose={onClose}
    >
      <NativeSelect {...form.field('status')} data={STATUSES} data-autofocus />
      <NativeSelect
        {...form.field('userId')}
        data={[{ id: visit.userId, name }, ...others].map((each) => ({
          value: String(each.id),
          label: each.name,
        }))}
        description={form.values.userId !== visit.userId && afterHandover(visit, name)}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        onChange={(event) => form.set({ userId: Number(event.currentTarget.value) })}
      />
      <TimingFields report={report} form={form} visitId={visit.id} />
    </FormDialog>
  );
}
