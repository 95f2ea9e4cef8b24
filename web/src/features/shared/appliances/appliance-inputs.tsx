import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { APPLIANCE_TYPES, FLUE_TYPES } from '@pilotlight/sync-protocol/records/appliance';
import type { ApplianceFields, ApplianceType } from '@pilotlight/sync-protocol/records/appliance';
import { serviceKindOf } from '@pilotlight/sync-protocol/rules/covers';
import type { ChangeEvent, ReactNode } from 'react';
import { DayInput } from '../../../ui/form/day-input.tsx';

const FLUES = FLUE_TYPES.map((value) => ({ value, label: value || 'Not known' }));

type Typed = Exclude<keyof ApplianceFields, 'installDate' | 'lastServiced' | 'removed'>;

interface Bound {
  size: 'md';
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void;
}

interface InputsProps {
  fields: ApplianceFields;
  isNew: boolean;
  onChange: (change: Partial<ApplianceFields>) => void;
}

export function ApplianceInputs({ fields, isNew, onChange }: InputsProps): ReactNode {
  const bind = (name: Typed): Bound => ({
    size: 'md',
    value: fields[name],
    onChange: (event) => onChange({ [name]: event.currentTarget.value }),
  });
  const retype = (type: ApplianceType): void =>
    onChange(serviceKindOf({ type }) ? { type } : { type, lastServiced: null });
  const asTyped = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false };
  return (
    <>
      <NativeSelect
        label="Type"
        data={APPLIANCE_TYPES}
        {...bind('type')}
        onChange={(event) => retype(event.currentTarget.value as ApplianceType)}
      />
      <TextInput label="Make" autoCapitalize="words" {...asTyped} {...bind('make')} />
      <TextInput label="Model" autoCapitalize="words" {...asTyped} {...bind('model')} />
      <TextInput label="Serial number" autoCapitalize="characters" {...asTyped} {...bind('serialNumber')} />
      <TextInput
        label="Location"
        placeholder="Kitchen, loft, garage"
        autoComplete="off"
        {...bind('location')}
      />
      <NativeSelect label="Flue type" data={FLUES} {...bind('flueType')} />
      <DayInput
        label="Install date"
        size="md"
        value={fields.installDate}
        onChange={(installDate) => onChange({ installDate })}
      />
      {serviceKindOf(fields) && (
        <DayInput
          label="Last serviced"
          description="Finishing a service sets this. While it is empty, the customer's date counts."
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          size="md"
          value={fields.lastServiced}
          onChange={(lastServiced) => onChange({ lastServiced })}
        />
      )}
      {!isNew && (
        <Checkbox
          size="md"
          label="Removed"
          description="It has been taken out. It stays on the record."
          checked={fields.removed}
          onChange={(event) => onChange({ removed: event.currentTarget.checked })}
        />
      )}
    </>
  );
}
