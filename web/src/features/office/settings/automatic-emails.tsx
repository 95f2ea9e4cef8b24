import { NativeSelect, Switch } from '@mantine/core';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { range, union } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useSendingStatus } from '../../../data/messages.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { Warnings } from '../../../ui/warnings.tsx';
import { counted } from '../../../ui/wording.ts';
import { FirmSection } from './firm-section.tsx';

const TIMED = {
  remindWeeksAhead: {
    choices: range(1, 13),
    inWords: (weeks: number) => `${counted(weeks, 'week')} ahead`,
    does: 'Reminds once for each due date, between 09:00 and 17:00, of work that falls due from today to that many weeks ahead. It never reminds of work that is already overdue. Like the due list, it skips whoever is booked, was reminded in the last 30 days, has opted out or has no address.',
    atOnce: (weeks: number) =>
      `Once you save, everyone whose work already falls due in the next ${counted(weeks, 'week')} will be reminded.`,
  },
  chaseAfterDays: {
    choices: [1, 3, 5, 7, 10, 14, 21, 28, 30, 45, 60, 90],
    inWords: (days: number) => `${counted(days, 'day')} after the due date`,
    does: 'Chases an unpaid invoice that many days after its due date, then every 14 days, three times at most, between 09:00 and 17:00.',
    atOnce: (days: number) =>
      `Once you save, every invoice that is already ${counted(days, 'day')} or more overdue will be chased, however old it is.`,
  },
};

function Timed({ form, name }: { form: OfficeForm<FirmSettings>; name: keyof typeof TIMED }): ReactNode {
  const { choices, inWords, does, atOnce } = TIMED[name];
  const [value, saved] = [form.values[name], form.getInitialValues()[name]];
  // A script may have saved a number that is not on offer.
  const offered = union(choices, saved ? [saved] : []).toSorted((a, b) => a - b);
  return (
    <>
      <NativeSelect
        {...form.field(name)}
        description={does}
        descriptionProps={{ fz: 'sm' }}
        value={value ?? ''}
        data={[{ value: '', label: 'Off' }, ...offered.map((n) => ({ value: String(n), label: inWords(n) }))]}
        onChange={(event) => form.set({ [name]: Number(event.currentTarget.value) || null })}
        styles={{ wrapper: { maxWidth: '18rem' } }}
      />
      <Warnings of={value && value !== saved ? [atOnce(value)] : []} />
    </>
  );
}

export function AutomaticEmails(): ReactNode {
  const isOff = useSendingStatus().data?.route === 'off';
  return (
    <FirmSection
      title="Automatic emails"
      purpose={`These go with nobody reading them first. Turning on reminders or chasing acts on everything that already qualifies.${isOff ? ' None goes while email is off.' : ''}`}
      cols={1}
    >
      {(form) => (
        <>
          <Switch
            {...form.flag('sendGasRecords')}
            description="Emails each new gas safety record for a let home to its landlord or agent, as soon as it arrives from the engineer. Those that have already arrived are not sent."
            size="md"
          />
          <Timed form={form} name="remindWeeksAhead" />
          <Timed form={form} name="chaseAfterDays" />
        </>
      )}
    </FirmSection>
  );
}
