import { Button, Checkbox, Group, Paper, Text, TextInput, Tooltip } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconPackage, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useParts } from '../../../data/inventory.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { isLow, PartList } from './part-list.tsx';

const PAGE_SIZE = 50;
const SEARCH_HINT = 'Search part or part number';

function SearchField({ search, onSearch }: { search: string; onSearch: (text: string) => void }): ReactNode {
  const [typing, setTyping] = useState<string | null>(null);
  const send = useDebouncedCallback(onSearch, 200);
  // Once the address has caught up it is the one source again, so Back and the menu change the box too.
  if (typing === search) setTyping(null);
  return (
    <Tooltip label={SEARCH_HINT} openDelay={500}>
      <TextInput
        type="search"
        aria-label={SEARCH_HINT}
        placeholder={SEARCH_HINT}
        leftSection={<IconSearch size={16} />}
        w={{ base: '100%', xs: 320 }}
        value={typing ?? search}
        onChange={({ currentTarget: { value } }) => {
          setTyping(value);
          send(value);
        }}
      />
    </Tooltip>
  );
}

function NoParts({ filtered }: { filtered: boolean }): ReactNode {
  return filtered ? (
    <Empty icon={IconSearch} title="No parts match">
      Search for less, or include parts that are not low.
    </Empty>
  ) : (
    <Empty icon={IconPackage} title="No parts yet">
      Add one here, or import a spreadsheet in Settings.
    </Empty>
  );
}

export function Inventory(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [search, lowOnly] = [params.get('search') ?? '', params.has('low')];
  const query = useParts(search.trim());
  const matching = query.data?.filter((part) => !lowOnly || isLow(part)) ?? [];
  const pages = Math.ceil(matching.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.trunc(Number(params.get('page'))) || 1, pages));

  const change = (name: 'search' | 'low' | 'page', value: string): void => {
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };

  return (
    <>
      <Group gap="0 16px">
        <SearchField search={search} onSearch={(text) => change('search', text)} />
        <Checkbox
          label="Low stock only"
          py={12}
          checked={lowOnly}
          onChange={(event) => change('low', event.currentTarget.checked ? '1' : '')}
        />
        <Text component="output" size="sm" c="dimmed" ml="auto">
          {query.data && counted(matching.length, 'part')}
        </Text>
      </Group>
      <Loaded query={query}>
        {() => (
          <Paper withBorder p="sm">
            <PartList parts={matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
            {matching.length === 0 && <NoParts filtered={search !== '' || lowOnly} />}
          </Paper>
        )}
      </Loaded>
      {pages > 1 && (
        <Group justify="center" gap="xs">
          <Button
            variant="default"
            px="xs"
            disabled={page === 1}
            onClick={() => change('page', String(page - 1))}
          >
            Previous Page
          </Button>
          <Text size="sm">
            {page} of {pages}
          </Text>
          <Button
            variant="default"
            px="xs"
            disabled={page === pages}
            onClick={() => change('page', String(page + 1))}
          >
            Next Page
          </Button>
        </Group>
      )}
    </>
  );
}
