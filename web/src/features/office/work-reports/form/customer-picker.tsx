import { Combobox, Loader, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { CustomerSummary } from '@pilotlight/sync-protocol/wire/lookups';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useCustomer, useCustomerChoices } from '../../../../data/customer-record.ts';
import { afterPress } from '../../../../ui/form/press.ts';
import { Suggestions, TYPING_PAUSE_MS } from '../../../../ui/form/suggestions.tsx';

interface CustomerPickerProps {
  label: string | undefined;
  error: string | undefined;
  /** 0 until one is chosen. */
  value: number;
  onChange: (customerId: number) => void;
}

export const CHOOSE_ONE = 'Choose one from the list';

function whereabouts(customer: CustomerSummary): string {
  return [oneLineAddress(customer), customer.phone].filter(Boolean).join(' · ');
}

/** Searches the server as the admin types, and loads more as the list scrolls. */
export function CustomerPicker({ label, error, value, onChange }: CustomerPickerProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const wanted = typed?.trim() ?? '';
  const [search] = useDebouncedValue(wanted, TYPING_PAUSE_MS);
  const { rows, total, loadMore, isFetching, error: searchError } = useCustomerChoices(search);
  const searching = search !== wanted || isFetching;

  const [picked, setPicked] = useState<CustomerSummary>();
  const loaded = useCustomer(value && picked?.id !== value ? value : null);
  const chosen = picked?.id === value ? picked : loaded.data;

  // Text that nobody was picked for stays, and stops the form from saving for whoever was chosen before.
  const box = useRef<HTMLInputElement>(null);
  const [left, setLeft] = useState(false);
  const unpicked = typed !== null;
  useEffect(() => box.current?.setCustomValidity(unpicked ? CHOOSE_ONE : ''), [unpicked]);

  const close = (): void => {
    setTyped(null);
    combobox.closeDropdown();
  };
  const pick = (customer: CustomerSummary | undefined): void => {
    setPicked(customer);
    if (customer) onChange(customer.id);
    close();
  };
  // In the middle of a search, Enter takes a sole match and never saves the form.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || typed === null) return;
    event.preventDefault();
    if (total === 1 && !searching) pick(rows[0]);
  };

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={(id) => pick(rows.find((row) => row.id === Number(id)))}
      withinPortal={false}
      keepMounted={false}
      shadow="md"
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          ref={box}
          label={label}
          required
          placeholder="Type a name, phone or address"
          description={!unpicked && chosen && whereabouts(chosen)}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          error={unpicked ? left && CHOOSE_ONE : (error ?? (chosen ? undefined : loaded.error?.message))}
          leftSection={combobox.dropdownOpened && searching ? <Loader size={16} /> : <IconSearch size={16} />}
          leftSectionPointerEvents="none"
          value={typed ?? (chosen ? fullName(chosen) : '')}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            setLeft(false);
            combobox.openDropdown();
            combobox.resetSelectedOption();
          }}
          onFocus={(event) => event.currentTarget.select()}
          onClick={() => combobox.openDropdown()}
          onKeyDown={onKeyDown}
          onBlur={() => {
            combobox.closeDropdown();
            afterPress(() => setLeft(true));
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Suggestions label="Customers" onNearEnd={loadMore}>
          {rows.map((customer) => (
            <Combobox.Option key={customer.id} value={String(customer.id)}>
              <Text size="sm" fw={600}>
                {fullName(customer)}
              </Text>
              <Text size="xs">{whereabouts(customer)}</Text>
            </Combobox.Option>
          ))}
        </Suggestions>
        {(searchError || rows.length === 0) && (
          <Text component="output" display="block" size="sm" c="dimmed" p="xs">
            {searchError?.message ?? (searching ? 'Searching' : 'No customer matches. Try fewer words.')}
          </Text>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
