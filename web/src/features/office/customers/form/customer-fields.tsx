import { Checkbox, NativeSelect, Stack, Textarea, TextInput } from '@mantine/core';
import { PAY_FREQUENCIES } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { Cell, Columns, Fields } from '../../../../ui/form/fields.tsx';
import { MoneyInput, NumberInput } from '../../../../ui/form/number-inputs.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { Section } from '../../../../ui/section.tsx';
import { LandlordFields } from './landlord-fields.tsx';
import { PhoneAndEmail } from './phone-and-email.tsx';
import type { CustomerValues, LandlordChoice } from './use-landlord.ts';

const FREQUENCIES = PAY_FREQUENCIES.map((value) => ({ value, label: value || 'N/A' }));
const DATES = ['boilerInstallDate', 'gasCheckDue', 'lastService', 'lastFireService'] as const;

interface Props {
  form: OfficeForm<CustomerValues>;
  /** Shown under the phone and address. */
  warning?: ReactNode;
}

function Contact({ form, warning }: Props): ReactNode {
  return (
    <Section title="Contact">
      <Fields>
        <Cell wide={3} narrow={4}>
          <TextInput {...form.field('title')} autoCapitalize="words" />
        </Cell>
        <Cell wide={4} narrow={8}>
          <TextInput {...form.field('firstName')} autoCapitalize="words" />
        </Cell>
        <Cell wide={5}>
          <TextInput {...form.field('lastName')} required autoCapitalize="words" />
        </Cell>
        <PhoneAndEmail form={form} />
        <Cell wide={8}>
          <Textarea {...form.field('address')} autosize minRows={2} />
        </Cell>
        <Cell wide={4}>
          <TextInput {...form.field('postcode')} autoCapitalize="characters" />
        </Cell>
        <Cell>
          <Textarea {...form.field('serviceCareComments')} autosize minRows={2} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <Checkbox {...form.flag('currentCustomer')} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <Checkbox {...form.flag('noReminders')} />
        </Cell>
      </Fields>
      {warning}
    </Section>
  );
}

function Boiler({ form }: Props): ReactNode {
  return (
    <Section title="Boiler and fire">
      <Fields>
        <Cell>
          <TextInput {...form.field('serialNumber')} autoCapitalize="characters" />
        </Cell>
        {DATES.map((name) => (
          <Cell key={name} wide={6}>
            <DayInput {...form.field(name)} />
          </Cell>
        ))}
      </Fields>
    </Section>
  );
}

function ServiceCare({ form }: Props): ReactNode {
  return (
    <Section title="Service care">
      <Fields>
        <Cell wide={6}>
          <TextInput {...form.field('serviceCareLevel')} />
        </Cell>
        <Cell wide={6}>
          <NativeSelect {...form.field('serviceCarePayFreq')} data={FREQUENCIES} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <NumberInput {...form.field('serviceCarePayDay')} placeholder="1 to 31" />
        </Cell>
        <Cell wide={6} narrow={6}>
          <MoneyInput {...form.field('serviceCarePaymentPence')} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <Checkbox {...form.flag('boilersForLife')} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <Checkbox {...form.flag('goCardless')} />
        </Cell>
      </Fields>
    </Section>
  );
}

export function CustomerFields({ form, landlord, warning }: Props & { landlord: LandlordChoice }): ReactNode {
  return (
    <Columns>
      <Stack>
        <Contact form={form} warning={warning} />
        <Section title="Landlord">
          <LandlordFields form={form} landlord={landlord} />
        </Section>
      </Stack>
      <Stack>
        <Boiler form={form} />
        <ServiceCare form={form} />
      </Stack>
    </Columns>
  );
}
