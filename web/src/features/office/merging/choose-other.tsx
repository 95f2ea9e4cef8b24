import { Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import type { CustomerSummary } from '@pilotlight/sync-protocol/wire/lookups';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { readAccount, useAccountChoices, useTwins } from '../../../data/accounts.ts';
import { useCustomerChoices } from '../../../data/customer-record.ts';
import { useDuplicates } from '../../../data/follow-up.ts';
import { keepingOlderCustomer } from '../../../data/merging.ts';
import type { ScrollingList } from '../../../data/office.ts';
import { TYPING_PAUSE_MS } from '../../../ui/form/suggestions.tsx';
import { LinkCard } from '../../../ui/link-card.tsx';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import { allOf } from '../../../ui/wording.ts';

const MOST_FOUND = 10;

interface Choice {
  id: number;
  to: string;
  name: string;
  details: string[];
  same?: string[];
}

function cardOf({ id, to, name, details, same }: Choice): ReactNode {
  return (
    <LinkCard key={id} to={to}>
      <Text fw={600} className="typed">
        {name}
      </Text>
      <Text size="sm" c="dimmed" className="typed">
        {details.filter(Boolean).join(' · ')}
      </Text>
      {same && <Text size="sm">Same {allOf(same)}</Text>}
    </LinkCard>
  );
}

function Found({
  id,
  list,
  choices,
}: {
  id: number;
  list: ScrollingList<unknown>;
  choices: Choice[];
}): ReactNode {
  const others = choices.filter((choice) => choice.id !== id);
  const isNone = others.length === 0 && !list.isFetching && !list.error;
  return (
    <>
      <LoadFailure error={list.error} onRetry={list.refetch} />
      {others.slice(0, MOST_FOUND).map(cardOf)}
      <Text component="output" size="sm" c="dimmed">
        {isNone && 'No other matches. Try fewer words.'}
        {others.length > MOST_FOUND && 'There are more. Type more to narrow them down.'}
      </Text>
    </>
  );
}

interface Searching {
  id: number;
  search: string;
}

function Chooser({
  id,
  likely,
  Results,
}: {
  id: number;
  likely: Choice[];
  Results: ComponentType<Searching>;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  return (
    <>
      {likely.length > 0 && (
        <Section title="Likely duplicates" plain>
          {likely.map(cardOf)}
        </Section>
      )}
      <Section title={likely.length > 0 ? 'Or find another' : 'Find the other'} plain>
        <TextInput
          type="search"
          aria-label="Name, phone or address"
          placeholder="Type a name, phone or address"
          autoComplete="off"
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        {search && <Results id={id} search={search} />}
      </Section>
    </>
  );
}

function customerChoice(id: number, other: CustomerSummary & Pick<Choice, 'same'>): Choice {
  return {
    id: other.id,
    to: keepingOlderCustomer(id, other.id),
    name: fullName(other),
    details: [oneLineAddress(other), other.phone],
    same: other.same,
  };
}

function CustomersFound({ id, search }: Searching): ReactNode {
  const list = useCustomerChoices(search);
  return <Found id={id} list={list} choices={list.rows.map((other) => customerChoice(id, other))} />;
}

export function ChooseCustomer({ id }: { id: number }): ReactNode {
  const likely = useDuplicates(id).data ?? [];
  return (
    <Chooser id={id} likely={likely.map((other) => customerChoice(id, other))} Results={CustomersFound} />
  );
}

function accountChoice(id: number, other: ListedAccount): Choice {
  return {
    id: other.id,
    to: screens.mergeAccount(id, other.id),
    name: accountName(other),
    details: [counted(other.homes, 'home'), other.phone, other.email],
  };
}

function AccountsFound({ id, search }: Searching): ReactNode {
  const list = useAccountChoices(search);
  return <Found id={id} list={list} choices={list.rows.map((other) => accountChoice(id, other))} />;
}

export function ChooseAccount({ id }: { id: number }): ReactNode {
  const likely = useTwins(id).rows.map(({ one, other, same }) => ({
    ...accountChoice(id, readAccount(one.id === id ? other : one)),
    to: screens.mergeAccount(one.id, other.id),
    same,
  }));
  return <Chooser id={id} likely={likely} Results={AccountsFound} />;
}
