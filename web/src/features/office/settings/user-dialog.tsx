import { userFields } from '@pilotlight/sync-protocol/records/user';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { listedUserRest } from '@pilotlight/sync-protocol/wire/office';
import type { ListedUser } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { updateUser } from '../../../data/settings.ts';
import { DoubtedInput } from '../../../ui/form/doubted-input.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import { ParsedInput } from '../../../ui/form/parsed-input.tsx';
import { notifyDone } from '../../../ui/notify.ts';
import { doubtAboutCard } from './gas-safe-numbers.ts';
import { PatternFields } from './pattern-fields.tsx';

export function UserDialog({ user, onClose }: { user: ListedUser; onClose: () => void }): ReactNode {
  const form = useEditForm<ListedUser>({
    record: user,
    schema: userFields,
    update: (changes) => updateUser(user.id, changes),
    read: (reply) => listedUserRest.read(reply),
    onSaved() {
      notifyDone(`Updated ${user.name}`);
      onClose();
    },
  });
  return (
    <FormDialog title={user.name} form={form} submit="Save" onClose={onClose}>
      <ParsedInput<number>
        {...form.field('holidayAllowanceDays')}
        description="Days a year, not counting bank holidays"
        inputMode="decimal"
        read={(text) => parseNumber(text) ?? undefined}
        show={String}
        advice="Enter a number of days, such as 22.5"
        data-autofocus
      />
      <PatternFields form={form} />
      <DoubtedInput
        {...form.field('gasSafeCardNumber')}
        doubt={doubtAboutCard(form.values.gasSafeCardNumber)}
        description="Printed on their gas safety records"
        inputMode="numeric"
      />
    </FormDialog>
  );
}
