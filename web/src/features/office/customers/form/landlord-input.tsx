import { Combobox, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Landlord } from '@pilotlight/sync-protocol/rules/landlord';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useKnownLandlords } from '../../../../data/customer-record.ts';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { Suggestions, TYPING_PAUSE_MS } from '../../../../ui/form/suggestions.tsx';
import { afterPick } from './landlord-pick.ts';

/** Offers the landlords already known. Picking one fills in the rest. */
export function LandlordInput({ form }: { form: OfficeForm<CustomerFields> }): ReactNode {
  const field = form.field('landlordName');
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [search] = useDebouncedValue(combobox.dropdownOpened ? field.value.trim() : '', TYPING_PAUSE_MS);
  const known = useKnownLandlords(search);
  const [lastPicked, setLastPicked] = useState<Landlord>();
  const pick = (index: string): void => {
    const landlord = known[Number(index)];
    if (landlord) form.set(afterPick(landlord, form.values, lastPicked ?? form.getInitialValues()));
    setLastPicked(landlord);
    combobox.closeDropdown();
  };
  return (
    <Combobox store={combobox} onOptionSubmit={pick} withinPortal={false} shadow="md" keepMounted={false}>
      <Combobox.Target withExpandedAttribute withAriaAttributes={known.length > 0}>
        <TextInput
          {...field}

          onChange={(event) => {
            field.onChange(event);
            combobox.openDropdown();
            combobox.resetSelectedOption();
          }}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      {known.length > 0 && (
        <Combobox.Dropdown>
          <Suggestions label="Known landlords">
            {known.map(({ landlordName, landlordAddress, landlordPhone, landlordEmail }, index) => (
              <Combobox.Option key={index} value={String(index)}>
                <Text size="sm" fw={600}>
                  {landlordName}
                </Text>
                <Text size="xs">
                  {[landlordAddress, landlordPhone, landlordEmail].filter(Boolean).join(' · ')}
                </Text>
              </Combobox.Option>
            ))}
          </Suggestions>
        </Combobox.Dropdown>
      )}
    </Combobox>
  );
}
