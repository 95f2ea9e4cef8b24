import { Alert, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import { NORTHERN_IRELAND_NOTE, territoryOf } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { HOLIDAY_REGIONS } from '@pilotlight/sync-protocol/records/firm';
import { REGION_NAMES, yearStartLabel } from '@pilotlight/sync-protocol/rules/settings-wording';
import { LENGTH_SETTINGS } from '@pilotlight/sync-protocol/rules/visit-length';
import type { ReactNode } from 'react';
import { DoubtedInput } from '../../../ui/form/doubted-input.tsx';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import { LengthInput } from '../../../ui/form/length-input.tsx';
import { FirmSection } from './firm-section.tsx';
import type { Note } from './firm-section.tsx';
import { doubtAboutRegistration } from './gas-safe-numbers.ts';

const REGIONS = HOLIDAY_REGIONS.map((value) => ({ value, label: REGION_NAMES[value] ?? value }));

const YEAR_STARTS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1),
  label: yearStartLabel(index + 1),
}));

const gasLawNote: Note = ({ holidayRegion, address }) =>
  territoryOf(holidayRegion, [address]) === 'northern-ireland' && (
    <Alert color="orange" title="Gas paperwork in Northern Ireland">
      {NORTHERN_IRELAND_NOTE}
    </Alert>
  );

export function FirmDetails(): ReactNode {
  return (
    <FirmSection title="The firm" purpose="These go on job sheets and gas safety records." note={gasLawNote}>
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

export function UsualLengths(): ReactNode {
  return (
    <FirmSection
      title="Usual length of a visit"
      purpose="A new booking starts with the length for its kind of work. Visits that are already booked keep theirs."
      cols={{ base: 2, sm: 4 }}
    >
      {({ field }) =>
        Object.values(LENGTH_SETTINGS).map((name) => <LengthInput key={name} {...field(name)} />)
      }
    </FirmSection>
  );
}

export function CallOuts(): ReactNode {
  return (
    <FirmSection
      title="Call-outs"
      purpose="An engineer can log a new job on their phone, even with no signal. With this off, one that still arrives is parked for you."
      cols={1}
    >
      {({ flag }) => <Switch {...flag('callOutsAllowed')} size="md" />}
    </FirmSection>
  );
}

export function HolidayYear(): ReactNode {
  return (
    <FirmSection
      title="Holiday year"
      purpose="Allowances start afresh each holiday year. The region decides which days are bank holidays."
      note={gasLawNote}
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
