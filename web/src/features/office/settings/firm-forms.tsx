import { Alert, NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { NORTHERN_IRELAND_NOTE, territoryOf } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { firmFields, HOLIDAY_REGIONS } from '@pilotlight/sync-protocol/records/firm';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { firmSettingsRest } from '@pilotlight/sync-protocol/wire/office';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { updateFirm, useFirmSettings } from '../../../data/settings.ts';
import { DoubtedInput } from '../../../ui/form/doubted-input.tsx';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { doubtAboutRegistration } from './gas-safe-numbers.ts';

const REGION_NAMES = {
  'england-and-wales': 'England and Wales',
  scotland: 'Scotland',
  'northern-ireland': 'Northern Ireland',
};
const REGIONS = HOLIDAY_REGIONS.map((value) => ({ value, label: REGION_NAMES[value] }));

const firstOf = (month: number): string => formatDay(shiftDay('2000-01-01', { months: month - 1 }), 'd MMMM');
const YEAR_STARTS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1),
  label: firstOf(index + 1),
}));

function wordedChoice(name: keyof FirmSettings, firm: FirmSettings): string | undefined {
  if (name === 'holidayRegion') return REGION_NAMES[firm.holidayRegion];
  return name === 'holidayYearStartMonth' ? firstOf(firm.holidayYearStartMonth) : undefined;
}

type Inputs = (form: OfficeForm<FirmSettings>) => ReactNode;

function FirmForm({ firm, inputs }: { firm: FirmSettings; inputs: Inputs }): ReactNode {
  const form = useEditForm<FirmSettings>({
    record: firm,
    schema: firmFields,
    update: updateFirm,
    read: (reply) => firmSettingsRest.read(reply),
    show: wordedChoice,
    onSaved: () => notifyDone('Saved the settings'),
  });
  return (
    <Form form={form} submit="Save">
      <SimpleGrid cols={{ base: 1, xs: 2 }}>{inputs(form)}</SimpleGrid>
      {territoryOf(form.values.holidayRegion, [form.values.address]) === 'northern-ireland' && (
        <Alert color="orange" title="Gas paperwork in Northern Ireland">
          {NORTHERN_IRELAND_NOTE}
        </Alert>
      )}
    </Form>
  );
}

function FirmSection({
  title,
  purpose,
  children,
}: {
  title: string;
  purpose: string;
  children: Inputs;
}): ReactNode {
  return (
    <Section title={title}>
      <Text size="sm" c="dimmed">
        {purpose}
      </Text>
      <Loaded query={useFirmSettings()}>{(firm) => <FirmForm firm={firm} inputs={children} />}</Loaded>
    </Section>
  );
}

export function FirmDetails(): ReactNode {
  return (
    <FirmSection title="The firm" purpose="These go on job sheets and gas safety records.">
      {({ field, values }) => (
        <>
          <TextInput {...field('name')} />
          <DoubtedInput
            {...field('gasSafeNumber')}
            doubt={doubtAboutRegistration(values.gasSafeNumber)}
            inputMode="numeric"
          />
          <EmailInput {...field('email')} />
          <TextInput {...field('phone')} type="tel" />
          <Textarea {...field('address')} autosize minRows={3} />
        </>
      )}
    </FirmSection>
  );
}

export function HolidayYear(): ReactNode {
  return (
    <FirmSection
      title="Holiday year"
      purpose="Allowances start afresh each holiday year. The region decides which days are bank holidays."
    >
      {({ field, set }) => (
        <>
          <NativeSelect {...field('holidayRegion')} data={REGIONS} />
          <NativeSelect
            {...field('holidayYearStartMonth')}
            data={YEAR_STARTS}
            onChange={(event) => set({ holidayYearStartMonth: Number(event.currentTarget.value) })}
          />
        </>
      )}
    </FirmSection>
  );
}
