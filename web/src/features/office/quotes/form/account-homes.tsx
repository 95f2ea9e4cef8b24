import { Button, Text } from '@mantine/core';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useHomeChoices } from '../../../../data/quotes.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { Loaded } from '../../../../ui/states.tsx';
import { SearchBox } from '../../../../ui/table/quick-search.tsx';

interface AccountHomesProps {
  accountId: number;
  onChoose: (customerId: number) => void;
}

export function AccountHomes({ accountId, onChoose }: AccountHomesProps): ReactNode {
  const [search, setSearch] = useState('');
  const list = useHomeChoices(accountId, search);
  const { shown, more } = useShowMore(list.rows, { ...list, first: 10 });
  const rows = shown.map((home) => {
    const [name, address] = [fullName(home), oneLineAddress(home)];
    const choose = (
      <Button variant="default" aria-label={`Choose ${address || name}`} onClick={() => onChoose(home.id)}>
        Choose
      </Button>
    );
    return (
      <Row key={home.id} actions={choose}>
        <Text className="typed">{address}</Text>
        <Text className="typed" size="sm" c="dimmed">
          {name}
        </Text>
      </Row>
    );
  });
  return (
    <>
      <SearchBox value={search} onSearch={setSearch} hint="An address, a postcode or a tenant" />
      <Loaded query={{ ...list, data: list.total }}>
        {() => (
          <Rows
            empty={
              search ? 'None of their homes matches.' : 'This account has no homes. Add one on its page.'
            }
          >
            {rows}
          </Rows>
        )}
      </Loaded>
      {more}
    </>
  );
}
