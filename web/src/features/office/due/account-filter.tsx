import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { uniqBy } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAccount, useAccountChoices } from '../../../data/accounts.ts';
import { TYPING_PAUSE_MS } from '../../../ui/form/suggestions.tsx';

interface AccountFilterProps {
  value: number | null;
  onChange: (id: string) => void;
}

export function AccountFilter({ value, onChange }: AccountFilterProps): ReactNode {
  const [typed, setTyped] = useState('');
  const chosen = useAccount(value).data;
  // The box holds the chosen name until someone types, and that is no search.
  const [search] = useDebouncedValue(chosen && typed === accountName(chosen) ? '' : typed, TYPING_PAUSE_MS);
  const { rows } = useAccountChoices(search);
  const accounts = uniqBy(chosen ? [...rows, chosen] : rows, ({ id }) => id);
  return (
    <Select
      label="Landlord or agent"
      placeholder="Anyone"
      w={{ base: '100%', xs: 260 }}
      searchable
      clearable
      clearButtonProps={{
        'aria-label': 'Any landlord or agent',
        'aria-hidden': false,
        tabIndex: 0,
        size: 'md',
      }}
      nothingFoundMessage="No account matches"
      data={accounts.map((account) => ({ value: String(account.id), label: accountName(account) }))}
      filter={({ options }) => options}
      value={value === null ? null : String(value)}
      onSearchChange={setTyped}
      onChange={(id) => onChange(id ?? '')}
    />
  );
}
