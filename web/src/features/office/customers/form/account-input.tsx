import { Combobox, Text, TextInput, useCombobox } from '@mantine/core';
import type { TextInputProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import type { ReactNode } from 'react';
import { useAccountChoices } from '../../../../data/accounts.ts';
import { Suggestions, TYPING_PAUSE_MS } from '../../../../ui/form/suggestions.tsx';
import { counted } from '../../../../ui/wording.ts';

type Props = TextInputProps & { value: string; onPick: (account: ListedAccount) => void };

/** A box for a landlord's name, which offers the accounts that match what is typed. */
export function AccountInput({ onPick, ...input }: Props): ReactNode {
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [search] = useDebouncedValue(combobox.dropdownOpened ? input.value.trim() : '', TYPING_PAUSE_MS);
  const { rows, loadMore } = useAccountChoices(search, { enabled: search !== '' });
  const known = search ? rows : [];
  const pick = (id: string): void => {
    const account = known.find((each) => String(each.id) === id);
    if (account) onPick(account);
    combobox.closeDropdown();
  };
  return (
    <Combobox store={combobox} onOptionSubmit={pick} withinPortal={false} shadow="md" keepMounted={false}>
      <Combobox.Target withExpandedAttribute withAriaAttributes={known.length > 0}>
        <TextInput
          {...input}
          onChange={(event) => {
            input.onChange?.(event);
            combobox.openDropdown();
            combobox.resetSelectedOption();
          }}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      {known.length > 0 && (
        <Combobox.Dropdown>
          <Suggestions label="Known landlords" onNearEnd={loadMore}>
            {known.map((account) => (
              <Combobox.Option key={account.id} value={String(account.id)}>
                <Text size="sm" fw={600}>
                  {accountName(account)}
                </Text>
                <Text size="xs">
                  {[counted(account.homes, 'home'), account.address, account.phone, account.email]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </Combobox.Option>
            ))}
          </Suggestions>
        </Combobox.Dropdown>
      )}
    </Combobox>
  );
}
