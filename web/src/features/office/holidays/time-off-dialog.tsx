import { timeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import type { ReactNode } from 'react';
import { readTimeOff, updateTimeOff } from '../../../data/time-off.ts';
import { useEngineers, useNameOf } from '../../../data/view.ts';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { TimeOffInputs } from './time-off-fields.tsx';

interface Props {
  entry: ListedTimeOff;
  /** It is given the entry if that was saved. */
  onClose: (saved?: ListedTimeOff) => void;
}

export function EditTimeOffDialog({ entry, onClose }: Props): ReactNode {
  const nameOf = useNameOf();
  const others = useEngineers().filter(({ id }) => id !== entry.userId);
  const form = useEditForm({
    record: entry,
    schema: timeOffFields,
    read: readTimeOff,
    show: (name, { userId }) => (name === 'userId' ? nameOf(userId) : undefined),
    update: (changes) => updateTimeOff(entry.id, changes),
    onSaved(saved) {
      notifyDone('Updated time off');
      onClose(saved);
    },
  });
  return (
    <FormDialog
      title={`${entry.engineerName}'s time off`}
      size={560}
      form={form}
      submit="Update"
      onClose={() => onClose()}
    >
      <TimeOffInputs form={form} engineers={[{ id: entry.userId, name: entry.engineerName }, ...others]} />
    </FormDialog>
  );
}
